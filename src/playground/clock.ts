// The time that the playground's bot and stand-in share (the machine's, plus the skipped days), and a safe way to skip
// a day.
import { existsSync, readFileSync } from 'node:fs';
import { HOUR_MS } from '../runtime/dates.ts';
import { PlainError } from '../runtime/plain-error.ts';
import { writePrivateFile } from '../runtime/private-files.ts';
import type { Outcome, StandIn } from './stand-in.ts';

const DAY_MS = 24 * HOUR_MS;
/** A skip lands no earlier than a new server's recap, since that is what it is there to show. */
const MORNING_MS = 8 * HOUR_MS;

export interface Clock {
  now(): number;
  skipDay(): void;
}

interface Pausable {
  /** The same stand-in, whose members' actions wait while a pause lasts. */
  readonly discord: StandIn;
  /** Holds new actions back, and runs the task once those under way have their answers. */
  pauseFor(task: () => void): Promise<void>;
}

function readSkippedDays(path: string): number {
  if (!existsSync(path)) return 0;
  const text = readFileSync(path, 'utf8').trim();
  if (/^\d{1,5}(\.\d+)?$/.test(text)) return Number(text);
  throw new PlainError(
    `${path} should hold the number of days that the playground has skipped. Correct it, or delete it to go back to today.`,
  );
}

/** With a path, the skipped days outlive a restart, so that a kept database never finds itself in the future. */
export function openClock(path?: string): Clock {
  let skippedDays = path ? readSkippedDays(path) : 0;
  const now = (): number => Date.now() + Math.round(skippedDays * DAY_MS);
  return {
    now,
    skipDay(): void {
      const days = skippedDays + 1 + Math.max(0, MORNING_MS - (now() % DAY_MS)) / DAY_MS;
      // Saved first: the bot must store no time that the next start would not reach.
      if (path) writePrivateFile(path, `${days}\n`);
      skippedDays = days;
    },
  };
}

/** An interaction must be answered within 3 s, so the clock may jump only while none is in progress. */
export function pausable(discord: StandIn): Pausable {
  const underWay = new Set<Promise<unknown>>();
  let pause: Promise<unknown> | undefined;
  const held =
    <Args extends unknown[]>(action: (...args: Args) => Promise<Outcome>) =>
    async (...args: Args): Promise<Outcome> => {
      while (pause) await pause;
      const outcome = action(...args);
      underWay.add(outcome);
      return outcome.finally(() => underWay.delete(outcome));
    };
  const { run, autocomplete, press, select, submit } = discord;
  return {
    discord: {
      ...discord,
      run: held(run),
      autocomplete: held(autocomplete),
      press: held(press),
      select: held(select),
      submit: held(submit),
    },
    async pauseFor(task) {
      while (pause) await pause;
      pause = Promise.allSettled(underWay);
      await pause;
      pause = undefined;
      task();
    },
  };
}
