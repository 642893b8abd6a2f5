import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { connect } from './connection.ts';

/** A mark must not outlive its day, and a copy does. A database of an older format has no such table. */
function dropDailyMarks(path: string): void {
  const copy = connect(path, { fileMustExist: true });
  try {
    copy.pragma('secure_delete = ON');
    copy.pragma('journal_mode = MEMORY');
    if (copy.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'daily_marks'").get())
      copy.exec('DELETE FROM daily_marks');
  } finally {
    copy.close();
  }
}

/** Copies one consistent moment, whoever is writing meanwhile. The file appears only once it is whole and on disk. */
export function copyDatabase(db: Database, path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const partialPath = `${path}.${process.pid}.partial`;
  const file = openSync(partialPath, 'w', 0o600);
  try {
    db.prepare('VACUUM INTO ?').run(partialPath);
    dropDailyMarks(partialPath);
    fsyncSync(file);
  } catch (error) {
    closeSync(file);
    rmSync(partialPath, { force: true });
    throw error;
  }
  closeSync(file);
  // SQLite would play an earlier copy's log into this one.
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
  try {
    renameSync(partialPath, path);
  } finally {
    rmSync(partialPath, { force: true });
  }
}

export function copyDatabaseFile(from: string, to: string): void {
  const db = connect(from, { readonly: true });
  try {
    copyDatabase(db, to);
  } finally {
    db.close();
  }
}
