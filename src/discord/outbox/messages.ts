// What jobs use to post a message exactly once, to learn what became of a reply, and to delete a message.
import { createHash } from 'node:crypto';
import { type APIMessage, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { DELETION, type MessageAddress } from '../../db/outbox.ts';
import { withPings } from '../messages/payload.ts';
import { type Api, HISTORY_PAGE, liveToken, ORIGINAL } from '../rest/api.ts';
import { failureOf, isInDoubt, isTokenGone } from '../rest/errors.ts';
import type { Job, JobKind } from './runner.ts';

/** Discord knows a nonce for "a few minutes". After that, posting under it again would make a second message. */
const NONCE_LIFE_MS = 2 * 60_000;
const NONCE_LENGTH = 24;
/** The search for a lost post begins this long before its first try. */
const CLOCK_SLACK_MS = 60_000;
/** Every try under one nonce has arrived by then, or never will. */
const ARRIVAL_MS = 10 * 60_000;
const MOST_PAGES = 10;

export interface Post {
  channelId: string;
  /** Tells the post from the bot's other messages in the channel. */
  isIt(message: APIMessage): boolean;
  /** A message that is known to be an earlier one. */
  previousId?: string;
  /** Set where the post is sent again only to learn its id, and so is not to be made if it is missing. */
  isUnwanted?: boolean;
}

/** `unknown` where the bot may not read the channel's history and something has been written there since. */
async function searchChannel(
  job: Job<unknown>,
  post: Post,
  triedAt: number,
): Promise<APIMessage | 'absent' | 'unknown'> {
  const { api } = job;
  const since = SnowflakeUtil.generate({ timestamp: triedAt - CLOCK_SLACK_MS, increment: 0n });
  let after = String(since);
  for (let page = 0; page < MOST_PAGES; page++) {
    job.spend(1);
    const messages = await api.messagesAfter(post.channelId, after);
    const found = messages.find((message) => message.author.id === api.botId && post.isIt(message));
    if (found) return found;
    const [newest] = messages;
    if (!newest && page === 0) {
      // A history that may not be read looks empty, but the channel still tells its newest message's id.
      job.spend(1);
      const lastId = await api.lastMessageId(post.channelId);
      return !lastId || lastId === post.previousId || BigInt(lastId) < since ? 'absent' : 'unknown';
    }
    if (!newest || messages.length < HISTORY_PAGE || Date.parse(newest.timestamp) > triedAt + ARRIVAL_MS)
      return 'absent';
    after = newest.id;
  }
  return 'unknown';
}

/**
 * Gives the job's message. The try is saved first. A repeat goes under the same nonce while Discord knows it,
 * and after that only if the channel shows that the post is not there. Undefined where the channel does not show that.
 */
export async function postOnce(
  job: Job<unknown>,
  post: Post,
  send: (nonce: string) => Promise<APIMessage>,
): Promise<APIMessage | undefined> {
  const { triedAt, kind, subject, key } = job;
  const isNonceForgotten = triedAt !== null && job.now() - triedAt > NONCE_LIFE_MS;
  if (isNonceForgotten) {
    const found = await searchChannel(job, post, triedAt);
    if (typeof found !== 'string') return found;
    if (found === 'unknown') {
      job.log.warn({ job: kind, subject }, 'A message may be missing: its channel does not show whether it was posted');
      return undefined;
    }
    if (post.isUnwanted) return undefined;
  }
  const isKnownAbsent = triedAt === null || isNonceForgotten;
  if (isKnownAbsent) await job.save({ triedAt: job.now() });
  const nonce = createHash('sha256').update(`${kind} ${subject} ${key}`).digest('hex').slice(0, NONCE_LENGTH);
  try {
    return await send(nonce);
  } catch (error) {
    // A try that Discord plainly refused made no message, so the next one has nothing to look for.
    if (isKnownAbsent && !isInDoubt(error)) await job.save({ triedAt: null });
    throw error;
  }
}

/** So many mentions leave room for a sentence in a message. */
export const MOST_PINGED = 75;

/** `postOnce`, for a message that calls these people. */
export function postPing(
  job: Job<unknown>,
  channelId: string,
  userIds: string[],
  words: string,
): Promise<APIMessage | undefined> {
  const payload = withPings({ body: { content: words } }, userIds);
  const isIt = (message: APIMessage): boolean => message.content === payload.body.content;
  return postOnce(job, { channelId, isIt }, (nonce) => job.api.post(channelId, payload, nonce));
}

/** The data of a job whose key is an interaction's token. It is added before the reply is sent, and removed after. */
export const replySchema = z.object({ tokenAt: z.number() });

/** The message that such a job's reply made. Discord can be asked only while the token lives. */
export async function findReply({
  api,
  now,
  key: token,
  data,
}: Job<z.infer<typeof replySchema>>): Promise<APIMessage | 'absent' | 'deleted' | 'unknown'> {
  if (!liveToken({ token, ...data }, now())) return 'unknown';
  try {
    return await api.getByToken(token);
  } catch (error) {
    const failure = failureOf(error);
    if (failure === 'tryLater') throw error;
    if (failure === 'messageGone') return 'deleted';
    return failure === 'tokenUnused' ? 'absent' : 'unknown';
  }
}

/** By its token while that lives, since that needs no permission. One that is gone already counts as deleted. */
export async function deleteMessage(api: Api, message: MessageAddress, now: number): Promise<void> {
  const token = liveToken(message, now);
  try {
    if (token) await api.deleteByToken(token, ORIGINAL);
    else if (message.messageId) await api.delete(message.channelId, message.messageId);
  } catch (error) {
    const failure = failureOf(error);
    if (token && isTokenGone(failure)) await deleteMessage(api, { ...message, token: null }, now);
    else if (failure !== 'messageGone') throw error;
  }
}

export const deletions: JobKind<Omit<MessageAddress, 'channelId'>> = {
  name: DELETION,
  schema: z.object({ messageId: z.string().nullable(), token: z.string().nullable(), tokenAt: z.number() }),
  perSecond: 15,
  run: async ({ api, subject: channelId, data, now }) => void (await deleteMessage(api, { channelId, ...data }, now())),
};
