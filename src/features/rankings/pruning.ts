// Drops the standings that nobody can ask for any more, and the counts of days that are over.
import type { Store } from '../../db/store.ts';
import { leaderboardKey, PAST_PERIODS } from './periods.ts';

const ROWS_A_CHUNK = 500;
const SERVERS_A_CHUNK = 50;

/** Gives what is left of `limit`, the most rows to delete. */
function pruneServer(store: Store, scope: string, now: number, limit: number): number {
  const today = store.servers.calendar(scope).dayAt(now);
  let room = limit - store.results.payouts.pruneBefore(scope, today, limit);
  for (const leaderboard of store.standings.leaderboardsOf(scope)) {
    for (const period of PAST_PERIODS) {
      room -= store.standings.pruneBefore(leaderboardKey(scope, leaderboard, period, today), room);
    }
  }
  return room;
}

/** Each call does one short chunk of a round of all servers, and says whether the round goes on. */
export function standingsPruner(store: Store, now: () => number): () => boolean {
  let doneUpTo = '';
  return () =>
    store.transaction(() => {
      let room = ROWS_A_CHUNK;
      for (let count = 0; count < SERVERS_A_CHUNK; count++) {
        const scope = store.standings.scopeAfter(doneUpTo);
        if (scope === undefined) {
          doneUpTo = '';
          return false;
        }
        room = pruneServer(store, scope, now(), room);
        if (room === 0) break;
        doneUpTo = scope;
      }
      return true;
    });
}
