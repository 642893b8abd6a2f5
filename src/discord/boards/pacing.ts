// Spaces out the writes that nobody pressed for. Discord publishes no limits per route; these stay under the observed ones.
import { LRUCache } from 'lru-cache';

const CHANNEL_GAP_MS = 2000;
/** 40 a second by the bot's token, which leaves some of the global limit for everything else. */
const BOT_ROUTE_GAP_MS = 25;
const BOT_ROUTE_BURST_MS = 100;
export const LONGEST_COOLDOWN_MS = 60_000;

/** Whether a time is still to come. One further off than any cooldown was set before the clock was corrected. */
export function isAhead(time: number, now: number): boolean {
  return time > now && time - now <= LONGEST_COOLDOWN_MS;
}

/** Whoever asks first gets the slot, so boards are to ask in the order in which they began to wait. */
export class Pacing {
  readonly #channelFreeAt = new LRUCache<string, number>({ max: 10_000 });
  #botRouteFreeAt = 0;

  isBotRouteFree(now: number): boolean {
    return !isAhead(this.#botRouteFreeAt, now);
  }

  hasSendSlot(channelId: string, isByToken: boolean, now: number): boolean {
    if (!isByToken && !this.isBotRouteFree(now)) return false;
    return !isAhead(this.#channelFreeAt.peek(channelId) ?? 0, now);
  }

  takeSendSlot(channelId: string, isByToken: boolean, now: number): void {
    this.#channelFreeAt.set(channelId, now + CHANNEL_GAP_MS);
    if (isByToken) return;
    this.#botRouteFreeAt = Math.max(Math.min(this.#botRouteFreeAt, now), now - BOT_ROUTE_BURST_MS) + BOT_ROUTE_GAP_MS;
  }
}
