// Queries that span every table: all that is stored about a person or a server, and what has outlived its use.
import type { Database } from 'better-sqlite3';

export interface PersonalRows {
  profiles: { scope: string; name: string; careers: unknown }[];
  standings: { scope: string; board: string; period: string; best: number | null; tally: unknown }[];
}

export interface PersonalData {
  rowsOf(userId: string): PersonalRows;
  deleteUser(userId: string): void;
  deleteScope(scope: string): void;
  deleteResults(scope: string): void;
  /** Deletes up to `limit` sessions that ended before the time, and gives how many. */
  pruneSessions(endedBefore: number, limit: number): number;
  prunePlayedRequests(playedBefore: number): void;
  /** Empties the write-ahead log, where deleted rows would otherwise linger. */
  scrub(): void;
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
    }),
    deleteUser: (userId) => deleteFrom(['seats', 'players', 'results', 'standings'], 'user_id', userId),
    deleteScope: (scope) => deleteFrom(['sessions', 'players', 'results', 'standings', 'servers'], 'scope', scope),
    deleteResults: (scope) => deleteFrom(['results', 'standings'], 'scope', scope),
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
    scrub: () => db.pragma('wal_checkpoint(TRUNCATE)'),
  };
}
