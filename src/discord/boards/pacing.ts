// Spaces out the writes that nobody pressed for. Discord publishes no limits per route; these stay under the observed ones.
import { LRUCache } from 'lru-cache';

const CHANNEL_GAP_MS = 2000;
/** 40 a second, which leaves room at the gate for everything else. */
const BOT_ROUTE_GAP_MS = 25;
const BOT_ROUTE_BURST_MS = 100;
export const LONGEST_REST_MS = 60_000;

/** Whether a time is still to come. One further off than any rest means that the clock was set back, and is over. */
export function isAhead(time: number, now: number): boolean {
  return time > now && time - now <= LONGEST_REST_MS;
}

/** Whoever asks first has the turn, so boards are to ask in the order in which they began to wait. */
export class Pacing {
  readonly #channelFreeAt = new LRUCache<string, number>({ max: 10_000 });
  #botRouteFreeAt = 0;

  isBotRouteFree(now: number): boolean {
    return !isAhead(this.#botRouteFreeAt, now);
  }

  hasTurn(channelId: string, isByToken: boolean, now: number): boolean {
    if (!isByToken && !this.isBotRouteFree(now)) return false;
    return !isAhead(this.#channelFreeAt.peek(channelId) ?? 0, now);
  }

  takeTurn(channelId: string, isByToken: boolean, now: number): void {
    this.#channelFreeAt.set(channelId, now + CHANNEL_GAP_MS);
    if (isByToken) return;
    this.#botRouteFreeAt = Math.max(Math.min(this.#botRouteFreeAt, now), now - BOT_ROUTE_BURST_MS) + BOT_ROUTE_GAP_MS;
  }
}

/** A steady share of the bot's route, which may be drawn on in advance for a short burst. */
export class Share {
  readonly #gapMs: number;
  readonly #burstMs: number;
  #spentUntil = 0;

  constructor(perSecond: number, burst: number) {
    this.#gapMs = 1000 / perSecond;
    this.#burstMs = burst * this.#gapMs;
  }

  hasTurn(now: number): boolean {
    return !isAhead(this.#spentUntil - this.#burstMs, now);
  }

  spend(requests: number, now: number): void {
    this.#spentUntil = (isAhead(this.#spentUntil, now) ? this.#spentUntil : now) + requests * this.#gapMs;
  }
}
