// Queries that span every table: all that is stored about a person or a server, and what has outlived its use.

import type { Database } from 'better-sqlite3';
import { ROWS_A_STEP } from './chunks.ts';
import { SOLO } from './payouts.ts';
import { type Scrubber, scrubber } from './scrub.ts';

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
}

const COUNTED_A_CHUNK = 10_000;

export interface ResultKey {
  scope: string;
  id: number;
}

/** The people who are being deleted, so that a restart goes on with them. */
interface ForgettingTable {
  begin(userId: string): void;
  end(userId: string): void;
  has(userId: string): boolean;
  next(): string | undefined;
  countGames(userId: string): number;
  /** Counts a chunk of their results. `next` is where to go on from, if there may be more. */
  countResults(userId: string, after?: ResultKey): { count: number; next?: ResultKey };
  unseat(sessionId: number, userId: string): void;
  /** Deletes a few, and says whether there were any. */
  deleteSomeResults(userId: string): boolean;
}

export function forgettingTable(db: Database): ForgettingTable {
  const begin = db.prepare<[string]>('INSERT OR IGNORE INTO forgettings VALUES (?)');
  const end = db.prepare<[string]>('DELETE FROM forgettings WHERE user_id = ?');
  const has = db.prepare<[string]>('SELECT 1 FROM forgettings WHERE user_id = ?');
  const next = db.prepare<[], string>('SELECT user_id FROM forgettings LIMIT 1').pluck();
  const countGames = db.prepare<[string], number>('SELECT count(*) FROM seats WHERE user_id = ?').pluck();
  const nextScope = db
    .prepare<[string, string], string | null>('SELECT min(scope) FROM results WHERE user_id = ? AND scope > ?')
    .pluck();
  const countResults = db.prepare<[string, string, number], { count: number; lastId: number }>(`
    SELECT count(*) count, max(id) lastId FROM (SELECT id FROM results INDEXED BY results_of_user
      WHERE user_id = ? AND scope = ? AND id > ? ORDER BY id LIMIT ${COUNTED_A_CHUNK})`);
  const unseat = db.prepare<[number, string]>('DELETE FROM seats WHERE session_id = ? AND user_id = ?');
  const deleteResults = db.prepare<[string]>(
    `DELETE FROM results WHERE id IN (SELECT id FROM results WHERE user_id = ? LIMIT ${ROWS_A_STEP})`,
  );

  return {
    begin: (userId) => begin.run(userId),
    end: (userId) => end.run(userId),
    has: (userId) => has.get(userId) !== undefined,
    next: () => next.get(),
    countGames: (userId) => countGames.get(userId) ?? 0,
    countResults(userId, { scope, id } = { scope: '', id: 0 }) {
      const { count = 0, lastId = 0 } = countResults.get(userId, scope, id) ?? {};
      if (count === COUNTED_A_CHUNK) return { count, next: { scope, id: lastId } };
      const following = nextScope.get(userId, scope);
      return { count, next: following ? { scope: following, id: 0 } : undefined };
    },
    unseat: (sessionId, userId) => unseat.run(sessionId, userId),
    deleteSomeResults: (userId) => deleteResults.run(userId).changes > 0,
  };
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
  };
}
