const discordEpochMs = 1_420_070_400_000;
const sequenceSpan = 2 ** 22;
let sequence = 0;

export function snowflakeAt(timeMs: number): string {
  if (!(timeMs > discordEpochMs)) throw new RangeError(`Discord's ids begin in 2015, but the clock reads ${timeMs}.`);
  sequence = (sequence + 1) % sequenceSpan;
  return String((BigInt(Math.floor(timeMs) - discordEpochMs) << 22n) | BigInt(sequence));
}

export function shardOf(guildId: string | null | undefined, shardCount: number): number {
  return guildId && shardCount > 1 ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}

export function byAge(a: { id: string }, b: { id: string }): number {
  return a.id.length - b.id.length || (a.id < b.id ? -1 : 1);
}
