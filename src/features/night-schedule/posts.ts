// What a scheduled night posts in its channel: an invitation with a count of sign-ups, and a ping for those people.
import type { APIMessage } from 'discord.js';
import { z } from 'zod';
import type { Person } from '../../db/moderation.ts';
import { INVITATION, type Plan, type ScheduledNight, syncEvents, updateInvitation } from '../../db/scheduled-nights.ts';
import type { Store } from '../../db/store.ts';
import { componentsOf, hasControl } from '../../discord/messages/controls.ts';
import { intentId } from '../../discord/messages/custom-id.ts';
import { type Payload, textPayload } from '../../discord/messages/payload.ts';
import { MOST_PINGED, postOnce, postPing } from '../../discord/outbox/messages.ts';
import { type JobKind, RUN_LATER } from '../../discord/outbox/runner.ts';
import { failureOf } from '../../discord/rest/errors.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import { night } from '../../games/night/game.ts';
import type { Button } from '../../games/view.ts';
import { lines, timestamp } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { roundGameIds } from '../../referee/rounds.ts';
import { whyForbidden } from '../../referee/starting.ts';
import type { Forbidden } from '../../referee/verdicts.ts';
import { MINUTE_MS } from '../../runtime/dates.ts';
import { commandButton } from '../pages.ts';

const LOBBY_PING = 'lobbyPing';
const POST = 'post';
/** For an invitation that a setting or a missing permission holds back, since either may change before the night. */
const INVITE_LATER = { againInMs: 5 * MINUTE_MS };
const PING_LATER = { againInMs: 2000 };
/** A row outlives its night by this long, so that its invitation can still be edited. */
const KEPT_MS = DAY_MS;

export function isUpcoming({ status }: ScheduledNight): boolean {
  return status === 'planned' || status === 'invited';
}

/** The settings may have changed since the night was scheduled. */
export function whyNightForbidden(
  store: Store,
  games: readonly Game[],
  scope: string,
  plan: Plan,
): Forbidden | { kind: 'noGames' } | undefined {
  const settings = store.servers.settings(scope);
  const forbidden = whyForbidden(settings, night.id, 'channel', { ...plan, scope });
  return forbidden ?? (roundGameIds(games, settings).length > 0 ? undefined : { kind: 'noGames' });
}

export function invite({ outbox }: Store, nightId: number): void {
  outbox.add({ kind: INVITATION, subject: String(nightId), key: POST, dueAt: 0, data: {} });
}

export function pingSignUps({ outbox, scheduledNights }: Store, nightId: number): void {
  const pings = scheduledNights.assignPings(nightId, MOST_PINGED);
  for (let ping = 0; ping < pings; ping++) {
    outbox.add({ kind: LOBBY_PING, subject: String(nightId), key: String(ping), dueAt: 0, data: {} });
  }
}

export function setSignedUp(store: Store, nightId: number, userId: string, isSignedUp: boolean, now: number): void {
  if (store.scheduledNights.setSignedUp(nightId, userId, isSignedUp)) updateInvitation(store.outbox, nightId, now);
}

export function dropSignUps(store: Store, { scope, userId }: Person, now: number): void {
  for (const { id } of store.scheduledNights.upcoming(scope)) setSignedUp(store, id, userId, false, now);
}

export function callOff(
  store: Store,
  { id, scope }: ScheduledNight,
  status: 'cancelled' | 'skipped',
  now: number,
): void {
  store.scheduledNights.change(id, { status, dueAt: now + KEPT_MS });
  updateInvitation(store.outbox, id, now);
  syncEvents(store.outbox, scope);
}

/** A weekly night ends with it, since next week's is added only when this one's time comes. */
export function cancelNight(store: Store, nightId: number, now: number): void {
  const scheduled = store.scheduledNights.get(nightId);
  if (scheduled && isUpcoming(scheduled)) callOff(store, scheduled, 'cancelled', now);
}

/** The next night of a weekly one whose own time has come, unless that has been cancelled. */
export function laterWeekOf({ scheduledNights }: Store, { scope, plan }: ScheduledNight): ScheduledNight | undefined {
  const seriesOf = ({ channelId, zone, day, minute, isWeekly }: Plan): string =>
    [channelId, zone, day % 7, minute, isWeekly].join();
  if (!plan.isWeekly) return undefined;
  return scheduledNights
    .upcoming(scope)
    .find((other) => other.plan.day > plan.day && seriesOf(other.plan) === seriesOf(plan));
}

export function signUpButton(t: Catalogue, nightId: number): Button {
  return commandButton('night', ['in', String(nightId)], { label: t.schedule.inButton(), style: 'success' });
}

