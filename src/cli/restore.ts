import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadConfig } from '../config.ts';
import { ledgerPath } from '../db/ledger.ts';
import { lockDatabase } from '../db/lock.ts';
import { type Restored, restoreDatabase } from '../db/restore.ts';
import { createUpkeep } from '../features/privacy/upkeep.ts';
import type { Game } from '../games/game.ts';
import { createLog } from '../runtime/log.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { withStore } from './stored.ts';

/** More than this are not deletions, but a database that had been started afresh. */
const MOST_LISTED = 100;

function checkReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
    if (!statSync(file).isFile()) throw new Error('it is not a file');
  } catch (error) {
    throw new PlainError(`Cannot read ${file} (${messageOf(error)}), so nothing was restored.`);
  }
}

/** A database that root had written would be closed to the bot's own user. */
function checkOwner(databasePath: string): void {
  if (process.getuid?.() !== 0) return;
  const stats = [databasePath, dirname(databasePath)].map((path) => statSync(path, { throwIfNoEntry: false }));
  const owner = stats.find(Boolean)?.uid;
  if (owner) throw new PlainError(`${databasePath} belongs to another user. Run this as that user, not as root.`);
}

function reportDeletions({ deletedIds, unexplainedIds, isOlder, isHistoryKnown }: Restored, ledger: string): void {
  if (deletedIds.length > 0) {
    const people = deletedIds.length === 1 ? '1 person has' : `${deletedIds.length} people have`;
    const outcome = isOlder ? 'The next start deletes it again, before anyone can play.' : 'It is deleted again.';
    console.log(`${people} deleted their data since this backup. ${outcome}`);
  }
  if (!isHistoryKnown) {
    console.log(
      `There is no ${ledger}, so no deletion is on record. If you have that file elsewhere, put it there before you start.`,
    );
  }
  if (unexplainedIds.length === 0) return;
  const more = unexplainedIds.length > MOST_LISTED ? `\nand ${unexplainedIds.length - MOST_LISTED} more` : '';
  console.log(
    `This backup is from a release that recorded no deletions. It holds these people, and the replaced database did not. Run \`goldhall forget USER_ID\` for each:\n${unexplainedIds.slice(0, MOST_LISTED).join('\n')}${more}`,
  );
}

export async function restore(file: string, games: readonly Game[]): Promise<void> {
  const { databasePath } = loadConfig();
  checkReadable(file);
  checkOwner(databasePath);
  const unlock = lockDatabase(databasePath, 'Stop it first: nothing was restored.');
  try {
    const restored = await restoreDatabase(file, databasePath, games, Date.now());
    const { keptAt, isOlder } = restored;
    console.log(`Restored ${databasePath} from ${file}.`);
    console.log(keptAt ? `What it replaced is kept as ${keptAt}.` : 'There was no database there to replace.');
    if (!isOlder)
      await withStore(databasePath, games, (store, referee) =>
        createUpkeep(store, referee, createLog('warn')).finish(),
      );
    reportDeletions(restored, ledgerPath(databasePath));
  } finally {
    unlock();
  }
}
