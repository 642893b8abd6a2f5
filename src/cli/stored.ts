import { existsSync } from 'node:fs';
import { loadConfig } from '../config.ts';
import { PlainError } from '../runtime/plain-error.ts';

/** For commands that would do harm by quietly making an empty database in the wrong folder. */
export function existingDatabasePath(): string {
  const { databasePath } = loadConfig();
  if (existsSync(databasePath)) return databasePath;
  throw new PlainError(`There is no database at ${databasePath}. Run this in the bot's folder, or set DATABASE_PATH.`);
}
