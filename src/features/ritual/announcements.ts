// The outbox's job for each of the ritual's posts.
import type { APIMessage } from 'discord.js';
import type { Span } from '../../db/hall-of-champions.ts';
import { ANNOUNCEMENT, type ChannelTrouble } from '../../db/rituals.ts';
import type { Store } from '../../db/store.ts';
import { hasControl } from '../../discord/messages/controls.ts';
import { intentId } from '../../discord/messages/custom-id.ts';
import { type Payload, withPings } from '../../discord/messages/payload.ts';
import type { Present } from '../../discord/messages/present.ts';
import { postOnce } from '../../discord/outbox/messages.ts';
import { type Job, type JobKind, RUN_LATER } from '../../discord/outbox/runner.ts';
import type { Game } from '../../games/game.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import { morningOf } from '../rankings/days.ts';
import type { RankedStanding } from '../rankings/ranks.ts';
import { contendersOf, newestTitles } from '../seasons/champions.ts';
import { identifyingButtons, isDailyOn, type Post, postSchema, spanOf, viewOf } from './views.ts';

/** Someone is reminded on so many mornings after the day on which they asked or last played. */
export const MORNINGS_REMINDED = 4;

/** A day's recap pings those who have asked or played since the day that this gives. */
export function remindedSince(recapDay: number): number {
  return recapDay + 1 - MORNINGS_REMINDED;
}

/** Mentions count towards a message's 2,000 characters, as does a recap where embeds are forbidden. */
const MAX_PINGS = { podium: 0, season: 0, recap: 25, reminders: 75 };
const NOT_YET_MS = 1000;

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

/**
 * Who may be announced as champion, in groups, with whoever has the title first. Undefined after a reset, when the
 * standings hold only the daily hunts that were finished later, which make no podium.
 */
function candidatesOf({ store, subject: scope, data, now }: Job<Post>, span: Span): RankedStanding[][] | undefined {
  const groups = contendersOf(store, scope, span, data.day, now());
  const titles = newestTitles(store, scope, span, now()).filter(({ firstDay }) => firstDay === data.day);
  const hasTitle = ({ userId, score }: RankedStanding): boolean =>
    titles.some((title) => title.userId === userId && title.points === score);
  const holders = groups.flat().filter(hasTitle);
  if (holders.length < titles.length) return undefined;
  return [holders, ...groups.map((tied) => tied.filter((each) => !hasTitle(each)))];
}

/** Discord tells only privileged bots when someone leaves, so each candidate is asked after in turn. */
async function championsAmong(
  { api, subject: scope, spend }: Job<Post>,
  candidates: RankedStanding[][],
): Promise<RankedStanding[]> {
  for (const tied of candidates) {
    const present: RankedStanding[] = [];
    spend(tied.length);
    for (const each of tied) if (!(await api.hasLeft(scope, each.userId))) present.push(each);
    if (present.length > 0) return present;
  }
  return [];
}

/** Whom the post pings, and the last of them if more people wait for a ping. Whoever has left the server is dropped. */
async function pingsOf({
  store,
  api,
  subject: scope,
  data: post,
  now,
  spend,
}: Job<Post>): Promise<{ userIds: string[]; last?: string }> {
  const room = MAX_PINGS[post.kind];
  const waiting = store.reminders.page(scope, remindedSince(post.day), post.after ?? '', room + 1);
  const userIds: string[] = [];
  for (const { userId, activeDay } of waiting.slice(0, room)) {
    if (store.moderation.barOn(scope, userId, now())) continue;
    // Asking after everyone would take a large server minutes, and those who played yesterday were there then.
    const mayHaveLeft = activeDay < post.day;
    if (mayHaveLeft) spend(1);
    if (mayHaveLeft && (await api.hasLeft(scope, userId)))
      await store.write(() => store.reminders.remove(scope, userId));
    else userIds.push(userId);
  }
  return { userIds, last: waiting.length > room ? waiting[room - 1]?.userId : undefined };
}

export function announcements(games: readonly Game[], referee: Referee, present: Present): JobKind<Post> {
  return {
    name: ANNOUNCEMENT,
    schema: postSchema,
    perSecond: 10,
    isInOrder: true,
    async run(job) {
      const { store, api, subject: scope, data: post } = job;
      const { channelId, day = 0, lastMessageId: previousId } = store.rituals.get(scope) ?? {};
      if (!channelId) return undefined;
      if (store.servers.isRemoved(scope)) return RUN_LATER;
      // Nothing is posted between midnight and the server's morning, which may drop this post.
      const today = store.servers.calendar(scope).dayAt(job.now());
      if (today > day) return { againInMs: Math.max(NOT_YET_MS, morningOf(store, scope, today) - job.now()) };
      if (post.kind === 'season' && store.results.creditedUpTo() !== undefined) return { againInMs: NOT_YET_MS };
      const language = store.servers.language(scope);
      const t = wordsFor({ language });
      const span = spanOf(post);
      const candidates = span ? candidatesOf(job, span) : [];
      if (!candidates) return undefined;
      const champions = await championsAmong(job, candidates);
      const pings = isDailyOn(store, games, scope) ? await pingsOf(job) : { userIds: [] };
      const hasPings = pings.userIds.length > 0 || pings.last !== undefined;
      const view = viewOf({ store, referee, games, scope, champions, hasPings }, t, post);
      if (!view) return undefined;
      if (job.triedAt === null) job.data = { ...post, lastPinged: pings.last };

      const marks = identifyingButtons(t, post).map(({ intent }) => intentId(intent, undefined));
      const sendBy = (embed: boolean, send: (payload: Payload) => Promise<APIMessage>): Promise<APIMessage> =>
        present({ language, view }, { scope, abilities: { view: true, send: true, embed, attach: false } }, (payload) =>
          send(withPings(payload, pings.userIds)),
        );
      const message = await postOnce(
        job,
        { channelId, previousId, isIt: (each) => marks.some((mark) => hasControl(each, mark)) },
        (nonce) => sendBy(true, (payload) => api.post(channelId, payload, nonce)),
      );
      // Without Embed Links, Discord may take a message and leave its embed out.
      if (message?.embeds.length === 0 && !message.content.includes(view(false).title))
        await sendBy(false, (payload) => api.edit(channelId, message.id, payload));
      return {
        whenDone() {
          const after = job.data.lastPinged;
          if (message) store.rituals.change(scope, { lastMessageId: message.id });
          // Someone may have deleted their data while the post was on its way.
          const areStored = champions.every(({ userId }) => store.players.name(scope, userId) !== undefined);
          if (span && champions.length > 0 && areStored)
            store.hallOfChampions.enter({ scope, kind: span, firstDay: post.day }, champions);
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
