// The standalone dungeon server, without Discord: one raid after another, with a seat for whoever connects.
import { IN_MEMORY, openDatabase } from '../db/open.ts';
import { createStore } from '../db/store.ts';
import { dungeon } from '../games/dungeon/game.ts';
import type { Options, Raid, RaidEvent } from '../games/dungeon/rules/state.ts';
import type { Random } from '../games/random.ts';
import { Referee } from '../referee/referee.ts';
import { startScheduler } from '../referee/scheduler.ts';
import { isLive } from '../referee/session.ts';
import type { Logger } from '../runtime/log.ts';
import { LIMITS, type Limits } from './limits.ts';
import { type Listener, openListener } from './listener.ts';
import { onRaidChange, type SeatEndListener, Seating } from './seating.ts';

const PLACE = { scope: 'server', channelId: 'rounds' };
const HOST = { id: 'server', name: '' };

export interface ServerOptions {
  host: string;
  port: number;
  /** From `serverRoundOptions`. */
  round: Options;
  log: Logger;
  onChange?(raid: Raid, events: RaidEvent[]): void;
  onSeatEnd?: SeatEndListener;
  limits?: Limits;
  now?: () => number;
  newRandom?: () => Random;
}

export async function serveRounds(options: ServerOptions): Promise<Listener> {
  const { host, port, log, limits = LIMITS, now = Date.now, newRandom } = options;
  const store = createStore(openDatabase(IN_MEMORY, [dungeon]));
  const referee = new Referee({ store, games: [dungeon], now, log, newRandom });
  const seating = new Seating(store, referee, limits.idleMs, log, options.onSeatEnd);
  onRaidChange(referee, ({ session, events }) => options.onChange?.(session.state, events));
  let roundId = 0;

  /** Starts a new raid if the last one is over. */
  function currentRoundId(): number {
    const round = referee.get(roundId);
    if (round && isLive(round)) return roundId;
    store.sessions.remove(roundId);
    const verdict = referee.start({ game: dungeon, options: options.round, place: PLACE, host: HOST });
    if (verdict.kind !== 'played') throw new Error(`A round could not start (${verdict.kind})`);
    roundId = verdict.session.id;
    return roundId;
  }

  const listener = await openListener({
    ...{ host, port, portSetting: '--port', limits, log },
    onConnection: (connection) =>
      void seating.take(connection, currentRoundId).catch((error: unknown) => connection.fail(error)),
  }).catch((error: unknown) => {
    store.db.close();
    throw error;
  });
  const scheduler = startScheduler(
    [
      { name: 'play what is due', run: () => referee.tickDue() },
      { name: 'check the seats', everyMs: 1000, run: () => seating.sweep() },
    ],
    now,
    log,
  );

  return {
    port: listener.port,
    close(): void {
      scheduler.stop();
      listener.close();
      void store.drain().then(() => store.db.close());
    },
  };
}
