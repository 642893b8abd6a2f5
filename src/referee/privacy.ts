// Exporting and deleting a person's data, and dropping what has outlived its use.
import type { Store } from '../db/store.ts';
import { DAY_MS } from '../games/calendar.ts';
import { forgetTidiedNames } from '../games/words.ts';
import { markDailyAttempts, pruneDailyMarks } from './daily-marks.ts';
import type { Referee } from './referee.ts';
import { dmScope } from './session.ts';

export const FINISHED_GAME_DAYS = 7;
export const REMOVED_SERVER_DAYS = 30;
/** Longer than an interaction's token lives, after which it cannot be answered anyway. */
const PLAYED_REQUEST_MS = 20 * 60_000;
const PRUNE_BATCH = 500;

/** A saved state holds other people's names and where the gold is, so each game picks out the person's own moves. */
export function exportPerson(store: Store, referee: Referee, userId: string): object {
  const iso = (unixMs: number): string => new Date(unixMs).toISOString();
  return {
    userId,
    ...store.personalData.rowsOf(userId),
    reminders: store.reminders.scopesOf(userId),
    championRoles: store.champions.ofUser(userId),
    results: store.results.ofUser(userId).map(({ id, playerId, day, ...result }) => ({
      date: iso(day * DAY_MS).slice(0, 10),
      ...result,
    })),
    games: store.sessions.idsSeating(userId).flatMap((sessionId) => {
      const row = store.sessions.get(sessionId);
      if (!row) return [];
      const { scope, channelId, gameId, status } = row;
      const session = referee.get(sessionId);
      const moves = session?.game.movesOf?.(session.state, userId);
      return [{ sessionId, scope, channelId, gameId, status, startedAt: iso(row.startedAt), moves }];
    }),
  };
}

export function forgetPerson(store: Store, referee: Referee, userId: string): { games: number; results: number } {
  const counts = referee.together(() => {
    const sessionIds = store.sessions.idsSeating(userId);
    const results = store.results.ofUser(userId).length;
    markDailyAttempts(store, referee, userId, referee.now());
    referee.erase(sessionIds, userId);
    store.reminders.forget(userId);
    store.champions.forget(userId);
    store.results.payouts.anonymise(userId);
    store.personalData.deleteUser(userId);
    store.personalData.deleteScope(dmScope(userId));
    store.personalData.scrubber.owe();
    return { games: sessionIds.length, results };
  });
  forgetTidiedNames();
  store.personalData.scrubber.settle();
  return counts;
}

/** Does one short stretch of pruning, and says whether more is waiting. */
export function prune(store: Store, now: number): boolean {
  return store.transaction(() => {
    store.personalData.prunePlayedRequests(now - PLAYED_REQUEST_MS);
    if (pruneDailyMarks(store, now)) store.personalData.scrubber.owe();
    const [scope] = store.servers.removedBefore(now - REMOVED_SERVER_DAYS * DAY_MS);
    if (scope) store.personalData.deleteScope(scope);
    const count = store.personalData.pruneSessions(now - FINISHED_GAME_DAYS * DAY_MS, PRUNE_BATCH);
    return scope !== undefined || count === PRUNE_BATCH;
  });
}
