// What one connection, and one address, may cost.
export const LIMITS = {
  lineBytes: 256,
  queuedCommands: 1000,
  /** Commands past this pace wait their turn. */
  commandsPerSecond: 100,
  burstCommands: 250,
  connections: 256,
  connectionsPerAddress: 32,
  idleMs: 5 * 60_000,
  /** For the `JOIN` line of a raid. */
  joinMs: 30_000,
  codeLifeMs: 5 * 60_000,
  wrongCodes: 5,
  wrongCodeWindowMs: 5 * 60_000,
};
export type Limits = typeof LIMITS;

/** Who a limit counts against. One IPv6 subscriber has a whole /64 to choose addresses from. */
export function addressKey(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address.replace(/^.*:/, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
