// Removes the last bytes of deleted data from the database's files. `secure_delete` overwrites a row, but older
// versions of it stay in the write-ahead log until that is emptied, and in the unused gaps of live pages until the file
// is rebuilt. The pending work is stored, so that any process can finish it.
import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { readMeta, writeMeta } from './meta.ts';
import { ignoreStorageError } from './open.ts';

export interface Scrubber {
  /** Records that a scrub is needed. Call it in the transaction that deletes. */
  schedule(): void;
  isPending(): boolean;
  /** Asks whichever process runs the bot to rebuild the file without delay. */
  markUrgent(): void;
  isUrgent(): boolean;
  /** Truncates the write-ahead log, which is quick. It does nothing while another program reads, so call it again. */
  emptyLog(): void;
  /** Runs VACUUM and empties the log. It blocks this thread and holds the write lock while the database is copied. */
  rebuild(): void;
}

export function scrubber(db: Database): Scrubber {
  const scheduled = (): number => readMeta(db, 'scrubs_owed') ?? 0;
  const done = (): number => readMeta(db, 'scrubs_done') ?? 0;
  let emptiedUpTo = 0;
  let rebuiltUpTo = 0;

  function emptyLog(): void {
    const count = scheduled();
    if (count <= Math.max(done(), emptiedUpTo)) return;
    // Waiting for a reader would hold the write lock, and so stop every game.
    const waitMs = db.pragma('busy_timeout', { simple: true });
    db.pragma('busy_timeout = 0');
    try {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) return;
      if (rebuiltUpTo > done()) writeMeta(db, 'scrubs_done', rebuiltUpTo);
      emptiedUpTo = count;
    } catch (error) {
      ignoreStorageError(error);
    } finally {
      db.pragma(`busy_timeout = ${waitMs}`);
    }
  }

  function rebuild(): void {
    const count = scheduled();
    try {
      if (count <= Math.max(done(), rebuiltUpTo)) return;
      emptiedUpTo = 0;
      // The copy that this makes may not fit in memory.
      db.exec('PRAGMA temp_store = FILE; VACUUM');
      rebuiltUpTo = count;
    } catch (error) {
      if (!String(codeOf(error)).startsWith('SQLITE_BUSY')) throw error;
    } finally {
      db.exec('PRAGMA temp_store = MEMORY');
      // Also after a rebuild that filled the disk, to give the space back.
      emptyLog();
    }
  }

  return {
    schedule: () => writeMeta(db, 'scrubs_owed', scheduled() + 1),
    isPending: () => scheduled() > done(),
    markUrgent: () => writeMeta(db, 'scrubs_urgent', scheduled()),
    isUrgent: () => (readMeta(db, 'scrubs_urgent') ?? 0) > done(),
    emptyLog,
    rebuild,
  };
}
