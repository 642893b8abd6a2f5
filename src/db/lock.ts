import type { Database } from 'better-sqlite3';
import { codeOf, PlainError } from '../runtime/plain-error.ts';
import { createPrivateFile, planHandover } from '../runtime/private-files.ts';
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
