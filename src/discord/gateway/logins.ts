// Discord resets the token of a bot that uses up its daily logins, as a crash loop would. So logins keep to a budget.

import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, type IIdentifyThrottler, Routes, SimpleIdentifyThrottler } from 'discord.js';
import { DAY_MS } from '../../games/calendar.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Rest } from '../rest/pipeline.ts';
import { SETUP, waitOutRateLimits } from './application.ts';

type Limit = APIGatewayBotInfo['session_start_limit'];

const LOOK_UP_MS = 3000;

export interface LoginParts {
  rest: Rest;
  log: Logger;
  signal?: AbortSignal;
}

export function fetchGateway(rest: Rest): Promise<APIGatewayBotInfo> {
  return rest.request('GET', Routes.gatewayBot(), SETUP);
}

/** Once half of the logins are gone, the rest are spread over the time until they renew, and a few are never used. */
export function loginDelayMs(limit: Limit, shardCount: number): number {
  if (limit.remaining - shardCount >= limit.total / 2) return 0;
  const startsLeft = Math.floor((limit.remaining - limit.total / 50) / shardCount);
  return Math.ceil(limit.reset_after / Math.max(1, startsLeft));
}

/** Resolves when a start may log in. Without `shardCount`, it has as many shards as Discord recommends. */
export async function awaitFirstLogin(
  { rest, log, signal }: LoginParts,
  shardCount?: number,
): Promise<APIGatewayBotInfo> {
  const ask = (): Promise<APIGatewayBotInfo> => waitOutRateLimits(() => fetchGateway(rest), log, signal);
  const gateway = await ask();
  const delayMs = loginDelayMs(gateway.session_start_limit, shardCount ?? gateway.shards);
  if (delayMs === 0) return gateway;
  const { remaining } = gateway.session_start_limit;
  log.warn(
    { remaining, delayMs },
    "Over half of today's logins are used, so this one waits. Is the bot in a crash loop?",
  );
  await sleep(delayMs, undefined, { signal });
  return ask();
}

/** Holds a running bot's later logins to the same budget, which the library does not. */
export function loginThrottler({ rest, log }: LoginParts, first: Limit, shardCount: number): IIdentifyThrottler {
  const bursts = new SimpleIdentifyThrottler(first.max_concurrency);
  const lastLoginAt = new Map<number, number>();
  let { remaining } = first;
  let renewsAt = performance.now() + first.reset_after;

  /** Discord's count, which includes other hosts' logins, or else our own. */
  async function currentLimit(): Promise<Limit> {
    const asked = fetchGateway(rest).catch(() => undefined);
    const told = (await Promise.race([asked, sleep(LOOK_UP_MS, undefined, { ref: false })]))?.session_start_limit;
    if (told) [remaining, renewsAt] = [told.remaining, performance.now() + told.reset_after];
    else if (renewsAt <= performance.now()) [remaining, renewsAt] = [first.total, performance.now() + DAY_MS];
    return { ...first, remaining, reset_after: renewsAt - performance.now() };
  }

  async function keepToBudget(shardId: number, lastAt: number, signal: AbortSignal): Promise<void> {
    const limit = await currentLimit();
    const gapMs = loginDelayMs(limit, shardCount);
    // From the last login, or a connection that closes meanwhile would begin the wait again, for ever.
    const delayMs = gapMs < limit.reset_after ? Math.min(gapMs, lastAt + gapMs - performance.now()) : gapMs;
    if (delayMs <= 0) return;
    log.warn({ shardId, remaining, delayMs }, "Over half of today's logins are used, so reconnecting waits");
    await sleep(delayMs, undefined, { signal, ref: false });
  }

  return {
    async waitForIdentify(shardId, signal) {
      const lastAt = lastLoginAt.get(shardId);
      if (lastAt !== undefined) await keepToBudget(shardId, lastAt, signal);
      await bursts.waitForIdentify(shardId, signal);
      signal.throwIfAborted();
      lastLoginAt.set(shardId, performance.now());
      remaining -= 1;
    },
  };
}
