// Exporting a person's data, and dropping what has outlived its use.
import type { Store } from '../db/store.ts';
import { forAStretch } from '../db/stretch.ts';
import { DAY_MS } from '../games/calendar.ts';
import { pruneDailyMarks } from './daily-marks.ts';
import type { Referee } from './referee.ts';

export const FINISHED_GAME_DAYS = 7;
export const REMOVED_SERVER_DAYS = 30;
/** Longer than an interaction's token lives, after which it cannot be answered anyway. */
const PLAYED_REQUEST_MS = 20 * 60_000;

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

/** The leaderboards go first and as one, so that a server which takes the bot back midway finds none half gone. */
function purgeSome(store: Store, scope: string): void {
  const { resets, personalData } = store;
  if (store.results.after(scope, 0, 1).length > 0) resets.reset(scope);
  else if (!resets.sweep() && !personalData.thinScope(scope)) {
    personalData.deleteScope(scope);
    personalData.scrubber.owe();
  }
}

/** Does one short stretch of pruning, and says whether more is waiting. */
export function prune(store: Store, now: number): boolean {
  const { personalData } = store;
  return store.transaction(() => {
    if (pruneDailyMarks(store, now)) personalData.scrubber.owe();
    return forAStretch(() => {
      const prunedRequests = personalData.prunePlayedRequests(now - PLAYED_REQUEST_MS);
      const prunedSessions = personalData.pruneSessions(now - FINISHED_GAME_DAYS * DAY_MS);
      const [scope] = store.servers.removedBefore(now - REMOVED_SERVER_DAYS * DAY_MS);
      if (scope) purgeSome(store, scope);
      return prunedRequests || prunedSessions || scope !== undefined;
    });
  });
}
