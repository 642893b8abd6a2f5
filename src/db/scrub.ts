// Empties the write-ahead log, where deleted rows would otherwise linger. Another program's open read prevents that,
// so the debt is stored, for whichever process can settle it first.
import type { Database } from 'better-sqlite3';
import { isStorageError } from './open.ts';

export interface Scrubber {
  /** To be called in the transaction that deletes. */
  owe(): void;
  /** Tries once, and says whether nothing is owed any more. */
  settle(): boolean;
}

export function scrubber(db: Database): Scrubber {
  const owe = db.prepare("INSERT INTO meta VALUES ('scrubs_owed', 1) ON CONFLICT DO UPDATE SET value = value + 1");
  const owed = db.prepare<[], number>("SELECT value FROM meta WHERE key = 'scrubs_owed'").pluck();
  // A deletion by another process since the checkpoint has raised the number, and is still owed.
  const clear = db.prepare<[number]>("DELETE FROM meta WHERE key = 'scrubs_owed' AND value = ?");

  /** Waiting for the reader would hold the write lock, and so stop every game. */
  function truncateLog(count: number): boolean {
    const waitMs = db.pragma('busy_timeout', { simple: true });
    db.pragma('busy_timeout = 0');
    try {
      return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0 && clear.run(count).changes > 0;
    } catch (error) {
      if (isStorageError(error)) return false;
      throw error;
    } finally {
      db.pragma(`busy_timeout = ${waitMs}`);
    }
  }

  return {
    owe: () => owe.run(),
    settle() {
      const count = owed.get();
      return count === undefined || truncateLog(count);
    },
  };
}
