// Makes one daily backup and checks the earlier ones. It runs as a child process, because SQLite's calls block and the
// bot must go on answering. It takes `BackupOptions` as its argument and prints a `BackupReport`. The bot, not this
// process, deletes the expired copies.
import { rmSync, statfsSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { dayOf } from '../games/calendar.ts';
import { messageOf } from '../runtime/plain-error.ts';
import { makeFolderFor } from '../runtime/private-files.ts';
import { copyDatabaseFile, isGoodCopy } from './backup.ts';
import { dailyBackupPath, expiredCopies, goodDailies } from './backup-folder.ts';

export interface BackupOptions {
  databasePath: string;
  now: number;
  count: number;
  /** Whether copies from releases that made no backups by default may be deleted too. */
  mayDeleteUnmarked: boolean;
}

export interface BackupReport {
  made?: string;
  failure?: string;
  expired: string[];
  lastGoodAt?: number;
}

/** A backup must not fill the disk that the games are saved on. */
const SPARE_BYTES = 50e6;

function makeBackup(databasePath: string, file: string, now: number): void {
  makeFolderFor(file);
  const { bavail, bsize } = statfsSync(dirname(file));
  const missingBytes = statSync(databasePath).size + SPARE_BYTES - bavail * bsize;
  if (missingBytes > 0) throw new Error(`the disk needs ${Math.ceil(missingBytes / 1e6)} MB more free space`);
  copyDatabaseFile(databasePath, file, dayOf(now));
  // A backup's age is read from its modification time, so set that by the bot's clock: the host's may be wrong.
  utimesSync(file, new Date(now), new Date(now));
  if (isGoodCopy(file)) return;
  rmSync(file);
  throw new Error('the copy is empty or damaged');
}

function backUp({ databasePath, now, count, mayDeleteUnmarked }: BackupOptions): BackupReport {
  const file = dailyBackupPath(databasePath, now);
  const newest = goodDailies(databasePath, now).next().value;
  const isDue = newest?.path !== file;
  try {
    if (isDue) makeBackup(databasePath, file, now);
  } catch (error) {
    // Nothing expires now, or a database that can no longer be copied would outlive its last good backup.
    return { failure: messageOf(error), expired: [], lastGoodAt: newest?.modifiedAt };
  }
  const expired = expiredCopies(databasePath, count, mayDeleteUnmarked, now).map(({ path }) => path);
  return { made: isDue ? file : undefined, expired, lastGoodAt: statSync(file).mtimeMs };
}

console.log(JSON.stringify(backUp(JSON.parse(process.argv[2] ?? ''))));
