// After a sleep the gateway looks connected until it misses a heartbeat, which can take longer than a turn.
import { type Client, Events, GatewayOpcodes, Status } from 'discord.js';

export interface Pulse {
  /** Sends a heartbeat now. Discord answers it, or else the dead connection is found out by it. */
  doubt(): void;
  /** Whether nothing has come from the gateway since `doubt`. */
  isInDoubt(): boolean;
}

export function watchPulse(client: Client): Pulse {
  const sequences = new Map<number, number>();
  /** The library tells of a heartbeat's answer only by changing these. */
  const beats = (): string => client.ws.shards.map((shard) => [shard.ping, shard.lastPingTimestamp]).join();
  let beatsAtDoubt: string | undefined;
  client.on(Events.Raw, ({ s }: { s: number }, shardId: number) => {
    sequences.set(shardId, s);
    beatsAtDoubt = undefined;
  });

  return {
    doubt() {
      beatsAtDoubt = beats();
      for (const shard of client.ws.shards.values()) {
        if (shard.status === Status.Ready)
          shard.send({ op: GatewayOpcodes.Heartbeat, d: sequences.get(shard.id) ?? null });
      }
    },
    isInDoubt() {
      if (beatsAtDoubt !== undefined && beatsAtDoubt !== beats()) beatsAtDoubt = undefined;
      return beatsAtDoubt !== undefined;
    },
  };
}
