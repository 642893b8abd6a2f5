import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import type { Database } from 'better-sqlite3';

/** Copies one consistent moment, whoever is writing meanwhile. The file appears only once it is whole and on disk. */
export function copyDatabase(db: Database, path: string): void {
  const partialPath = `${path}.${process.pid}.partial`;
  const file = openSync(partialPath, 'w', 0o600);
  try {
    db.prepare('VACUUM INTO ?').run(partialPath);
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
