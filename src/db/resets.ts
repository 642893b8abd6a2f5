// Resetting a server's leaderboards only stores a watermark, the id of the newest result, so it takes effect at once.
// Queries ignore the rows up to the watermark, and `sweep` deletes them later, a few at a time.
import type { Database } from 'better-sqlite3';
import { ROWS_PER_STEP } from './chunks.ts';

/** SQL for the id of the last result that no longer counts in `@scope`, or 0. */
export const RESET_UP_TO = 'coalesce((SELECT up_to FROM resets WHERE scope = @scope), 0)';
/** SQL for whether a standing of `@scope` counts. Its seniority is minus the id of one of its results. */
export const STANDING_COUNTS = 'seniority < coalesce((SELECT -up_to FROM resets WHERE scope = @scope), 9e999)';

export interface ResetTable {
  reset(scope: string): void;
  /** Deletes a few rows that no longer count, and says whether there was anything to do. */
  sweep(): boolean;
  hasRowsToSweep(): boolean;
}

export function resetTable(db: Database): ResetTable {
  const reset = db.prepare<[string]>(`INSERT OR REPLACE INTO resets
    VALUES (?, coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'results'), 0), 0)`);
  const unswept = db.prepare<[], { scope: string; upTo: number }>(
    'SELECT scope, up_to upTo FROM resets INDEXED BY resets_unswept WHERE NOT is_swept LIMIT 1',
  );
  const markSwept = db.prepare<[string]>('UPDATE resets SET is_swept = 1 WHERE scope = ?');
  // Standings are deleted first, since every query of a leaderboard has to skip them until then.
  const sweeps = [
    ['standings', 'user_id, scope, board, period', 'seniority >= -@upTo'],
    ['payouts', 'scope, day, user_id, board, source', 'since < @upTo'],
    ['results', 'id', 'id <= @upTo'],
  ].map(([table, key, isBeforeReset]) =>
    db.prepare<{ scope: string; upTo: number }>(`DELETE FROM ${table} WHERE (${key}) IN
      (SELECT ${key} FROM ${table} WHERE scope = @scope AND ${isBeforeReset} LIMIT ${ROWS_PER_STEP})`),
  );

  return {
    reset: (scope) => reset.run(scope),
    sweep() {
      const pending = unswept.get();
      if (!pending) return false;
      if (!sweeps.some((sweep) => sweep.run(pending).changes > 0)) markSwept.run(pending.scope);
      return true;
    },
    hasRowsToSweep: () => unswept.get() !== undefined,
  };
}
