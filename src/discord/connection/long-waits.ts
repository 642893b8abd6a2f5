// Discord can shut an address out for hours, which the library would sit through without a word.
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, REST, type RESTOptions } from '@discordjs/rest';
import pRetry from 'p-retry';
import { roughDuration } from '../../runtime/dates.ts';
import type { Logger } from '../../runtime/log.ts';
import { codeOf } from '../../runtime/plain-error.ts';
import { restOptions } from './api.ts';
import { isInDoubt, retryAfterMs } from './failures.ts';

const LONGEST_SILENCE_MS = 5000;

/** The library repeats only a timeout, a reset and a 5xx, and without a pause. */
const retrying: RESTOptions['makeRequest'] = (url, init) =>
  pRetry(() => DefaultRestOptions.makeRequest(url, init), {
    retries: 3,
    minTimeout: 250,
    shouldRetry: (error) => isInDoubt(error) && !init.signal?.aborted && codeOf(error) !== 'ECONNRESET',
  });

/** For logging in and checking a set-up, whose requests can all be repeated. Where a rate limit is long, it throws. */
export function createSetupRest(apiUrl: string | undefined, token: string): REST {
  return new REST({
    ...restOptions(apiUrl),
    makeRequest: retrying,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
    rejectOnRateLimit: ({ timeToReset, retryAfter }) => Math.max(timeToReset, retryAfter) > LONGEST_SILENCE_MS,
  }).setToken(token);
}

export function explainWait(waitMs: number): string {
  return `Discord is rate-limiting this bot or its IP address for another ${roughDuration(waitMs)}. On a shared host a neighbour can cause that: wait, or move to another address.`;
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
