// Tells when chat has pushed a message up a phone's screen. Of other people's messages it reads only the id and the
// channel, and keeps the last few in memory.
import type { APIMessage } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Session } from '../../referee/session.ts';

/** After this many, a board's buttons are halfway up a phone's screen, and they are gone a few lines later. */
export const BURYING_LINES = 4;
/**
 * For a board whose players are on their pads, since each repost pushes those off the screen. After this many, its
 * buttons are at the top of the screen.
 */
export const BURYING_LINES_ABOVE_PADS = 7;
/** A pad fills the screen, so its picture is cut sooner. It must also move before a board comes down below it. */
export const PAD_BURYING_LINES = 2;
/** A message of the bot's with more text than this is as tall as a board. */
const TALL_TEXT_LENGTH = 400;

interface Recent {
  /** Of the newest messages that are not tall, oldest first. */
  lineIds: bigint[];
  tallId: bigint;
}

export type ChatMessage = Pick<APIMessage, 'id' | 'channel_id' | 'author' | 'content' | 'embeds'>;

export class Chat {
  readonly #recent = new LRUCache<string, Recent>({ max: 10_000 });
  readonly #botId: string;

  constructor(botId: string) {
    this.#botId = botId;
  }

  /** Returns whether it is a tall message of the bot's own. Discord hides how tall anyone else's is. */
  note({ id, channel_id: channelId, author, content, embeds }: ChatMessage): boolean {
    const { lineIds = [], tallId = 0n } = this.#recent.get(channelId) ?? {};
    const isTall = author.id === this.#botId && (embeds.length > 0 || content.length > TALL_TEXT_LENGTH);
    const recent = isTall
      ? { lineIds, tallId: BigInt(id) }
      : { lineIds: [...lineIds, BigInt(id)].slice(-BURYING_LINES_ABOVE_PADS), tallId };
    this.#recent.set(channelId, recent);
    return isTall;
  }

  /**
   * Other boards do not count here, or two games in a channel would keep jumping over each other. With no `session`, it
   * says whether any game's board would be buried.
   */
  buriesBoard(channelId: string, messageId: string, session?: Pick<Session, 'game' | 'state'>): boolean {
    const lines = session?.game.isPlayedOnPads?.(session.state) ? BURYING_LINES_ABOVE_PADS : BURYING_LINES;
    return this.#linesBelow(channelId, messageId) >= lines;
  }

  buriesPad(channelId: string, messageId: string): boolean {
    const isUnderBoard = (this.#recent.peek(channelId)?.tallId ?? 0n) > BigInt(messageId);
    return isUnderBoard || this.#linesBelow(channelId, messageId) >= PAD_BURYING_LINES;
  }

  #linesBelow(channelId: string, messageId: string): number {
    return this.#recent.peek(channelId)?.lineIds.filter((id) => id > BigInt(messageId)).length ?? 0;
  }
}
