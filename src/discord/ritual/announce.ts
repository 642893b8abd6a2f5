// Sends a post exactly once. The try is saved first; a repeat goes under the same nonce while Discord knows it, and
// after that only if the channel shows that the post is not there.

import { createHash } from 'node:crypto';
import type { Post } from '../../db/rituals.ts';
import { lines } from '../../games/words.ts';
import { english, wordsFor } from '../../language/catalogues.ts';
import { haltChannel } from '../../ritual/turning.ts';
import { NONCE_LIFE_MS } from '../connection/api.ts';
import { classify, DrawingError, isRefusal } from '../connection/failures.ts';
import { intentId } from '../messages/custom-id.ts';
import type { Payload } from '../messages/payload.ts';
import { draftOf } from './compose.ts';
import { findLostPost } from './lost-post.ts';
import type { Job } from './parts.ts';
import { markButton } from './views.ts';

const NONCE_LENGTH = 24;

const markOf = (post: Post): string => intentId(markButton(english, post).intent, undefined);

function nonceOf(scope: string, post: Post): string {
  return createHash('sha256')
    .update(`${scope} ${markOf(post)}`)
    .digest('hex')
    .slice(0, NONCE_LENGTH);
}

/** Puts others in the post's place, unless a new day or a moderator has dropped it meanwhile. */
async function replace({ store, scope }: Job, post: Post, others: Post[], messageId?: string): Promise<void> {
  await store.write(() => {
    const posts = store.rituals.get(scope)?.posts.flatMap((each) => (markOf(each) === markOf(post) ? others : [each]));
    store.rituals.change(scope, { posts, ...(messageId && { lastMessageId: messageId }) });
  });
}

async function finish(job: Job, post: Post, messageId?: string): Promise<void> {
  const after = post.tried?.lastPinged;
  await replace(job, post, after ? [{ kind: 'reminders', day: post.day, after }] : [], messageId);
}

function withPings({ body }: Payload, userIds: string[]): Payload {
  const content = lines(userIds.map((id) => `<@${id}>`).join(' '), body.content);
  return { body: { ...body, content, allowed_mentions: { parse: [], users: userIds } } };
}

async function send(job: Job, channelId: string, post: Post): Promise<void> {
  const { store, scope, api } = job;
  const language = store.servers.language(scope);
  const draft = draftOf(job, wordsFor({ language }), post);
  if (!draft) return finish(job, post);
  const tried = { ...post, tried: post.tried ?? { at: job.now(), lastPinged: draft.lastPinged } };
  job.spend(1);
  if (!post.tried) await replace(job, post, [tried]);
  const abilities = { view: true, send: true, embed: true, attach: false };
  const message = await job.present({ language, view: draft.view }, { scope, abilities }, (payload) =>
    api.post(channelId, withPings(payload, draft.pingedIds), nonceOf(scope, post)),
  );
  await finish(job, tried, message.id);
}

async function search(job: Job, channelId: string, post: Post, triedAt: number): Promise<void> {
  const previousId = job.store.rituals.get(job.scope)?.lastMessageId;
  const found = await findLostPost(job, { channelId, triedAt, mark: markOf(post), previousId });
  if (found === 'absent') return replace(job, post, [{ ...post, tried: undefined }]);
  if (found !== 'unknown') return finish(job, post, found.id);
  job.log.warn({ scope: job.scope }, 'An announcement may be missing: its channel does not show whether it was posted');
  await finish(job, post);
}

/** One step towards it. Throws what may pass, and is worth another try. */
export async function announce(job: Job, channelId: string, post: Post): Promise<void> {
  const { store, scope, log } = job;
  const { tried } = post;
  try {
    if (tried && Math.abs(job.now() - tried.at) > NONCE_LIFE_MS) await search(job, channelId, post, tried.at);
    else await send(job, channelId, post);
  } catch (error) {
    if (!isRefusal(error) && !(error instanceof DrawingError)) throw error;
    const failure = classify(error);
    log[failure === 'bug' ? 'error' : 'info']({ scope, error }, 'An announcement was refused');
    if (failure === 'bug' || failure === 'wordsRefused') await finish(job, post);
    else await store.write(() => haltChannel(store, scope, channelId, failure === 'channelGone' ? 'gone' : 'shutOut'));
  }
}
