// Queries that span every table: all that is stored about a person or a server, and what has outlived its use.
import type { Database } from 'better-sqlite3';
import { SOLO } from './payouts.ts';
import { type Scrubber, scrubber } from './scrub.ts';
import { type TakedownTable, takedownTable } from './takedowns.ts';

export interface PersonalRows {
  profiles: { scope: string; name: string; careers: unknown }[];
  standings: { scope: string; board: string; period: string; best: number | null; tally: unknown }[];
  /** Without the opponents' ids, which are theirs. */
  dailyLimits: { scope: string; day: number; source: string; times: number }[];
}

export interface PersonalData {
  rowsOf(userId: string): PersonalRows;
  deleteUser(userId: string): void;
  deleteScope(scope: string): void;
  deleteResults(scope: string): void;
  /** Deletes up to `limit` sessions that ended before the time, and gives how many. */
  pruneSessions(endedBefore: number, limit: number): number;
  prunePlayedRequests(playedBefore: number): void;
  scrubber: Scrubber;
  takedowns: TakedownTable;
}

export function personalData(db: Database): PersonalData {
  const deleteFrom = (tables: string[], column: 'user_id' | 'scope', value: string): void => {
    for (const table of tables) db.prepare(`DELETE FROM ${table} WHERE ${column} = ?`).run(value);
  };
  return {
    rowsOf: (userId) => ({
      profiles: db
        .prepare<[string], { scope: string; name: string; careers: string }>(
          'SELECT scope, name, careers FROM players WHERE user_id = ?',
        )
        .all(userId)
        .map((row) => ({ ...row, careers: JSON.parse(row.careers) })),
      standings: db
        .prepare<[string], PersonalRows['standings'][number] & { tally: string }>(
          'SELECT scope, board, period, best, tally FROM standings WHERE user_id = ?',
        )
        .all(userId)
        .map((row) => ({ ...row, tally: JSON.parse(row.tally) })),
      dailyLimits: db
        .prepare<[string, string], PersonalRows['dailyLimits'][number]>(
          "SELECT scope, day, iif(source = ?, source, 'opponent') source, times FROM payouts WHERE user_id = ?",
        )
        .all(SOLO, userId),
    }),
    deleteUser: (userId) => deleteFrom(['seats', 'players', 'results', 'standings', 'payouts'], 'user_id', userId),
    deleteScope: (scope) =>
      deleteFrom(['sessions', 'players', 'results', 'standings', 'payouts', 'servers'], 'scope', scope),
    deleteResults: (scope) => deleteFrom(['results', 'standings', 'payouts'], 'scope', scope),
    pruneSessions: (endedBefore, limit) =>
      db
        .prepare('DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE ended_at < ? LIMIT ?)')
        .run(endedBefore, limit).changes,
    // Ids rise with time, so this reads only as far as the first one that is kept.
    prunePlayedRequests: (playedBefore) =>
      db
        .prepare(`DELETE FROM played_requests
          WHERE id < coalesce((SELECT id FROM played_requests WHERE played_at >= ? ORDER BY id LIMIT 1), '~')`)
        .run(playedBefore),
    scrubber: scrubber(db),
    takedowns: takedownTable(db),
  };
}
