// The outbox's job for each of the ritual's posts.
import { ANNOUNCEMENT, type ChannelTrouble } from '../../db/rituals.ts';
import type { Store } from '../../db/store.ts';
import { hasControl } from '../../discord/messages/controls.ts';
import { intentId } from '../../discord/messages/custom-id.ts';
import { type Payload, viewPayload } from '../../discord/messages/payload.ts';
import type { Present } from '../../discord/messages/present.ts';
import { postOnce } from '../../discord/outbox/messages.ts';
import type { Job, JobKind } from '../../discord/outbox/runner.ts';
import { lostItsEmbed } from '../../discord/rest/api.ts';
import type { Game } from '../../games/game.ts';
import { lines } from '../../games/words.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { RankedStanding } from '../rankings/ranks.ts';
import { contendersOf, draftOf, markButton, type Post, postSchema } from './views.ts';

export function announce({ outbox }: Store, scope: string, post: Post): void {
  const key = [post.kind, post.day, ...(post.after ? [post.after] : [])].join(' ');
  outbox.add({ kind: ANNOUNCEMENT, subject: scope, key, dueAt: 0, data: post });
}

export function dropAnnouncements(
  { outbox }: Store,
  scope: string,
  isKept?: (post: Post, wasTried: boolean) => boolean,
): void {
  for (const job of outbox.about(ANNOUNCEMENT, scope)) {
    if (!isKept?.(postSchema.parse(job.data), job.triedAt !== null)) outbox.remove(job);
  }
}

/** A post that may already be in the old channel is not sent to the new one too. */
export function setChannel(store: Store, scope: string, channelId: string | undefined): void {
  dropAnnouncements(store, scope, (_post, wasTried) => channelId !== undefined && !wasTried);
  // One may be on its way to the old channel, whose refusal must not count against the new.
  for (const { id } of store.outbox.about(ANNOUNCEMENT, scope)) store.outbox.wake(id);
  store.rituals.change(scope, { channelId, channelTrouble: undefined });
}

export function haltChannel(store: Store, scope: string, channelTrouble: ChannelTrouble): void {
  dropAnnouncements(store, scope);
  store.rituals.change(scope, { channelTrouble, ...(channelTrouble === 'gone' && { channelId: undefined }) });
}

function withPings({ body }: Payload, userIds: string[]): Payload {
  const content = lines(userIds.map((id) => `<@${id}>`).join(' '), body.content);
  return { body: { ...body, content, allowed_mentions: { parse: [], users: userIds } } };
}

/** Discord tells only privileged bots when someone leaves, so each contender is asked after in turn. */
async function championsOf({ store, api, subject: scope, data, now, spend }: Job<Post>): Promise<RankedStanding[]> {
  for (const tied of contendersOf(store, scope, data.day, now())) {
    const present: RankedStanding[] = [];
    spend(tied.length);
    for (const each of tied) if (!(await api.hasLeft(scope, each.userId))) present.push(each);
    if (present.length > 0) return present;
  }
  return [];
}

export function announcements(games: readonly Game[], present: Present): JobKind<Post> {
  return {
    name: ANNOUNCEMENT,
    schema: postSchema,
    perSecond: 10,
    isInOrder: true,
    async run(job) {
      const { store, api, subject: scope, data: post } = job;
      const { channelId, day = 0, lastMessageId: previousId } = store.rituals.get(scope) ?? {};
      if (!channelId) return undefined;
      // The server's new day is about to begin, which may drop this post.
      if (store.servers.calendar(scope).dayAt(job.now()) > day) return { againInMs: 1000 };
      const language = store.servers.language(scope);
      const t = wordsFor({ language });
      const champions = post.kind === 'podium' ? await championsOf(job) : [];
      const draft = draftOf({ store, games, scope, champions }, t, post);
      if (!draft) return undefined;
      if (job.triedAt === null) job.data = { ...post, lastPinged: draft.lastPinged };

      const mark = intentId(markButton(t, post).intent, undefined);
      const audience = { scope, abilities: { view: true, send: true, embed: true, attach: false } };
      const messageId = await postOnce(
        job,
        { channelId, previousId, isIt: (message) => hasControl(message, mark) },
        (nonce) =>
          present({ language, view: draft.view }, audience, async (payload) => {
            const message = await api.post(channelId, withPings(payload, draft.pingedIds), nonce);
            if (!lostItsEmbed(payload, message)) return message;
            const plain = viewPayload(draft.view(false), undefined, 'bare', t);
            return api.edit(channelId, message.id, withPings(plain, draft.pingedIds));
          }),
      );
      return {
        whenDone() {
          const after = job.data.lastPinged;
          if (messageId) store.rituals.change(scope, { lastMessageId: messageId });
          if (after) announce(store, scope, { kind: 'reminders', day: post.day, after });
        },
      };
    },
    whenRefused({ store, subject: scope }, failure) {
      if (failure === 'wordsRefused' || failure === 'messageGone') return;
      haltChannel(store, scope, failure === 'channelGone' ? 'gone' : 'shutOut');
    },
  };
}
