import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadConfig } from '../config.ts';
import { restoreDatabase } from '../db/restore.ts';
import { games } from '../games/list.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';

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

function warnOfDeletions(returned: string[] | undefined): void {
  console.log('Whoever deleted their data after this backup was made is back. Run `goldhall forget USER_ID` for each.');
  if (!returned?.length) return;
  const more = returned.length > MOST_LISTED ? `\nand ${returned.length - MOST_LISTED} more` : '';
  console.log(
    `The backup holds these, and the replaced database did not:\n${returned.slice(0, MOST_LISTED).join('\n')}${more}`,
  );
}

export function restore(file: string): void {
  const { databasePath } = loadConfig();
  checkReadable(file);
  checkOwner(databasePath);
  const { keptAt, returned } = restoreDatabase(file, databasePath, games, Date.now());
  console.log(`Restored ${databasePath} from ${file}.`);
  console.log(keptAt ? `What it replaced is kept as ${keptAt}.` : 'There was no database there to replace.');
  warnOfDeletions(returned);
}
