// Counts how often each source has paid a person points today, for the daily limits. A source is an opponent's id,
// `SOLO` or `UNKNOWN`.
import type { Database } from 'better-sqlite3';
import { RESET_UP_TO } from './resets.ts';

/** The source of wins that beat nobody. */
export const SOLO = 'solo';
/** Stands for every opponent whose data has been deleted. */
export const UNKNOWN = 'unknown';

export interface PayoutKey {
  scope: string;
  day: number;
  userId: string;
  /** The overall leaderboard, or a game that pays no points and so has limits of its own. */
  board: string;
}

export interface PayoutTable {
  /** How often each source has paid the person that day. */
  of(key: PayoutKey): Map<string, number>;
  add(key: PayoutKey, source: string): void;
  /** Moves what this opponent has paid others to `UNKNOWN`, so that deleting one's data is no way round a limit. */
  anonymise(opponentId: string): void;
  /** Deletes up to `limit` counts of earlier days, and gives how many. */
  pruneBefore(scope: string, day: number, limit: number): number;
}

export function payoutTable(db: Database): PayoutTable {
  const ADD_UP = `ON CONFLICT DO UPDATE SET times = iif(since = excluded.since, times, 0) + excluded.times,
    since = excluded.since WHERE since <= excluded.since`;
  const of = db
    .prepare<PayoutKey, [string, number]>(
      `SELECT source, times FROM payouts
        WHERE scope = @scope AND day = @day AND user_id = @userId AND board = @board AND since = ${RESET_UP_TO}`,
    )
    .raw();
  const add = db.prepare<PayoutKey & { source: string }>(
    `INSERT INTO payouts VALUES (@scope, @day, @userId, @board, @source, 1, ${RESET_UP_TO}) ${ADD_UP}`,
  );
  const copyToUnknown = db.prepare<[string, string]>(
    `INSERT INTO payouts SELECT scope, day, user_id, board, ?, times, since FROM payouts WHERE source = ? ${ADD_UP}`,
  );
  const removeSource = db.prepare<[string]>('DELETE FROM payouts WHERE source = ?');
  const prune = db.prepare<[string, number, number]>(`DELETE FROM payouts WHERE (scope, day, user_id, board, source) IN
    (SELECT scope, day, user_id, board, source FROM payouts WHERE scope = ? AND day < ? LIMIT +?)`);

  return {
    of: (key) => new Map(of.all(key)),
    add: (key, source) => add.run({ ...key, source }),
    anonymise(opponentId) {
      copyToUnknown.run(UNKNOWN, opponentId);
      removeSource.run(opponentId);
    },
    pruneBefore: (scope, day, limit) => prune.run(scope, day, limit).changes,
  };
}
