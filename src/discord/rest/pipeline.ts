// The one way by which a request reaches Discord. `request` repeats what is worth repeating, the library keeps each
// route's own rate limit, and every attempt then passes the steps in `createRest`.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  type RateLimitData,
  REST,
  type RESTOptions,
  type RequestData,
  type RequestMethod,
  type RouteLike,
} from '@discordjs/rest';
import { Routes } from 'discord.js';
import { Uplink } from '../../pictures/uplink.ts';
import type { Clock } from '../../runtime/clock.ts';
import { dispatcher } from '../../runtime/proxy.ts';
import { asRequestError, isUnanswered, RequestError, rateLimited } from './errors.ts';
import { GlobalLimit } from './global-limit.ts';
import { OutageWatch } from './outage.ts';
import { sharingUplink } from './upload.ts';

/** Discord takes the first answer to an interaction for this long. */
export const ANSWER_DEADLINE_MS = 3000;
/** After this a request is sent again, though its first copy may still arrive. */
export const REQUEST_TIMEOUT_MS = 10_000;
const MOST_TRIES = 4;
/** These double with each try. */
const FIRST_PAUSE_MS = { rateLimited: 1000, unreachable: 250 };
/** A frame that would wait longer for a rate limit is dropped, and a newer one is drawn later. */
const LONGEST_EDIT_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** The outage probe and the gateway's logins must not wait behind requests that hang. */
const NEVER_QUEUED = /\/(users\/@me|gateway\/bot)$/;

type Send = RESTOptions['makeRequest'];
type Step = (next: Send) => Send;

export interface RequestOptions extends Omit<RequestData, 'auth'> {
  /** For a route that an interaction's token authorises, which Discord exempts from its global limit. */
  isByToken?: boolean;
  /** A rate limit that is longer than this is thrown rather than waited out. */
  longestWaitMs?: number;
  mostTries?: number;
}

export interface Rest {
  /** Throws a `RequestError`. */
  request<Answer>(method: `${RequestMethod}`, route: RouteLike, options?: RequestOptions): Promise<Answer>;
  globalLimit: GlobalLimit;
  outage: OutageWatch;
  uplink: Uplink;
  /** The library keeps routes' limits by the host's clock, so they are wrong once that has been set. */
  forgetRouteLimits(): void;
  close(): void;
}

const bearsBotToken = ({ headers }: Parameters<Send>[1]): boolean => 'Authorization' in (headers ?? {});

function keepingGlobalLimit(limit: GlobalLimit): Step {
  return (next) => (url, init) =>
    bearsBotToken(init) && !NEVER_QUEUED.test(url)
      ? limit.pass(() => next(url, init), init.signal as AbortSignal)
      : next(url, init);
}

/** The library would repeat a 429 without end, and at once if it names no wait. */
function throwingRateLimits(limit: GlobalLimit): Step {
  return (next) => async (url, init) => {
    const response = await next(url, init);
    if (response.status !== 429) return response;
    await response.arrayBuffer();
    const waitMs = Number(response.headers.get('Retry-After')) * 1000 || 0;
    if (response.headers.has('X-RateLimit-Global')) limit.closeFor(Math.min(waitMs, LONGEST_WAIT_MS));
    throw rateLimited(waitMs);
  };
}

function watchingForOutage(outage: OutageWatch): Step {
  return (next) => async (url, init) => {
    outage.noteRequest();
    const response = await next(url, init);
    outage.noteAnswer(response.status, bearsBotToken(init));
    return response;
  };
}

function readingTheDate(clock: Clock): Step {
  return (next) => async (url, init) => {
    const noteDate = clock.timeRequest();
    const response = await next(url, init);
    // A server that is failing may not be Discord's own.
    if (response.status < 500) noteDate(response.headers.get('Date'));
    return response;
  };
}

function longestWaitFor(method: string): number {
  return method === 'PATCH' ? LONGEST_EDIT_WAIT_MS : LONGEST_WAIT_MS;
}

