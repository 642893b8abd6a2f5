// What the commands that work on the stored data share.
import { existsSync } from 'node:fs';
import { loadConfig } from '../config.ts';
import { refuseLostDatabase } from '../db/backup-folder.ts';
import { explainStorageError, inspectDatabase, isStorageError, openDatabase } from '../db/open.ts';
import { createStore, type Store } from '../db/store.ts';
import type { Game } from '../games/game.ts';
import { Referee } from '../referee/referee.ts';
import { createLog } from '../runtime/log.ts';
import { PlainError } from '../runtime/plain-error.ts';

/** A busy bot holds the write lock most of the time, for a few milliseconds at a time. */
const LOCK_WAIT_MS = 30_000;

/** For commands that would do harm by quietly making an empty database in the wrong folder. */
export function existingDatabasePath(): string {
  const { databasePath } = loadConfig();
  refuseLostDatabase(databasePath);
  if (existsSync(databasePath)) return databasePath;
  throw new PlainError(`There is no database at ${databasePath}. Run this in the bot's folder, or set DATABASE_PATH.`);
}

export function checkUserId(userId: string): void {
  if (/^\d{17,20}$/.test(userId)) return;
  throw new PlainError('A user id is 17 to 20 digits. In Discord, right-click the person and choose Copy User ID.');
}

/** Opens the database for the length of one task, which may run beside the bot. */
export async function withStore(
  path: string,
  games: readonly Game[],
  task: (store: Store, referee: Referee) => Promise<void>,
): Promise<void> {
  // Upgrading here could pull the tables from under an older bot that still runs.
  if (inspectDatabase(path, games).isOlder) {
    throw new PlainError(`${path} is from an older release. Start the bot once to upgrade it, then try again.`);
  }
  const store = createStore(openDatabase(path, games), LOCK_WAIT_MS);
  try {
    await task(store, new Referee({ store, games, now: Date.now, log: createLog('warn') }));
  } catch (error) {
    throw isStorageError(error) ? explainStorageError(path, error) : error;
  } finally {
    store.db.close();
  }
}
