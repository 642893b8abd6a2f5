// Which way to a board is open, and when. Discord publishes no limits per route; these stay under the observed ones.
import { SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Session } from '../../referee/session.ts';
import type { Board } from './board-book.ts';

export type Route =
  | { by: 'token'; token: string }
  /** An edit by the token of an unconfirmed reply, which tells whether that made a message. */
  | { by: 'search'; token: string }
  | { by: 'channel'; messageId: string }
  | { by: 'post' };

/** A token lives 15 minutes. */
const TOKEN_LIFE_MS = 14 * 60_000;
/** Discord rations edits of older messages. */
const OLD_BOARD_MS = 60 * 60_000;
const JUST_ENDED_MS = 60_000;
const CHANNEL_GAP_MS = 2000;
/** 40 a second, of the 50 that Discord allows a bot on routes other than a token's. */
const BOT_ROUTE_GAP_MS = 25;
const BOT_ROUTE_BURST_MS = 100;

export function liveToken(board: Pick<Board, 'token' | 'tokenAt'>, now: number): string | null {
  return now - board.tokenAt < TOKEN_LIFE_MS ? board.token : null;
}

export function chooseRoute(board: Board, session: Session, now: number): Route | undefined {
  const { messageId, abilities } = board;
  const [reply] = board.unconfirmed.replies;
  if (reply) return { by: 'search', token: reply.token };
  // A pause or an expiry is not worth a new message in a channel that has moved on.
  const isNews =
    session.endedAt === null
      ? session.status === 'running'
      : session.closeReason === null && now - session.endedAt < JUST_ENDED_MS;
  const wantsPost =
    messageId === null ||
    board.unconfirmed.nonce !== null ||
    now - SnowflakeUtil.timestampFrom(messageId) > OLD_BOARD_MS;
  if (wantsPost && isNews && abilities.view && abilities.send) return { by: 'post' };
  if (messageId === null) return undefined;
  const token = liveToken(board, now);
  if (token) return { by: 'token', token };
  return abilities.view ? { by: 'channel', messageId } : undefined;
}

/** Spaces out the writes that nobody pressed for. */
export class Pace {
  readonly #channelFreeAt = new LRUCache<string, number>({ max: 10_000 });
  #botRouteFreeAt = 0;

  /** Takes a turn and gives 0, or gives the time at which to ask again. */
  claim(channelId: string, route: Route, now: number): number {
    const channelFreeAt = this.#channelFreeAt.get(channelId) ?? 0;
    if (isAhead(channelFreeAt, now)) return channelFreeAt;
    if (!('token' in route)) {
      if (isAhead(this.#botRouteFreeAt, now)) return this.#botRouteFreeAt;
      this.#botRouteFreeAt = Math.max(Math.min(this.#botRouteFreeAt, now), now - BOT_ROUTE_BURST_MS) + BOT_ROUTE_GAP_MS;
    }
    this.#channelFreeAt.set(channelId, now + CHANNEL_GAP_MS);
    return 0;
  }
}

export const LONGEST_REST_MS = 60_000;

/** Whether a time is still to come. One further off than any rest means that the clock was set back, and is over. */
export function isAhead(time: number, now: number): boolean {
  return time > now && time - now <= LONGEST_REST_MS;
}
