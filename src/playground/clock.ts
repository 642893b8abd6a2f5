// The time that the playground's bot and stand-in share: the machine's, plus the days that were skipped.
import { existsSync, readFileSync } from 'node:fs';
import { PlainError } from '../runtime/plain-error.ts';
import { writePrivateFile } from '../runtime/private-files.ts';

const DAY_MS = 24 * 3_600_000;

export interface Clock {
  now(): number;
  skipDay(): void;
}

function readSkippedDays(path: string): number {
  if (!existsSync(path)) return 0;
  const text = readFileSync(path, 'utf8').trim();
  if (/^\d{1,5}$/.test(text)) return Number(text);
  throw new PlainError(
    `${path} should hold the number of days that the playground has skipped. Correct it, or delete it to go back to today.`,
  );
}

/** With a path, the skipped days outlive a restart, so that a kept database never finds itself in the future. */
export function openClock(path?: string): Clock {
  let skippedDays = path ? readSkippedDays(path) : 0;
  return {
    now: () => Date.now() + skippedDays * DAY_MS,
    skipDay(): void {
      // Saved first: the bot must store no time that the next start would not reach.
      if (path) writePrivateFile(path, `${skippedDays + 1}\n`);
      skippedDays += 1;
    },
  };
}
