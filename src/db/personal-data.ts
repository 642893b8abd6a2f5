// Queries that span every table: all that is stored about a person or a server, and what has outlived its use.

import type { Database } from 'better-sqlite3';
import { type ForgettingTable, forgettingTable } from './forgettings.ts';
import { SOLO } from './payouts.ts';
import { type Scrubber, scrubber } from './scrub.ts';
import { ROWS_A_STEP } from './stretch.ts';
import { type TakedownTable, takedownTable } from './takedowns.ts';

/** A session is large, and takes its seats and its board with it. */
const SESSIONS_A_STEP = 10;
const REQUESTS_A_STEP = 500;

export interface PersonalRows {
  profiles: { scope: string; name: string; careers: unknown }[];
  standings: { scope: string; board: string; period: string; best: number | null; tally: unknown }[];
  /** Without the opponents' ids, which are theirs. */
  dailyLimits: { scope: string; day: number; source: string; times: number }[];
}

export interface PersonalData {
  rowsOf(userId: string): PersonalRows;
  deleteUser(userId: string): void;
  /** All at once, so only for a scope that has little left. */
  deleteScope(scope: string): void;
  /** This and the next two delete a few rows, and say whether there were any. This one leaves results to a reset. */
  thinScope(scope: string): boolean;
  pruneSessions(endedBefore: number): boolean;
  prunePlayedRequests(playedBefore: number): boolean;
  forgettings: ForgettingTable;
  scrubber: Scrubber;
  takedowns: TakedownTable;
}

export function personalData(db: Database): PersonalData {
  const deleteFrom = (tables: string[], column: 'user_id' | 'scope', value: string): void => {
    for (const table of tables) db.prepare(`DELETE FROM ${table} WHERE ${column} = ?`).run(value);
  };
  const deleteSome = (table: string, key: string, where: string, limit: number = ROWS_A_STEP) =>
    db.prepare(`DELETE FROM ${table} WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE ${where} LIMIT ${limit})`);
  const thinnings = [
    deleteSome('sessions', 'id', 'scope = ?', SESSIONS_A_STEP),
    ...['players', 'reminders'].map((table) => deleteSome(table, 'user_id, scope', 'scope = ?')),
  ];
  const pruneSessions = deleteSome('sessions', 'id', 'ended_at < ?', SESSIONS_A_STEP);
  // Ids rise with time, so this need look only at the first few, which lie side by side.
  const pruneRequests = db.prepare<[number]>(`DELETE FROM played_requests
    WHERE id IN (SELECT id FROM played_requests ORDER BY id LIMIT ${REQUESTS_A_STEP}) AND played_at < ?`);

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
      deleteFrom(['sessions', 'players', 'results', 'standings', 'payouts', 'resets', 'servers'], 'scope', scope),
    thinScope: (scope) => thinnings.some((thin) => thin.run(scope).changes > 0),
    pruneSessions: (endedBefore) => pruneSessions.run(endedBefore).changes > 0,
    prunePlayedRequests: (playedBefore) => pruneRequests.run(playedBefore).changes > 0,
    forgettings: forgettingTable(db),
    scrubber: scrubber(db),
    takedowns: takedownTable(db),
  };
}
