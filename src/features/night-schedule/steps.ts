// The life of a scheduled night: its invitation a day before, its lobby ten minutes before, and next week's night. Each
// step is one transaction, which also adds the outbox's jobs, so a kill neither loses nor repeats one.

import { type Plan, type ScheduledNight, syncEvents, updateInvitation } from '../../db/scheduled-nights.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { night } from '../../games/night/game.ts';
import { givesWay, startsAt as lobbyEndOf } from '../../games/night/rules/play.ts';
import type { NightTypes } from '../../games/night/rules/state.ts';
import { momentIn } from '../../games/time-zones.ts';
import type { Referee } from '../../referee/referee.ts';
import { isLive } from '../../referee/session.ts';
import { MINUTE_MS } from '../../runtime/dates.ts';
import { callOff, cancelNight, invite, isUpcoming, noteShutOut, pingSignUps } from './posts.ts';

export const LOBBY_MS = 10 * MINUTE_MS;
/** A lobby that opens late still stays open this long. */
const SHORTEST_LOBBY_MS = 2 * MINUTE_MS;
/** A night that has not begun this long after its time is skipped. */
const LATEST_START_MS = 30 * MINUTE_MS;
/** How often a lobby that could not open, or one that is open, is looked at again. */
const LOOK_AGAIN_MS = 10_000;
/** A lobby that would start this little late is left alone. */
const SLACK_MS = 5000;
const NIGHTS_A_BATCH = 10;
/** Nobody hosts a scheduled night. */
const NO_HOST = { id: 'schedule', name: '' };

export function startOf({ zone, day, minute }: Pick<Plan, 'zone' | 'day' | 'minute'>): number {
  return momentIn(zone, day, minute);
}

/** Whether the plan has a night at that moment, in its first week or a later one. */
export function fallsOn(plan: Plan, moment: number): boolean {
  const weeks = plan.isWeekly ? Math.max(0, Math.round((moment - startOf(plan)) / (7 * DAY_MS))) : 0;
  return startOf({ ...plan, day: plan.day + 7 * weeks }) === moment;
}

/** Call it in a transaction. */
export function scheduleNight(store: Store, scope: string, plan: Plan): number {
  const startsAt = startOf(plan);
  store.servers.register(scope);
  syncEvents(store.outbox, scope);
  return store.scheduledNights.add({ scope, plan, startsAt, dueAt: startsAt - DAY_MS });
}

/** The date moves on by weeks and the time of day stays, so the night keeps its hour when the clocks change. */
function scheduleNextWeek(store: Store, { scope, plan }: ScheduledNight, now: number): void {
  if (!plan.isWeekly) return;
  let day = plan.day + 7;
  while (startOf({ ...plan, day }) + LATEST_START_MS < now) day += 7;
  scheduleNight(store, scope, { ...plan, day });
}

function lobbyLengthOf({ startsAt }: ScheduledNight, now: number): number {
  return Math.max(startsAt - now, SHORTEST_LOBBY_MS);
}

/**
 * Gives the lobby's id. It is `later` while the server has removed the bot, the settings forbid the night, or the
 * channel's night is in a round or does not give way.
 */
function openLobby(store: Store, referee: Referee, { scope, plan }: ScheduledNight, lobbyMs: number): number | 'later' {
  if (store.servers.isRemoved(scope)) return 'later';
  const { channelId, parentChannelId, rounds, teams } = plan;
  const place = { scope, channelId, parentChannelId };
  const request = { game: night, options: { rounds, teams, lobbyMs }, place, host: NO_HOST };
  let verdict = referee.start(request);
  if (verdict.kind === 'taken') {
    const { id, state } = verdict.session;
    const mayReplace = state.hasBegun
      ? givesWay(state) && state.stage.is === 'countdown'
      : state.openedBy !== 'schedule';
    if (!mayReplace) return 'later';
    // It is unranked, or an organiser who leads it could win by scheduling another.
    verdict = referee.start({ ...request, replacesId: id });
  }
  return verdict.kind === 'played' ? verdict.session.id : 'later';
}

