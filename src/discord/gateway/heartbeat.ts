// A dead gateway connection looks alive until it misses a heartbeat, which can take longer than a turn. So Goldhall
// sends one of its own whenever it needs to know.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayOpcodes, Status } from 'discord.js';

const QUIET_MS = 5000;
const ANSWER_MS = 3000;
const DRAIN_MS = 100;

export interface Heartbeat {
  /** After a sleep: sends one now, and doubts the connection until something comes. */
  doubt(): void;
  /** Sends one if nothing has come for a while. `isAtStake` says whether that is worth finding out. */
  checkIfQuiet(isAtStake: () => boolean): void;
  /** Whether one has gone unanswered, with nothing else from the gateway since. */
  isInDoubt(): boolean;
  noteHeard(): void;
  /** Gives the one that was just sent a moment to be answered. */
  drain(): Promise<void>;
}

export function watchHeartbeat(client: Client, now: () => number): Heartbeat {
  const sequences = new Map<number, number>();
  let asked: { doubtedFrom: number; answered: Promise<void>; onAnswer(): void } | undefined;
  let heardAt = now();

  function noteHeard(): void {
    asked?.onAnswer();
    asked = undefined;
    heardAt = now();
  }

  function ask(patienceMs: number): void {
    const heard = new AbortController();
    const answered = sleep(DRAIN_MS, undefined, { signal: heard.signal }).catch(() => {});
    asked = { doubtedFrom: now() + patienceMs, answered, onAnswer: () => heard.abort() };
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
    isInDoubt: () => asked !== undefined && now() >= asked.doubtedFrom,
    noteHeard,
    drain: async () => asked?.answered,
  };
}
