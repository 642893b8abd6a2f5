import { existsSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { codeOf, PlainError } from '../runtime/plain-error.ts';
import { createPrivateFile, planHandover } from '../runtime/private-files.ts';
import { filesNamed } from './backup-folder.ts';
import { connect } from './connection.ts';
import { explainStorageError, realPathOf } from './open.ts';

export class AlreadyRunning extends PlainError {}

export function lockPathOf(databasePath: string): string {
  return `${realPathOf(databasePath)}.lock`;
}

/**
 * Keeps a second bot off a database, and returns the function that unlocks it. It is an operating system lock on a
 * separate file, so it ends with its process, even at `kill -9`, and `backup` and `forget` can still open the database.
 */
export function lockDatabase(
  path: string,
  cure = 'Stop it first, or give this one its own DATABASE_PATH and its own token or shards.',
): () => void {
  let lock: Database | undefined;
  try {
    const lockPath = lockPathOf(path);
    const handOver = planHandover(path, [lockPath]);
    createPrivateFile(lockPath);
    handOver();
    lock = connect(lockPath, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => lock?.close();
  } catch (error) {
    lock?.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw explainStorageError(path, error);
    throw new AlreadyRunning(`Another Goldhall is already running on ${path}. ${cure}`);
  }
}

export function isBotRunning(path: string): boolean {
  try {
    lockDatabase(path)();
    return false;
  } catch (error) {
    if (error instanceof AlreadyRunning) return true;
    throw error;
  }
}

/** Backups and the ledger are named after a database without its extension, so one of two such bots would have none. */
export function refuseSharedBackups(path: string): void {
  function isRunByOther(other: string): boolean {
    try {
      const lockPath = resolve(lockPathOf(other));
      return lockPath !== resolve(lockPathOf(path)) && existsSync(lockPath) && isBotRunning(other);
    } catch {
      // A lock that cannot be tried may be any program's.
      return false;
    }
  }
  const sibling = filesNamed(dirname(path), parse(path).name, /^(?:\.[^.]*)?$/)
    .map((file) => file.path)
    .find((each) => parse(each).name === parse(path).name && isRunByOther(each));
  if (!sibling) return;
  throw new PlainError(
    `A Goldhall is running on ${sibling}, whose backups have the same names as those of ${path}. Move this database to a folder of its own, and change DATABASE_PATH.`,
  );
}
