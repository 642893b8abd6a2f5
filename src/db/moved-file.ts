// Saves the games when the database's file is moved, deleted or replaced under a running bot. SQLite goes on with the
// file that it has open, so all that is played from then on would be lost when the bot stops.
import { rmSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { dayOf } from '../games/calendar.ts';
import { HOUR_MS } from '../runtime/dates.ts';
import type { Logger } from '../runtime/log.ts';
import { copyDatabase, isGoodCopy } from './backup.ts';
import { rescuedPath } from './backup-folder.ts';

export interface FileWatch {
  /** Whether the path no longer leads to the open file. While that is so, it saves a backup every hour. */
  check(): boolean;
  /** Call it just before the database is closed. */
  saveIfMoved(): void;
}

/** A file that was moved to another disk and back has the same path, but is a copy. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

export function watchDatabaseFile(db: Database, now: () => number, log: Logger): FileWatch {
  const ownIdentity = identityOf(db.name);
  const isMoved = (): boolean => identityOf(db.name) !== ownIdentity;
  let triedAt = Number.NEGATIVE_INFINITY;
  let savedFile: string | undefined;

  /** Each copy replaces the last, since no backup expires while the database's file is missing. */
  function save(): void {
    triedAt = now();
    const file = rescuedPath(db.name, triedAt);
    try {
      copyDatabase(db, file, dayOf(triedAt), (partialPath) => {
        // Another program that opens the new file shares this one's write-ahead log, and can empty it.
        if (!isGoodCopy(partialPath)) throw new Error('the copy is not a whole database');
      });
      if (savedFile && savedFile !== file) rmSync(savedFile, { force: true });
      savedFile = file;
      log.error(
        { file },
        'The database file was moved or replaced, so its games were saved. Stop the bot and restore this',
      );
    } catch (error) {
      log.error({ file, error }, 'The database file was moved or replaced, and its games could not be saved');
    }
  }

  return {
    check() {
      if (!isMoved()) return false;
      if (now() - triedAt >= HOUR_MS) save();
      return true;
    },
    saveIfMoved() {
      if (isMoved()) save();
    },
  };
}
