import { createWriteStream, existsSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { exportPerson } from '../features/privacy/export.ts';
import type { Game } from '../games/game.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { PRIVATE_FILE } from '../runtime/private-files.ts';
import { checkUserId, existingDatabasePath, withStore } from './stored.ts';

export async function exportData(userId: string, file: string, games: readonly Game[]): Promise<void> {
  checkUserId(userId);
  const path = existingDatabasePath();
  if (existsSync(file)) throw new PlainError(`${file} exists already, and was left alone. Choose a new name.`);
  await withStore(path, games, async (store, referee) => {
    try {
      await pipeline(
        exportPerson(store, referee, userId),
        createWriteStream(file, { flags: 'wx', mode: PRIVATE_FILE }),
      );
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' && existsSync(file)) rmSync(file);
      throw new PlainError(`Cannot write ${file} (${messageOf(error)}). Choose a writable folder with free space.`);
    }
  });
  console.log(`Wrote what is stored about ${userId} to ${file}.`);
}
