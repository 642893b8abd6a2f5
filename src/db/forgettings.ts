// People whose data is being deleted. The note lets any process finish what another began.
import type { Database } from 'better-sqlite3';
import { ROWS_A_STEP } from './stretch.ts';

const COUNTED_A_STRETCH = 10_000;

export interface ResultKey {
  scope: string;
  id: number;
}

export interface ForgettingTable {
  begin(userId: string): void;
  end(userId: string): void;
  has(userId: string): boolean;
  next(): string | undefined;
  countGames(userId: string): number;
  /** Counts a stretch of their results. `next` is where to go on from, if there may be more. */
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
      WHERE user_id = ? AND scope = ? AND id > ? ORDER BY id LIMIT ${COUNTED_A_STRETCH})`);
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
      if (count === COUNTED_A_STRETCH) return { count, next: { scope, id: lastId } };
      const following = nextScope.get(userId, scope);
      return { count, next: following ? { scope: following, id: 0 } : undefined };
    },
    unseat: (sessionId, userId) => unseat.run(sessionId, userId),
    deleteSomeResults: (userId) => deleteResults.run(userId).changes > 0,
  };
}