function open(store: Store, referee: Referee, scheduled: ScheduledNight, now: number): void {
  const { id, startsAt } = scheduled;
  const isInTime = now <= startsAt + LATEST_START_MS;
  const sessionId = isInTime ? openLobby(store, referee, scheduled, lobbyLengthOf(scheduled, now)) : undefined;
  if (sessionId === 'later') {
    store.scheduledNights.change(id, { dueAt: now + LOOK_AGAIN_MS });
    return;
  }
  if (sessionId === undefined) {
    callOff(store, scheduled, 'skipped', now);
  } else {
    store.scheduledNights.change(id, { status: 'opened', sessionId, dueAt: now + LOOK_AGAIN_MS });
    pingSignUps(store, id);
    updateInvitation(store.outbox, id, now);
  }
  scheduleNextWeek(store, scheduled, now);
}

/** A lobby's clock stands still while the bot is down, so this holds its start to the calendar's time. */
function watchLobby(store: Store, referee: Referee, scheduled: ScheduledNight, now: number): void {
  const { id, startsAt } = scheduled;
  const lobby = referee.get<NightTypes>(scheduled.sessionId ?? 0);
  if (lobby && store.boards.get(lobby.id).messageId) noteShutOut(store, scheduled.scope, lobby.channelId, false);
  const latestAt = startsAt + LATEST_START_MS;
  const leftMs = lobby ? (lobbyEndOf(lobby.state) ?? 0) - referee.viewContext(lobby).now : 0;
  const inMs = Math.min(leftMs, lobbyLengthOf(scheduled, now));
  if (!lobby || lobby.state.hasBegun) {
    if (now < latestAt) store.scheduledNights.change(id, { dueAt: latestAt });
    else store.scheduledNights.remove(id);
  } else if (!isLive(lobby)) {
    callOff(store, scheduled, 'cancelled', now);
  } else if (now + inMs > latestAt + SHORTEST_LOBBY_MS + SLACK_MS) {
    referee.close(lobby.id, 'stopped');
    callOff(store, scheduled, 'skipped', now);
  } else {
    if (leftMs > inMs + SLACK_MS)
      referee.act<NightTypes>({ sessionId: lobby.id, player: NO_HOST, action: { do: 'startBy', inMs } });
    store.scheduledNights.change(id, { dueAt: now + LOOK_AGAIN_MS });
  }
}

function announce(store: Store, { id, startsAt }: ScheduledNight): void {
  store.scheduledNights.change(id, { status: 'invited', dueAt: startsAt - LOBBY_MS });
  invite(store, id);
}

function takeStep(store: Store, referee: Referee, scheduled: ScheduledNight, now: number): void {
  const { id, status, startsAt } = scheduled;
  if (status === 'planned' && now < startsAt - LOBBY_MS) announce(store, scheduled);
  else if (isUpcoming(scheduled)) open(store, referee, scheduled, now);
  else if (status === 'opened') watchLobby(store, referee, scheduled, now);
  else store.scheduledNights.remove(id);
}

/** Takes the next step of some of the nights that are due, and says whether more are waiting. */
export function runSchedule(store: Store, referee: Referee): boolean {
  const now = referee.now();
  const due = store.scheduledNights.due(now, NIGHTS_A_BATCH);
  for (const scheduled of due) store.transaction(() => takeStep(store, referee, scheduled, now));
  return due.length === NIGHTS_A_BATCH;
}

export function cancelNightsIn(
  store: Store,
  scope: string,
  isGone: (place: Pick<Plan, 'channelId' | 'parentChannelId'>) => boolean,
  now: number,
): void {
  const nights = store.scheduledNights.upcoming(scope).filter(({ plan }) => isGone(plan));
  for (const { id } of nights) store.transaction(() => cancelNight(store, id, now));
}
