// A dead gateway connection looks alive until it misses a heartbeat, which can take longer than a turn.
import { type Client, Events, GatewayOpcodes, Status } from 'discord.js';

const QUIET_MS = 5000;
const ANSWER_MS = 3000;

export interface Pulse {
  /** After a sleep: sends a heartbeat now, and doubts the connection until something comes. */
  doubt(): void;
  /** Sends a heartbeat if nothing has come for a while. `isAtStake` says whether that is worth finding out. */
  checkIfQuiet(isAtStake: () => boolean): void;
  /** Whether a heartbeat has gone unanswered, with nothing else from the gateway since. */
  isInDoubt(): boolean;
}

/** `now` must never go back. */
export function watchPulse(client: Client, now: () => number): Pulse {
  const sequences = new Map<number, number>();
  /** The library tells of a heartbeat's answer only by changing these. */
  const beats = (): string => client.ws.shards.map((shard) => [shard.ping, shard.lastPingTimestamp]).join();
  let asked: { beats: string; doubtedFrom: number } | undefined;
  let heardAt = now();

  function noteHeard(): void {
    asked = undefined;
    heardAt = now();
  }

  function ask(patienceMs: number): void {
    asked = { beats: beats(), doubtedFrom: now() + patienceMs };
    for (const shard of client.ws.shards.values()) {
      if (shard.status === Status.Ready)
        shard.send({ op: GatewayOpcodes.Heartbeat, d: sequences.get(shard.id) ?? null });
    }
  }

  client.on(Events.Raw, ({ s }: { s: number }, shardId: number) => {
    sequences.set(shardId, s);
    noteHeard();
  });

  return {
    doubt: () => ask(0),
    checkIfQuiet(isAtStake) {
      if (!asked && now() - heardAt >= QUIET_MS && isAtStake()) ask(ANSWER_MS);
    },
    isInDoubt() {
      if (asked && asked.beats !== beats()) noteHeard();
      return asked !== undefined && now() >= asked.doubtedFrom;
    },
  };
}
