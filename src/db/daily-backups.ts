import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Config } from '../config.ts';
import type { Logger } from '../runtime/log.ts';
import { UnderWay } from '../runtime/under-way.ts';
import { dailyBackupPath, removeExpired, removeUnfinished } from './backup-folder.ts';

/** The built file, also when this one runs from its source. */
const COPIER = fileURLToPath(new URL('../../dist/db/backup-process.js', import.meta.url));
const REST_AFTER_FAILURE_MS = 60 * 60_000;

export interface DailyBackups {
  /** Starts today's backup if there is none, and does not wait for it. */
  runDue(): void;
  drain(): Promise<void>;
  /** Gives up a backup under way. The next start makes it again. */
  stop(): Promise<void>;
}

/** Resolves only once the process is gone, so that nothing writes to what is then cleared away. */
function copyApart(from: string, to: string, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const kill = (): boolean => child.kill('SIGKILL');
    const child = execFile(process.execPath, [COPIER, from, to], (error, _output, complaint) => {
      signal.removeEventListener('abort', kill);
      if (error) reject(complaint ? new Error(complaint.trim()) : error);
      else resolve();
    });
    signal.addEventListener('abort', kill);
  });
}

export function createDailyBackups({ databasePath, backupDays }: Config, now: () => number, log: Logger): DailyBackups {
  const underWay = new UnderWay();
  const stopping = new AbortController();
  let failedAt = Number.NEGATIVE_INFINITY;

  async function backUp(): Promise<void> {
    const startedAt = now();
    const file = dailyBackupPath(databasePath, startedAt);
    if (!existsSync(file)) {
      removeUnfinished(databasePath);
      await copyApart(databasePath, file, stopping.signal).finally(() => removeUnfinished(databasePath));
      log.info({ file }, 'Made the daily backup');
    }
    // Only now, or a database that can no longer be copied would outlive its last good backup.
    removeExpired(databasePath, backupDays, startedAt);
  }

  function noteFailure(error: unknown): void {
    if (stopping.signal.aborted) return;
    failedAt = now();
    log.error({ error }, 'The daily backup failed, and will be tried again in an hour. The older ones are kept');
  }

  return {
    runDue() {
      const isResting = Math.abs(now() - failedAt) < REST_AFTER_FAILURE_MS;
      if (backupDays === 0 || isResting || underWay.size > 0 || stopping.signal.aborted) return;
      underWay.add(backUp().catch(noteFailure));
    },
    drain: () => underWay.drain(),
    stop() {
      stopping.abort();
      return underWay.drain();
    },
  };
}
