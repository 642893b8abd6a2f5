// People whose data is being deleted. The note lets any process finish what another began.
import type { Database } from 'better-sqlite3';
import { ROWS_A_STEP } from './stretch.ts';

export interface ForgettingTable {
  begin(userId: string): void;
  end(userId: string): void;
  has(userId: string): boolean;
  next(): string | undefined;
  countsOf(userId: string): { games: number; results: number };
  unseat(sessionId: number, userId: string): void;
  /** Deletes a few, and says whether there were any. */
  deleteSomeResults(userId: string): boolean;
}

export function forgettingTable(db: Database): ForgettingTable {
  const begin = db.prepare<[string]>('INSERT OR IGNORE INTO forgettings VALUES (?)');
  const end = db.prepare<[string]>('DELETE FROM forgettings WHERE user_id = ?');
  const has = db.prepare<[string]>('SELECT 1 FROM forgettings WHERE user_id = ?');
  const next = db.prepare<[], string>('SELECT user_id FROM forgettings LIMIT 1').pluck();
  const count = (table: string, userId: string): number =>
    db.prepare<[string], number>(`SELECT count(*) FROM ${table} WHERE user_id = ?`).pluck().get(userId) ?? 0;
  const unseat = db.prepare<[number, string]>('DELETE FROM seats WHERE session_id = ? AND user_id = ?');
  const deleteResults = db.prepare<[string]>(
    `DELETE FROM results WHERE id IN (SELECT id FROM results WHERE user_id = ? LIMIT ${ROWS_A_STEP})`,
  );

  return {
    begin: (userId) => begin.run(userId),
    end: (userId) => end.run(userId),
    has: (userId) => has.get(userId) !== undefined,
    next: () => next.get(),
    countsOf: (userId) => ({ games: count('seats', userId), results: count('results', userId) }),
    unseat: (sessionId, userId) => unseat.run(sessionId, userId),
    deleteSomeResults: (userId) => deleteResults.run(userId).changes > 0,
  };
}
