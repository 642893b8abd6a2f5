// What `doctor` finds of the backups and the ledger.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Config } from '../config.ts';
import { copyDayOf } from '../db/backup.ts';
import { backupFolder, goodDailies, listCopies } from '../db/backup-folder.ts';
import { readingFile } from '../db/connection.ts';
import { ledgerPath, readLedger } from '../db/ledger.ts';
import { readMeta } from '../db/meta.ts';
import { DAY_MS } from '../games/calendar.ts';
import { roughDuration } from '../runtime/dates.ts';
import { messageOf } from '../runtime/plain-error.ts';

export type Finding = [verdict: 'ok' | 'warn' | 'FAIL', text: string];

/** A day, and an hour for the backup to be made in. */
const OVERDUE_MS = DAY_MS + 3_600_000;

/** Throws unless this user can write in the folder, or can make it. */
export function checkFolder(path: string): void {
  let folder = resolve(path);
  while (!existsSync(folder)) folder = dirname(folder);
  // The trailing dot fails where a file stands in the place of a folder.
  accessSync(`${folder}/.`, constants.W_OK);
}

/** A database that cannot be read has been reported on already. */
function lastFailureAt(databasePath: string): number | undefined {
  try {
    return readingFile(databasePath, (db) => readMeta(db, 'backup_failed_at'));
  } catch {
    return undefined;
  }
}

function checkDailies({ databasePath, backupDays }: Config, now: number): Finding {
  if (backupDays === 0) return ['warn', 'Daily backups are off, since BACKUP_DAYS is 0.'];
  const newest = goodDailies(databasePath, now).next().value;
  const ageMs = newest && Math.max(0, now - newest.modifiedAt);
  const last = newest
    ? `The last good backup is ${roughDuration(ageMs ?? 0)} old: ${newest.path}.`
    : 'There is no good daily backup yet.';
  const failedAt = lastFailureAt(databasePath);
  if (failedAt) {
    const ago = roughDuration(Math.max(0, now - failedAt));
    return ['FAIL', `The daily backup failed ${ago} ago, and the bot's log says why. ${last}`];
  }
  if (!newest && !existsSync(databasePath)) return ['ok', `Daily backups will go to ${backupFolder(databasePath)}.`];
  if ((ageMs ?? Infinity) <= OVERDUE_MS) return ['ok', last];
  return ['warn', `${last} The bot makes one each day that it runs, so if it is running, read its log.`];
}

function checkFolderAndLedger(databasePath: string): Finding[] {
  const folder = backupFolder(databasePath);
  try {
    checkFolder(folder);
  } catch (error) {
    const cure = "Make it a folder that the bot's user owns.";
    return [['FAIL', `Cannot write backups or the record of deletions to ${folder} (${messageOf(error)}). ${cure}`]];
  }
  try {
    readLedger(ledgerPath(databasePath));
    return [];
  } catch (error) {
    return [['FAIL', messageOf(error)]];
  }
}

function checkLastingCopies({ databasePath, backupDays, isBackupDaysSet }: Config): Finding[] {
  const lasting = listCopies(databasePath).filter(
    ({ kind, path }) => kind !== 'manual' && (backupDays === 0 || (!isBackupDaysSet && copyDayOf(path) === undefined)),
  );
  if (lasting.length === 0) return [];
  const paths = lasting.map(({ path }) => path).join(', ');
  const cure = 'Delete them once you no longer need them, or set BACKUP_DAYS to a number of backups to keep.';
  return [
    ['warn', `These copies never expire, and hold people who may since have deleted their data: ${paths}. ${cure}`],
  ];
}

export function checkBackups(config: Config, now: number): Finding[] {
  return [...checkFolderAndLedger(config.databasePath), checkDailies(config, now), ...checkLastingCopies(config)];
}
