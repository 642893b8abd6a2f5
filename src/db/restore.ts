// Replaces the database with a backup, and keeps a copy of the database that it replaces.
import { randomInt } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Game } from '../games/game.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { createPrivateFile, makeFolderFor, PRIVATE_FILE } from '../runtime/private-files.ts';
import { copyDatabaseFile, isGoodCopy } from './backup.ts';
import { backupFolder, newestDailyDay, replacedPath } from './backup-folder.ts';
import { connect, hasTable, readingFile } from './connection.ts';
import { deletionsBeyond, deletionsIn, peopleDeletedBy, peopleStoredIn } from './deletions.ts';
import { ledgerOf, ledgerPath, mergeLedgers, readLedger, writeLedger } from './ledger.ts';
import { readMeta } from './meta.ts';
import { inspectDatabase, realPathOf, UnusableDatabase } from './open.ts';
import { interruptRestoredSessions } from './sessions.ts';

export interface Restored {
  /** Where the replaced database is now, if there was one. */
  keptAt: string | undefined;
  /** The backup is left in its older format, so that its own release can still open it. */
  isOlder: boolean;
  /** People in the backup who have deleted their data since. Whatever next opens the database deletes it again. */
  deletedIds: string[];
  /** Only for a backup from before deletions were recorded: people who are in it but not in the replaced database. */
  unexplainedIds: string[];
  /** False if no ledger, nor the replaced database, has the backup's `database_id`, as on a new host. */
  isHistoryKnown: boolean;
}

function checkBackup(file: string, games: readonly Game[]): { isOlder: boolean } {
  const refusal = (finding: string): PlainError => new PlainError(`${file} ${finding}, so nothing was restored.`);
  try {
    const { isEmpty, isOlder } = inspectDatabase(file, games);
    if (isEmpty) throw refusal('is empty');
    return { isOlder };
  } catch (error) {
    if (error instanceof UnusableDatabase) throw refusal(error.finding);
    // To read a file that was copied by hand, SQLite has to make two more beside it.
    if (error instanceof PlainError && /^SQLITE_(READONLY|CANTOPEN)/.test(String(codeOf(error.cause))))
      throw new PlainError(
        `${file} cannot be opened where it is, so nothing was restored. Copy it to a folder that this user can write to.`,
      );
    throw error;
  }
}

function databaseIdOf(db: Database): number | undefined {
  return hasTable(db, 'meta') ? readMeta(db, 'database_id') : undefined;
}

function keepReplaced(path: string, keptAt: string, copyDay: number): void {
  // SQLite deletes the log of an empty file as it opens it.
  if (statSync(path).size > 0) {
    try {
      copyDatabaseFile(path, keptAt, copyDay);
      return;
    } catch (error) {
      if (!/^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error)))) throw error;
    }
  }
  // What SQLite cannot read is kept byte for byte, for whoever may salvage it.
  makeFolderFor(keptAt);
  for (const suffix of ['', '-wal'].filter((each) => existsSync(path + each))) {
    copyFileSync(path + suffix, keptAt + suffix);
    chmodSync(keptAt + suffix, PRIVATE_FILE);
  }
}

/** Buttons in Discord hold these tables' ids, so an id that was given out since the backup must not be given again. */
const NAMED_BY_BUTTONS = ['sessions', 'challenges', 'scheduled_nights'];
/** The number is random, so that a backup which is restored twice does not give out the same ids twice. */
const IDS_TO_SKIP = [1e6, 1e8] as const;

function skipIds(db: Database): void {
  for (const table of NAMED_BY_BUTTONS.filter((each) => hasTable(db, each))) {
    const lastId = db
      .prepare<[string], number>('DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq')
      .pluck()
      .get(table);
    db.prepare('INSERT INTO sqlite_sequence VALUES (?, ?)').run(
      table,
      BigInt((lastId ?? 0) + randomInt(...IDS_TO_SKIP)),
    );
  }
}

/** The deletions are queued in `forgettings`, where even a release that has no ledger finds them. */
function adjustRestored(path: string, userIds: readonly string[]): void {
  const db = connect(path);
  try {
    // The check of a backup does not compare its indexes with its tables, and a deletion finds rows by them.
    db.exec('REINDEX');
    db.transaction(skipIds)(db);
    interruptRestoredSessions(db);
    // Today's daily hunts may be lost with the play since the backup, and their players have seen the gold.
    db.exec('UPDATE players SET secret = randomblob(length(secret))');
    if (!hasTable(db, 'forgettings')) return;
    const note = db.prepare('INSERT OR IGNORE INTO forgettings VALUES (?)');
    db.transaction(() => userIds.map((userId) => note.run(userId)))();
  } finally {
    db.close();
  }
}

/**
 * The caller must hold the database's lock. The database is replaced in one rename, and only after the ledger, the copy
 * of the old database and the copy of the backup are all complete.
 */
export async function restoreDatabase(
  file: string,
  databasePath: string,
  games: readonly Game[],
  now: number,
): Promise<Restored> {
  const path = realPathOf(databasePath);
  if (realpathSync(file) === path) throw new PlainError(`${file} is the database itself. Name a backup of it.`);
  const { isOlder } = checkBackup(file, games);
  const isReadable = existsSync(path) && statSync(path).size > 0 && isGoodCopy(path);
  const backupId = readingFile(file, databaseIdOf);
  const isSameDatabase = isReadable && readingFile(path, databaseIdOf) === backupId;
  const ledgers = [
    isReadable ? readingFile(path, ledgerOf) : undefined,
    readLedger(ledgerPath(databasePath)),
    // A backup that was kept on another disk may have the ledger beside it.
    readLedger(join(dirname(file), basename(ledgerPath(databasePath)))),
  ];
  const ledger = mergeLedgers(ledgers);
  const isHistoryKnown = isSameDatabase || ledgers.some((each) => each && each.choices?.databaseId === backupId);
  const people = readingFile(file, (backup) => {
    const deletedIds = peopleDeletedBy(backup, deletionsBeyond(deletionsIn(backup), ledger?.deletions ?? []));
    if (!isSameDatabase || hasTable(backup, 'deletions')) return { deletedIds, unexplainedIds: [] };
    const knownIds = new Set([...readingFile(path, peopleStoredIn), ...deletedIds]);
    return { deletedIds, unexplainedIds: peopleStoredIn(backup).filter((userId) => !knownIds.has(userId)) };
  });
  try {
    if (ledger) await writeLedger(databasePath, ledger);
    // A log whose database was moved away holds the latest play, so it is kept as an empty database's is.
    if (existsSync(`${path}-wal`)) createPrivateFile(path);
    const keptAt = existsSync(path) ? replacedPath(databasePath, now) : undefined;
    copyDatabaseFile(file, path, undefined, (partialPath) => {
      adjustRestored(partialPath, people.deletedIds);
      // Last, so that a restore that runs out of room leaves no copy behind.
      if (keptAt) keepReplaced(path, keptAt, newestDailyDay(databasePath));
    });
    return { keptAt, isOlder, ...people, isHistoryKnown };
  } catch (error) {
    throw new PlainError(
      `Cannot restore ${file} (${messageOf(error)}). Check that this user can write to ${dirname(databasePath)} and ${backupFolder(databasePath)}, and that the disk has room for two copies.`,
    );
  }
}