export function signOutButton(t: Catalogue, nightId: number): Button {
  return commandButton('night', ['out', String(nightId)], { label: t.schedule.outButton() });
}

export function describePlan(t: Catalogue, { rounds, teams, isWeekly }: Plan): string {
  const parts = [
    t.schedule.rounds({ rounds }),
    teams > 0 && t.schedule.teams({ teams }),
    isWeekly && t.schedule.weekly(),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** It is plain text, so that it needs no permission but to post. */
function invitationOf(store: Store, t: Catalogue, scheduled: ScheduledNight): Payload {
  const { id, status, startsAt, plan } = scheduled;
  const heading = t.schedule.heading({ time: timestamp(startsAt, 'F') });
  if (status !== 'planned' && status !== 'invited') {
    const isOnlyThisWeek = status !== 'opened' && laterWeekOf(store, scheduled) !== undefined;
    return textPayload(lines(heading, t.schedule.closed[status](), isOnlyThisWeek && t.schedule.closed.otherWeeks()));
  }
  const count = t.schedule.signedUp({ count: store.scheduledNights.signUpCount(id) });
  const { body } = textPayload(lines(heading, describePlan(t, plan), count, `-# ${t.schedule.promise()}`));
  return { body: { ...body, components: componentsOf([[signUpButton(t, id), signOutButton(t, id)]], undefined) } };
}

/** Where an invitation is refused a lobby would be too, so that channel's nights are no events until the bot can post. */
export function noteShutOut(
  { scheduledNights, outbox }: Store,
  scope: string,
  channelId: string,
  isShutOut: boolean,
): void {
  for (const { id, plan } of scheduledNights.standing(scope)) {
    if (plan.channelId !== channelId || (plan.isShutOut ?? false) === isShutOut) continue;
    scheduledNights.change(id, { plan: { ...plan, isShutOut } });
    syncEvents(outbox, scope);
  }
}

export const invitations = (games: readonly Game[]): JobKind => ({
  name: INVITATION,
  schema: z.unknown(),
  perSecond: 5,
  isInOrder: true,
  async run(job) {
    const { store, api, key, triedAt } = job;
    const scheduled = store.scheduledNights.get(Number(job.subject));
    if (!scheduled) return undefined;
    if (store.servers.isRemoved(scheduled.scope)) return RUN_LATER;
    const {
      id,
      invitationId,
      plan: { channelId },
    } = scheduled;
    const t = store.servers.words(scheduled.scope);
    const payload = invitationOf(store, t, scheduled);
    if (key !== POST) return void (invitationId && (await api.edit(channelId, invitationId, payload)));
    const isUnwanted = !isUpcoming(scheduled);
    // After a restore, the ledger may know of an invitation whose job is in the backup.
    if (invitationId || (isUnwanted && triedAt === null)) return undefined;
    if (!isUnwanted && whyNightForbidden(store, games, scheduled.scope, scheduled.plan)) return INVITE_LATER;
    const mark = intentId(signUpButton(t, id).intent, undefined);
    const post = { channelId, isUnwanted, isIt: (message: APIMessage) => hasControl(message, mark) };
    try {
      const message = await postOnce(job, post, (nonce) => api.post(channelId, payload, nonce));
      return {
        whenDone() {
          store.scheduledNights.change(id, { invitationId: message?.id ?? null });
          noteShutOut(store, scheduled.scope, channelId, false);
        },
      };
    } catch (error) {
      if (isUnwanted || !['noAccess', 'noPermission'].includes(failureOf(error))) throw error;
      await store.write(() => noteShutOut(store, scheduled.scope, channelId, true));
      return INVITE_LATER;
    }
  },
  whenRefused({ store, subject, now }, failure) {
    if (failure === 'channelGone') cancelNight(store, Number(subject), now());
  },
});

export const lobbyPings: JobKind = {
  name: LOBBY_PING,
  schema: z.unknown(),
  perSecond: 5,
  isInOrder: true,
  async run(job) {
    const { store } = job;
    const scheduled = store.scheduledNights.get(Number(job.subject));
    const userIds = store.scheduledNights.pingedBy(Number(job.subject), Number(job.key));
    const isOn = scheduled && store.sessions.get(scheduled.sessionId ?? 0)?.endedAt === null;
    if (!isOn || userIds.length === 0) return undefined;
    // Where Discord refuses the lobby it would refuse the ping too, and the lobby may yet be shown.
    if (!store.boards.get(scheduled.sessionId ?? 0).messageId) return PING_LATER;
    await postPing(job, scheduled.plan.channelId, userIds, store.servers.words(scheduled.scope).schedule.ping());
    return undefined;
  },
};
