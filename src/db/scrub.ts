// Removes the last bytes of deleted people from the database's files. `secure_delete` overwrites a row, but older
// versions of it stay in the write-ahead log until that is emptied, and in the unused gaps of live pages until the file
// is rebuilt. What is still to be done is stored, so that any process can finish it.
import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { readMeta, writeMeta } from './meta.ts';
import { isStorageError } from './open.ts';

export interface Scrubber {
  /** To be called in the transaction that deletes. */
  owe(): void;
  isOwed(): boolean;
  /** Asks whichever process runs the bot to rebuild the file without delay. */
  hurry(): void;
  isUrgent(): boolean;
  /** Is quick. Another program's open read prevents it, and the caller then tries again. */
  emptyLog(): void;
  /** Also empties the log. It holds this thread and the write lock for as long as copying the database takes. */
  rebuild(): void;
}

export function scrubber(db: Database): Scrubber {
  const owed = (): number => readMeta(db, 'scrubs_owed') ?? 0;
  const done = (): number => readMeta(db, 'scrubs_done') ?? 0;
  let emptiedUpTo = 0;
  let rebuiltUpTo = 0;

  function emptyLog(): void {
    const count = owed();
    if (count <= Math.max(done(), emptiedUpTo)) return;
    // Waiting for a reader would hold the write lock, and so stop every game.
    const waitMs = db.pragma('busy_timeout', { simple: true });
    db.pragma('busy_timeout = 0');
    try {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) return;
      if (rebuiltUpTo > done()) writeMeta(db, 'scrubs_done', rebuiltUpTo);
      emptiedUpTo = count;
    } catch (error) {
      if (!isStorageError(error)) throw error;
    } finally {
      db.pragma(`busy_timeout = ${waitMs}`);
    }
  }

  function rebuild(): void {
    const count = owed();
    try {
      if (count <= Math.max(done(), rebuiltUpTo)) return;
      emptiedUpTo = 0;
      db.exec('VACUUM');
      rebuiltUpTo = count;
    } catch (error) {
      if (!String(codeOf(error)).startsWith('SQLITE_BUSY')) throw error;
    } finally {
      // Also after a rebuild that filled the disk, to give the space back.
      emptyLog();
    }
  }

  return {
    owe: () => writeMeta(db, 'scrubs_owed', owed() + 1),
    isOwed: () => owed() > done(),
    hurry: () => writeMeta(db, 'scrubs_urgent', owed()),
    isUrgent: () => (readMeta(db, 'scrubs_urgent') ?? 0) > done(),
    emptyLog,
    rebuild,
  };
}
