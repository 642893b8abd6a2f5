// The subcommands that work on the stored data: `backup`, `export`, `forget` and `restore`.
import { accessSync, constants, createWriteStream, existsSync, openSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadConfig } from '../config.ts';
import { copyDatabaseFile } from '../db/backup.ts';
import { backupFolder, refuseLostDatabase } from '../db/backup-folder.ts';
import { ledgerPath } from '../db/ledger.ts';
import { isBotRunning, lockDatabase } from '../db/lock.ts';
import { readMeta } from '../db/meta.ts';
import { explainStorageError, inspectDatabase, isStorageError, mayExist, openDatabase } from '../db/open.ts';
import { type Restored, restoreDatabase } from '../db/restore.ts';
import { createStore, type Store } from '../db/store.ts';
import { exportPerson } from '../features/privacy/export.ts';
import { forgetPerson, resumeForgetting } from '../features/privacy/forgetting.ts';
import { createUpkeep } from '../features/privacy/upkeep.ts';
import type { Game } from '../games/game.ts';
import { counted } from '../games/words.ts';
import { Referee } from '../referee/referee.ts';
import { createLog } from '../runtime/log.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { PRIVATE_FILE, planHandover } from '../runtime/private-files.ts';

/** A busy bot holds the write lock most of the time, for a few milliseconds at a time. */
const LOCK_WAIT_MS = 30_000;
/** Leaves the lock free for a running bot, which tries for it at growing intervals. */
const PAUSE_BETWEEN_CHUNKS_MS = 20;
const SCRUB_TRIES = 100;
const SCRUB_RETRY_MS = 100;
/**
 * If a running bot has not begun the rebuild after this many tries, it is still logging in, and this process does it.
 */
const TRIES_LEFT_TO_BOT = 50;
/** A longer list means that the database was started afresh, not that so many people deleted their data. */
const MAX_LISTED = 100;

/** For commands that would do harm by quietly making an empty database in the wrong folder. */
function existingDatabasePath(): string {
  const { databasePath } = loadConfig();
  refuseLostDatabase(databasePath);
  if (mayExist(databasePath)) return databasePath;
  throw new PlainError(`There is no database at ${databasePath}. Run this in the bot's folder, or set DATABASE_PATH.`);
}

function checkUserId(userId: string): void {
  if (/^\d{17,20}$/.test(userId)) return;
  throw new PlainError('A user id is 17 to 20 digits. In Discord, right-click the person and choose Copy User ID.');
}

function refuseToOverwrite(file: string): void {
  if (existsSync(file)) throw new PlainError(`${file} exists already, and was left alone. Choose a new name.`);
}

function cannotWrite(file: string, error: unknown): PlainError {
  return new PlainError(`Cannot write ${file} (${messageOf(error)}). Choose a writable folder with free space.`);
}

/** Opens the database for the length of one task, which may run beside the bot. */
async function withStore<Value>(
  path: string,
  games: readonly Game[],
  task: (store: Store, referee: Referee) => Promise<Value>,
): Promise<Value> {
  // Upgrading here could pull the tables from under an older bot that still runs.
  if (inspectDatabase(path, games).isOlder) {
    throw new PlainError(`${path} is from an older release. Start the bot once to upgrade it, then try again.`);
  }
  const store = createStore(openDatabase(path, games), LOCK_WAIT_MS);
  // The host's clock may be wrong. This is Discord's time when people could last play, and no game has moved since.
  const now = (): number => readMeta(store.db, 'up_at') ?? Date.now();
  try {
    return await task(store, new Referee({ store, games, now, log: createLog('warn') }));
  } catch (error) {
    throw isStorageError(error) ? explainStorageError(path, error) : error;
  } finally {
    store.db.close();
  }
}

/** A running game that this command does not have. Without its rules, a deleted person's seat cannot be freed. */
function missingGame({ sessions }: Store, { games }: Referee): string | undefined {
  const [sessionId] = sessions.liveIdsOutside(games);
  return sessionId === undefined ? undefined : sessions.get(sessionId)?.gameId;
}

function refuseMissingGames(store: Store, referee: Referee): void {
  const gameId = missingGame(store, referee);
  if (gameId === undefined) return;
  throw new PlainError(
    `Someone is playing "${gameId}", which this command does not have, so nothing was done. Give the same arguments to the script that adds that game.`,
  );
}

/** A backup that was put back by hand lacks the deletions and choices made since, and a write would hide that it does. */
function catchUpWithLedger(store: Store, referee: Referee): void {
  store.ledger.catchUp();
  while (resumeForgetting(store, referee));
}

/** A copy that was cut short would leave a partial file of people's data behind, and it takes only seconds to finish. */
function finishDespiteSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
}

export function backup(file: string, games: readonly Game[]): void {
  const databasePath = existingDatabasePath();
  refuseToOverwrite(file);
  inspectDatabase(databasePath, games);
  finishDespiteSignals();
  const handOver = planHandover(databasePath, [backupFolder(databasePath)]);
  try {
    copyDatabaseFile(databasePath, file);
  } catch (error) {
    throw cannotWrite(file, error);
  } finally {
    handOver();
  }
  console.log(`Copied ${databasePath} to ${file}.`);
}

export async function exportData(userId: string, file: string, games: readonly Game[]): Promise<void> {
  checkUserId(userId);
  const path = existingDatabasePath();
  refuseToOverwrite(file);
  await withStore(path, games, async (store, referee) => {
    refuseMissingGames(store, referee);
    catchUpWithLedger(store, referee);
    finishDespiteSignals();
    try {
      // A stream that opened the file itself could do so after a failure had tried to remove it.
      const fd = openSync(file, 'wx', PRIVATE_FILE);
      await pipeline(exportPerson(store, referee, userId), createWriteStream(file, { fd }));
    } catch (error) {
      if (codeOf(error) !== 'EEXIST' && existsSync(file)) rmSync(file);
      if (error instanceof Error && 'syscall' in error) throw cannotWrite(file, error);
      if (isStorageError(error)) throw error;
      throw new PlainError(
        `Cannot read what ${path} holds about ${userId} (${messageOf(error)}), so nothing was written.`,
      );
    }
  });
  console.log(`Wrote what is stored about ${userId} to ${file}.`);
}