/** How long to wait before the next try, or undefined if there is to be none. */
function pauseAfter(error: RequestError, tries: number, longestWaitMs: number): number | undefined {
  const growth = 2 ** (tries - 1);
  if (error.status === 429) {
    const waitMs = error.retryAfterMs || FIRST_PAUSE_MS.rateLimited * growth;
    return waitMs <= longestWaitMs ? waitMs : undefined;
  }
  // A block or a 401 is tried once more, in case it was a glitch. Further failures would count towards a ban.
  if (!isUnanswered(error)) return error.failure === 'tryLater' && tries === 1 ? 0 : undefined;
  // Another of Discord's servers may answer at once, but a network that refuses connections needs a moment.
  const isUnreachable = error.status === undefined && error.code !== 'ECONNRESET' && error.code !== 'ETIMEDOUT';
  return isUnreachable ? FIRST_PAUSE_MS.unreachable * growth : 0;
}

export function createRest(apiUrl: string | undefined, token: string, clock: Clock): Rest {
  const globalLimit = new GlobalLimit(clock.now);
  const uplink = new Uplink();
  const closing = new AbortController();
  // Each request that waits for its next try listens to it.
  setMaxListeners(0, closing.signal);
  const outage = new OutageWatch(clock.now, () =>
    request('GET', Routes.user(), { mostTries: 1, signal: AbortSignal.timeout(ANSWER_DEADLINE_MS) }),
  );
  // Outermost first. A wait for the global limit must not look like silence, or like a slow uplink.
  const steps: Step[] = [
    keepingGlobalLimit(globalLimit),
    throwingRateLimits(globalLimit),
    watchingForOutage(outage),
    readingTheDate(clock),
    sharingUplink(uplink),
  ];
  const library = new REST({
    ...(apiUrl && { api: apiUrl }),
    agent: dispatcher,
    makeRequest: steps.reduceRight((next, step) => step(next), DefaultRestOptions.makeRequest as Send),
    timeout: REQUEST_TIMEOUT_MS,
    retries: 0,
    globalRequestsPerSecond: Infinity,
    offset: (route) => (route.startsWith('/webhooks/') ? 0 : DefaultRestOptions.offset),
    rejectOnRateLimit: ({ method, timeToReset }: RateLimitData) => timeToReset > longestWaitFor(method.toUpperCase()),
    // There is a handler for each interaction token, and by default they pile up for an hour.
    handlerSweepInterval: 30_000,
  });

  async function request<Answer>(
    method: `${RequestMethod}`,
    fullRoute: RouteLike,
    options: RequestOptions = {},
  ): Promise<Answer> {
    const { isByToken, longestWaitMs = longestWaitFor(method), mostTries = MOST_TRIES, ...data } = options;
    // The library is not given the token, since it forgets it after one 401.
    const headers = isByToken ? data.headers : { ...data.headers, Authorization: `Bot ${token}` };
    const call = { ...data, method: method as RequestMethod, fullRoute, headers, auth: false };
    let wasRepeated = false;
    for (let tries = 1; ; tries++) {
      try {
        return (await library.request(call)) as Answer;
      } catch (thrown) {
        const error = asRequestError(thrown);
        if (!(error instanceof RequestError)) throw error;
        error.wasRepeated = wasRepeated;
        const pauseMs = tries < mostTries ? pauseAfter(error, tries, longestWaitMs) : undefined;
        if (pauseMs === undefined) throw error;
        wasRepeated ||= isUnanswered(error);
        if (pauseMs > 0) await sleep(pauseMs, undefined, { signal: closing.signal }).catch(() => {});
        if (closing.signal.aborted) throw error;
      }
    }
  }

  return {
    request,
    globalLimit,
    outage,
    uplink,
    forgetRouteLimits: () => library.handlers.clear(),
    close() {
      closing.abort();
      library.clearHashSweeper();
      library.clearHandlerSweeper();
    },
  };
}
