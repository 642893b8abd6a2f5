// Copies a database, and checks a copy.
import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { makeFolderFor, PRIVATE_FILE } from '../runtime/private-files.ts';
import { APPLICATION_ID, connect, hasTable, readingFile } from './connection.ts';
import { readMeta, writeMeta } from './meta.ts';
import { ALERT } from './outbox.ts';

function adjustCopy(path: string, copyDay: number | undefined): void {
  const copy = connect(path, { fileMustExist: true });
  try {
    copy.pragma('secure_delete = ON');
    copy.pragma('journal_mode = MEMORY');
    // Daily marks must be gone when their day ends, and a copy is kept for longer than that.
    if (hasTable(copy, 'daily_marks')) copy.exec('DELETE FROM daily_marks');
    // The running bot will send its own alerts, and a copy of it must not pass for a crash.
    if (hasTable(copy, 'outbox'))
      copy.prepare("DELETE FROM outbox WHERE kind = ? AND data ->> 'isSent' IS NULL").run(ALERT);
    if (!hasTable(copy, 'meta')) return;
    copy.exec("DELETE FROM meta WHERE key IN ('copy_day', 'backup_failed_at', 'is_running')");
    if (copyDay !== undefined) writeMeta(copy, 'copy_day', copyDay);
  } finally {
    copy.close();
  }
}

/** Where that process writes a copy until it is complete. */
export function partialPathOf(path: string, pid: number): string {
  return `${path}.${pid}.partial`;
}

/**
 * Copies a consistent snapshot, even while others write. The file appears only once it is complete and on disk, and
 * `finish` has run on it. `copyDay` marks a copy that Goldhall may delete later, and orders it among the daily backups.
 */
export function copyDatabase(
  db: Database,
  path: string,
  copyDay?: number,
  finish?: (partialPath: string) => void,
): void {
  makeFolderFor(path);
  const partialPath = partialPathOf(path, process.pid);
  const file = openSync(partialPath, 'w', PRIVATE_FILE);
  try {
    db.prepare('VACUUM INTO ?').run(partialPath);
    adjustCopy(partialPath, copyDay);
    finish?.(partialPath);
    fsyncSync(file);
  } catch (error) {
    closeSync(file);
    rmSync(partialPath, { force: true });
    throw error;
  }
  closeSync(file);
  // SQLite would replay an earlier file's write-ahead log into the new one.
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
  try {
    renameSync(partialPath, path);
  } finally {
    rmSync(partialPath, { force: true });
  }
}

export function copyDatabaseFile(
  from: string,
  to: string,
  copyDay?: number,
  finish?: (partialPath: string) => void,
): void {
  readingFile(from, (db) => copyDatabase(db, to, copyDay, finish));
}

/** What is wrong with the database's file, if anything. This reads all of it. */
export function damageIn(db: Database): string | undefined {
  const verdict = String(db.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') return verdict.replace(/\s+/g, ' ');
  // SQLite reads the missing end of a page as zeros. After a crash, the write-ahead log may still hold that page.
  const hasLog = Boolean(statSync(`${realpathSync(db.name)}-wal`, { throwIfNoEntry: false })?.size);
  const isWhole = hasLog || statSync(db.name).size % Number(db.pragma('page_size', { simple: true })) === 0;
  return isWhole ? undefined : 'its last page is incomplete';
}

/** Whether the file is a whole Goldhall database. */
export function isGoodCopy(path: string): boolean {
  try {
    return readingFile(
      path,
      (db) => db.pragma('application_id', { simple: true }) === APPLICATION_ID && damageIn(db) === undefined,
    );
  } catch {
    return false;
  }
}

/** False for a file that cannot be opened, which may be whole. */
export function isDamaged(path: string): boolean {
  try {
    return statSync(path).size === 0 || readingFile(path, damageIn) !== undefined;
  } catch (error) {
    return /^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error)));
  }
}

/** Undefined for a copy that is unreadable, is an operator's own, or is from a release that marked none. */
export function copyDayOf(path: string): number | undefined {
  try {
    return readingFile(path, (db) => readMeta(db, 'copy_day'));
  } catch {
    return undefined;
  }
}