/**
 * A running bot is asked to do the rebuild. Presses then wait for it, whereas they would fail on this process's lock.
 */
async function finishScrub({ personalData: { scrubber }, transaction }: Store, path: string): Promise<void> {
  transaction(scrubber.markUrgent);
  const ownFromTry = isBotRunning(path) ? TRIES_LEFT_TO_BOT : 0;
  for (let tries = 0; tries < ownFromTry + SCRUB_TRIES; tries++) {
    if (tries >= ownFromTry) scrubber.rebuild();
    if (!scrubber.isUrgent()) return;
    if (tries === ownFromTry) console.log(`Waiting for another program to stop reading ${path}…`);
    await sleep(SCRUB_RETRY_MS);
  }
  throw new PlainError(
    'Traces stay in the database’s files until it does. The bot keeps trying to remove them, now or from its next start. Without the bot, close that program and run this again.',
  );
}

export async function forget(userId: string, games: readonly Game[]): Promise<void> {
  checkUserId(userId);
  const path = existingDatabasePath();
  await withStore(path, games, async (store, referee) => {
    refuseMissingGames(store, referee);
    catchUpWithLedger(store, referee);
    const gone = await forgetPerson(store, referee, userId, () => sleep(PAUSE_BETWEEN_CHUNKS_MS));
    console.log(
      `Removed ${userId} from ${counted(gone.games, 'game')}, and deleted ${counted(gone.results, 'result')}.`,
    );
    await finishScrub(store, path);
    await store.ledger.save().catch((error: unknown) => {
      throw new PlainError(
        `The deletion is not yet recorded beside the backups (${messageOf(error)}). Mend that, and the bot records it.`,
      );
    });
  });
}

function checkReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
    if (!statSync(file).isFile()) throw new Error('it is not a file');
  } catch (error) {
    const cure = codeOf(error) === 'EACCES' ? ' If root made it, give it to this user with `chown`.' : '';
    throw new PlainError(`Cannot read ${file} (${messageOf(error)}), so nothing was restored.${cure}`);
  }
}

/** From inside the data's own folders, a relative path would make a second database there that the bot never opens. */
function refuseWrongFolder(databasePath: string): void {
  const folders = [dirname(databasePath), backupFolder(databasePath)];
  const isInside = folders.some((folder) => basename(folder) === basename(process.cwd()));
  if (!isInside || isAbsolute(databasePath) || existsSync(dirname(databasePath))) return;
  throw new PlainError(
    `This would make a new database at ${resolve(databasePath)}, so nothing was restored. Run it in the bot's folder, or set DATABASE_PATH to a full path.`,
  );
}

/** The bot's own user could not open a database that root had written. */
function checkOwner(databasePath: string): void {
  if (process.getuid?.() !== 0) return;
  const nearest = [databasePath, dirname(databasePath)].find(existsSync);
  if (nearest && statSync(nearest).uid !== 0)
    throw new PlainError(`${databasePath} belongs to another user. Run this as that user, not as root.`);
}

function reportDeletions(
  { deletedIds, unexplainedIds, isHistoryKnown }: Restored,
  isDone: boolean,
  ledger: string,
): void {
  if (deletedIds.length > 0) {
    const people = deletedIds.length === 1 ? '1 person has' : `${deletedIds.length} people have`;
    const outcome = isDone ? 'It is deleted again.' : 'The next start deletes it again, before anyone can play.';
    console.log(`${people} deleted their data since this backup. ${outcome}`);
  }
  if (!isHistoryKnown) {
    console.log(
      `This backup's ledger was not found, so people who have deleted their data since may be back. If you have that file elsewhere, copy it to ${ledger} before you start.`,
    );
  }
  if (unexplainedIds.length === 0) return;
  const more = unexplainedIds.length > MAX_LISTED ? `\nand ${unexplainedIds.length - MAX_LISTED} more` : '';
  console.log(
    `This backup is from a release that recorded no deletions. These people are in it and were not in the replaced database, so they may have deleted their data. Start the bot, and run \`goldhall forget USER_ID\` for each:\n${unexplainedIds.slice(0, MAX_LISTED).join('\n')}${more}`,
  );
}

/** Returns false if that has to be left to the next start. */
async function repeatDeletions(store: Store, referee: Referee): Promise<boolean> {
  if (missingGame(store, referee) !== undefined) return false;
  await createUpkeep(store, referee, createLog('warn')).finish();
  return true;
}

export async function restore(file: string, games: readonly Game[]): Promise<void> {
  const { databasePath } = loadConfig();
  checkReadable(file);
  refuseWrongFolder(databasePath);
  checkOwner(databasePath);
  finishDespiteSignals();
  const unlock = lockDatabase(databasePath, 'Stop it first: nothing was restored.');
  try {
    const restored = await restoreDatabase(file, databasePath, games, Date.now());
    const { keptAt, isOlder } = restored;
    console.log(`Restored ${resolve(databasePath)} from ${file}.`);
    console.log(keptAt ? `What it replaced is kept as ${keptAt}.` : 'There was no database there to replace.');
    const isDone = !isOlder && (await withStore(databasePath, games, repeatDeletions));
    reportDeletions(restored, isDone, ledgerPath(databasePath));
  } finally {
    unlock();
  }
}
