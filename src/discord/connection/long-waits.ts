// Discord can shut an address out for hours, which the library would sit through without a word.
import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from '@discordjs/rest';
import type { Logger } from '../../runtime/log.ts';
import { restOptions } from './api.ts';
import { retryAfterMs } from './failures.ts';

const LONGEST_SILENCE_MS = 5000;
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** For logging in and checking a set-up. Where the wait is long, it throws. */
export function createSetupRest(apiUrl: string | undefined, token: string): REST {
  return new REST({
    ...restOptions(apiUrl),
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    rejectOnRateLimit: ({ timeToReset, retryAfter }) => Math.max(timeToReset, retryAfter) > LONGEST_SILENCE_MS,
  }).setToken(token);
}

function inWords(ms: number): string {
  if (ms >= 2 * HOUR_MS) return `${Math.round(ms / HOUR_MS)} hours`;
  return ms >= 2 * MINUTE_MS ? `${Math.round(ms / MINUTE_MS)} minutes` : `${Math.round(ms / 1000)} seconds`;
}

export function explainWait(waitMs: number): string {
  return `Discord is rate-limiting this bot or its IP address for another ${inWords(waitMs)}. On a shared host a neighbour can cause that: wait, or move to another address.`;
}

/** Says why it waits, then tries again. Exiting would have a service manager ask again every few seconds. */
export async function outwait<Result>(work: () => Promise<Result>, log: Logger, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const waitMs = retryAfterMs(error);
      if (waitMs === 0) throw error;
      log.warn({ waitMs }, `${explainWait(waitMs)} Goldhall will then start by itself.`);
      await sleep(waitMs, undefined, { signal });
    }
  }
}
