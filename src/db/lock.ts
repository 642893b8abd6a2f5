import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { codeOf, PlainError } from '../runtime/plain-error.ts';
import { connect } from './connection.ts';
import { explainStorageError } from './open.ts';

/**
 * Keeps a second bot off a database, and gives the function that lets go. The lock is the system's own, on a side
 * file: it dies with its process, even at `kill -9`, and leaves the database open to `backup` and `forget`.
 */
export function lockDatabase(
  path: string,
  cure = 'Stop it first, or give this one its own DATABASE_PATH.',
): () => void {
  let lock: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    lock = connect(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => lock?.close();
  } catch (error) {
    lock?.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw explainStorageError(path, error);
    throw new PlainError(`Another Goldhall is already running on ${path}. ${cure}`);
  }
}
