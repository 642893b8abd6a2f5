// Whether a post whose answer never came is in the channel, once Discord has forgotten its nonce.
import { type APIMessage, SnowflakeUtil } from 'discord.js';
import { HISTORY_PAGE } from '../connection/api.ts';
import { hasControl } from '../messages/controls.ts';
import type { Job } from './parts.ts';

/** This machine's clock and Discord's may differ. */
const CLOCK_SLACK_MS = 60_000;
/** Every try under one nonce has landed by then, or never will. */
const LANDING_MS = 10 * 60_000;
const MAX_PAGES = 10;

export interface LostPost {
  channelId: string;
  triedAt: number;
  /** The id of a button that only it has. */
  mark: string;
  /** The announcement before it. */
  previousId: string | undefined;
}

/** `unknown` where the bot may not read the channel's history and something has been written there since. */
export async function findLostPost({ api, spend }: Job, lost: LostPost): Promise<APIMessage | 'absent' | 'unknown'> {
  const since = SnowflakeUtil.generate({ timestamp: lost.triedAt - CLOCK_SLACK_MS, increment: 0n });
  let after = String(since);
  for (let page = 0; page < MAX_PAGES; page++) {
    spend(1);
    const messages = await api.messagesAfter(lost.channelId, after);
    const found = messages.find((message) => hasControl(message, lost.mark));
    if (found) return found;
    const [newest] = messages;
    if (!newest && page === 0) {
      // A history that may not be read looks empty, but the channel still tells its newest message's id.
      spend(1);
      const lastId = await api.lastMessageId(lost.channelId);
      return !lastId || lastId === lost.previousId || BigInt(lastId) < since ? 'absent' : 'unknown';
    }
    if (!newest || messages.length < HISTORY_PAGE) return 'absent';
    if (Date.parse(newest.timestamp) > lost.triedAt + LANDING_MS) return 'absent';
    after = newest.id;
  }
  return 'unknown';
}
