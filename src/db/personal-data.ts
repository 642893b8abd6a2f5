// Queries that span every table: reading and deleting all that is stored about a person or a server, and pruning old
// rows.
import type { Database } from 'better-sqlite3';
import { ROWS_PER_STEP } from './chunks.ts';
import { SOLO } from './payouts.ts';
import type { BadgeProgress } from './players.ts';
import { type Scrubber, scrubber } from './scrub.ts';

/** Few, since each may take thousands of rows of its recording with it. */
const SESSIONS_PER_STEP = 5;
const REQUESTS_PER_STEP = 500;
const COUNTED_PER_CHUNK = 10_000;

export interface PersonalRows {
  profiles: { scope: string; name: string; careers: unknown; badges: BadgeProgress }[];
  standings: { scope: string; board: string; period: string; best: number | null; tally: unknown }[];
  /** Opponents' ids are left out, since they are other people's data. */
  dailyLimits: { scope: string; day: number; source: string; times: number }[];
}

export interface ResultKey {
  scope: string;
  id: number;
}

/** The people whose deletion is in progress. It is stored, so that the deletion resumes after a restart. */
interface ForgettingTable {
  begin(userId: string): void;
  /**
   * Deletes their sign-ups and refusals of challenges, and gives the nights that lost one. This is a deletion's first step,
   * so that a restore can repeat it before it puts back what they have chosen since.
   */
  deleteChoices(): number[];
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

export interface PersonalData {
  rowsOf(userId: string): PersonalRows;
  deleteUser(userId: string): void;
  /** Deletes everything in one go, so use it only for a scope that has few rows left. */
  deleteScope(scope: string): void;
  /** Deletes a few sessions, players or reminders, and returns whether there were any. A reset deletes the results. */
  deleteSomeOfScope(scope: string): boolean;
  /** This and the next delete a few rows, and return whether there were any. */
  pruneSessions(endedBefore: number): boolean;
  prunePlayedRequests(playedBefore: number): boolean;
  forgettings: ForgettingTable;
  scrubber: Scrubber;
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
      WHERE user_id = ? AND scope = ? AND id > ? ORDER BY id LIMIT ${COUNTED_PER_CHUNK})`);
  const unseat = db.prepare<[number, string]>('DELETE FROM seats WHERE session_id = ? AND user_id = ?');
  const deleteResults = db.prepare<[string]>(
    `DELETE FROM results WHERE id IN (SELECT id FROM results WHERE user_id = ? LIMIT ${ROWS_PER_STEP})`,
  );

  return {
    begin: (userId) => begin.run(userId),
    deleteChoices() {
      db.exec('DELETE FROM challenge_opt_outs WHERE user_id IN forgettings');
      return db
        .prepare<[], number>('DELETE FROM sign_ups WHERE user_id IN forgettings RETURNING night_id')
        .pluck()
        .all();
    },
    end: (userId) => end.run(userId),
    has: (userId) => has.get(userId) !== undefined,
    next: () => next.get(),
    countGames: (userId) => countGames.get(userId) ?? 0,
    countResults(userId, { scope, id } = { scope: '', id: 0 }) {
      const { count = 0, lastId = 0 } = countResults.get(userId, scope, id) ?? {};
      if (count === COUNTED_PER_CHUNK) return { count, next: { scope, id: lastId } };
      const following = nextScope.get(userId, scope);
      return { count, next: following ? { scope: following, id: 0 } : undefined };
    },
    unseat: (sessionId, userId) => unseat.run(sessionId, userId),
    deleteSomeResults: (userId) => deleteResults.run(userId).changes > 0,
  };
}

export function personalData(db: Database): PersonalData {
  const deleteFrom = (tables: string[], column: 'user_id' | 'scope' | 'subject', value: string): void => {
    for (const table of tables) db.prepare(`DELETE FROM ${table} WHERE ${column} = ?`).run(value);
  };
  const deleteSome = (table: string, key: string, where: string, limit: number = ROWS_PER_STEP) =>
    db.prepare(`DELETE FROM ${table} WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE ${where} LIMIT ${limit})`);
  const scopeDeletions = [
    deleteSome('sessions', 'id', 'scope = ?', SESSIONS_PER_STEP),
    ...['players', 'reminders'].map((table) => deleteSome(table, 'user_id, scope', 'scope = ?')),
  ];
  const pruneSessions = deleteSome('sessions', 'id', 'ended_at < ?', SESSIONS_PER_STEP);
  // Ids rise with time, so only the first few rows need checking, and those are adjacent on disk.
  const pruneRequests = db.prepare<[number]>(`DELETE FROM played_requests
    WHERE id IN (SELECT id FROM played_requests ORDER BY id LIMIT ${REQUESTS_PER_STEP}) AND played_at < ?`);

  return {
    rowsOf: (userId) => ({
      profiles: db
        .prepare<[string], { scope: string; name: string; careers: string; badges: string }>(
          'SELECT scope, name, careers, badges FROM players WHERE user_id = ?',
        )
        .all(userId)
        .map((row) => ({ ...row, careers: JSON.parse(row.careers), badges: JSON.parse(row.badges) })),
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
    deleteScope(scope) {
      deleteFrom(['sessions', 'players', 'results', 'standings', 'payouts', 'resets', 'servers'], 'scope', scope);
      // Jobs that waited for the server's return would otherwise run now, and undo what another host has done there.
      deleteFrom(['outbox'], 'subject', scope);
    },
    deleteSomeOfScope: (scope) => scopeDeletions.some((deletion) => deletion.run(scope).changes > 0),
    pruneSessions: (endedBefore) => pruneSessions.run(endedBefore).changes > 0,
    prunePlayedRequests: (playedBefore) => pruneRequests.run(playedBefore).changes > 0,
    forgettings: forgettingTable(db),
    scrubber: scrubber(db),
  };
}
