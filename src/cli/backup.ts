import { existsSync } from 'node:fs';
import { copyDatabaseFile } from '../db/backup.ts';
import { inspectDatabase } from '../db/open.ts';
import type { Game } from '../games/game.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { existingDatabasePath } from './stored.ts';

export function backup(file: string, games: readonly Game[]): void {
  const databasePath = existingDatabasePath();
  if (existsSync(file)) throw new PlainError(`${file} exists already, and was left alone. Choose a new name.`);
  inspectDatabase(databasePath, games);
  try {
    copyDatabaseFile(databasePath, file);
  } catch (error) {
    throw new PlainError(`Cannot write ${file} (${messageOf(error)}). Choose a writable folder with free space.`);
  }
  console.log(`Copied ${databasePath} to ${file}.`);
}
