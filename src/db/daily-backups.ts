// Keeps a running bot backed up: one backup for each UTC date, of which the newest are kept.
import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Config } from '../config.ts';
import type { Logger } from '../runtime/log.ts';
import { messageOf } from '../runtime/plain-error.ts';
import { UnderWay } from '../runtime/under-way.ts';
import { partialPathOf } from './backup.ts';
import { dailyBackupPath, removeUnfinished } from './backup-folder.ts';
import type { BackupOptions, BackupReport } from './backup-process.ts';
import { readMeta, writeMeta } from './meta.ts';
import type { Store } from './store.ts';

/** The built file, also when this one runs from its source. */
const BACKUP_SCRIPT = fileURLToPath(new URL('../../dist/db/backup-process.js', import.meta.url));
const RETRY_DELAY_MS = 60 * 60_000;
const SYNC_EVERY_MS = 10;

export interface DailyBackups {
  /** Starts today's backup if there is none, and does not wait for it. */
  runDue(): void;
  isUnderWay(): boolean;
  /** Infinity if there is no good backup. Undefined if backups are off, or have not been looked at yet. */
  ageMs(): number | undefined;
  /** Why the last try failed, if it did. */
  failure(): string | undefined;
  drain(): Promise<void>;
  /** Gives up a backup under way. The next start makes it again. */
  stop(): Promise<void>;
}

/**
 * Syncs a file again and again while the child writes it, which the child cannot do during SQLite's one long call. A
 * single sync at the end would hold up the games' own commits until the whole backup was on disk.
 */
async function syncWhileWritten(path: string, child: ChildProcess): Promise<void> {
  while (child.exitCode === null && child.signalCode === null) {
    await sleep(SYNC_EVERY_MS);
    // The file is there only while the copy is made, and the child's own last sync reports any failure.
    const file = await open(path, 'r+').catch(() => undefined);
    await file?.datasync().catch(() => {});
    await file?.close();
  }
}

/** Settles only once the child process has exited, so that its partial files can be removed safely. */
function runBackupProcess(options: BackupOptions, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const kill = (): boolean => child.kill('SIGKILL');
    const child = execFile(process.execPath, [BACKUP_SCRIPT, JSON.stringify(options)], (error, output) => {
      signal.removeEventListener('abort', kill);
      if (error) reject(error);
      else resolve(output);
    });
    signal.addEventListener('abort', kill);
    if (child.pid)
      void syncWhileWritten(partialPathOf(dailyBackupPath(options.databasePath, options.now), child.pid), child);
  });
}

export function createDailyBackups(config: Config, store: Store, now: () => number, log: Logger): DailyBackups {
  const { databasePath, backupDays: count, isBackupDaysSet: mayDeleteUnmarked } = config;
  const underWay = new UnderWay();
  const stopping = new AbortController();
  let failedAt = Number.NEGATIVE_INFINITY;
  let lastGoodAt: number | undefined;
  let failure: string | undefined;
  let checkedFile: string | undefined;

  /**
   * Saves the time of a failure for `doctor`. If that write fails too, `doctor` still notices the last backup's age.
   */
  async function recordFailure(time: number): Promise<void> {
    if ((readMeta(store.db, 'backup_failed_at') ?? 0) === time) return;
    await store.write(() => writeMeta(store.db, 'backup_failed_at', time)).catch(() => {});
  }

  async function backUp(startedAt: number): Promise<void> {
    removeUnfinished(databasePath);
    const running = runBackupProcess({ databasePath, now: startedAt, count, mayDeleteUnmarked }, stopping.signal);
    const report: BackupReport = JSON.parse(await running.finally(() => removeUnfinished(databasePath)));
    lastGoodAt = report.lastGoodAt;
    if (report.failure) throw new Error(report.failure);
    failure = undefined;
    await recordFailure(0);
    if (report.made) log.info({ file: report.made }, 'Made the daily backup');
    for (const file of report.expired) {
      for (const suffix of ['', '-wal', '-shm']) await rm(file + suffix, { force: true });
      log.info({ file, kept: count }, 'Removed an old backup');
    }
    checkedFile = dailyBackupPath(databasePath, startedAt);
  }

  async function noteFailure(error: unknown): Promise<void> {
    if (stopping.signal.aborted) return;
    failedAt = now();
    failure = messageOf(error);
    lastGoodAt ??= Number.NEGATIVE_INFINITY;
    await recordFailure(failedAt);
    log.error({ error }, 'The daily backup failed, and will be tried again in an hour. The older ones are kept');
  }

  return {
    runDue() {
      const isRetryTooSoon = now() - failedAt < RETRY_DELAY_MS;
      if (count === 0 || isRetryTooSoon || underWay.size > 0 || stopping.signal.aborted) return;
      const file = dailyBackupPath(databasePath, now());
      if (file !== checkedFile || !existsSync(file)) underWay.add(backUp(now()).catch(noteFailure));
    },
    isUnderWay: () => underWay.size > 0,
    ageMs: () => (lastGoodAt === undefined ? undefined : Math.max(0, now() - lastGoodAt)),
    failure: () => failure,
    drain: () => underWay.drain(),
    stop() {
      stopping.abort();
      return underWay.drain();
    },
  };
}
