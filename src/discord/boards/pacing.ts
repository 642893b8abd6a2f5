// Spaces out the writes that nobody pressed for. Discord publishes no limits per route; these stay under the observed ones.
import { LRUCache } from 'lru-cache';

const CHANNEL_GAP_MS = 2000;
/** 40 a second, of the 50 that Discord allows a bot on routes other than a token's. */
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

  hasTurn(channelId: string, isByToken: boolean, now: number): boolean {
    if (!isByToken && isAhead(this.#botRouteFreeAt, now)) return false;
    return !isAhead(this.#channelFreeAt.peek(channelId) ?? 0, now);
  }

  takeTurn(channelId: string, isByToken: boolean, now: number): void {
    this.#channelFreeAt.set(channelId, now + CHANNEL_GAP_MS);
    if (isByToken) return;
    this.#botRouteFreeAt = Math.max(Math.min(this.#botRouteFreeAt, now), now - BOT_ROUTE_BURST_MS) + BOT_ROUTE_GAP_MS;
  }
}
