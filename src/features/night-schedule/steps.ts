// The life of a scheduled night: its invitation a day before, its lobby ten minutes before, and next week's night. Each
// step is one transaction, which also adds the outbox's jobs, so a kill neither loses nor repeats one.

import type { Plan, ScheduledNight } from '../../db/scheduled-nights.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { night } from '../../games/night/game.ts';
import { givesWay } from '../../games/night/rules/play.ts';
import type { NightTypes } from '../../games/night/rules/state.ts';
import { momentIn } from '../../games/time-zones.ts';
import type { Referee } from '../../referee/referee.ts';
import { MINUTE_MS } from '../../runtime/dates.ts';
import { syncEvents } from './events.ts';
import { cancelNight, invite, pingSignUps, updateInvitation } from './posts.ts';

export const LOBBY_MS = 10 * MINUTE_MS;
/** A lobby that opens late still stays open this long. */
const SHORTEST_LOBBY_MS = 2 * MINUTE_MS;
/** A night that has not begun this long after its time is skipped. */
export const LATEST_START_MS = 30 * MINUTE_MS;
const CHANNEL_BUSY_RETRY_MS = 10_000;
/** A row outlives its night by this long, so that its invitation can still be edited. */
const KEPT_MS = DAY_MS;
const NIGHTS_A_BATCH = 10;
/** Nobody hosts a scheduled night. */
const NO_HOST = { id: 'schedule', name: '' };

export function startOf({ zone, day, minute }: Pick<Plan, 'zone' | 'day' | 'minute'>): number {
  return momentIn(zone, day, minute);
}

/** Call it in a transaction. */
export function scheduleNight(store: Store, scope: string, plan: Plan): number {
  const startsAt = startOf(plan);
  store.servers.register(scope);
  syncEvents(store, scope);
  return store.scheduledNights.add({ scope, plan, startsAt, dueAt: startsAt - DAY_MS });
}

/** The date moves on by weeks and the time of day stays, so the night keeps its hour when the clocks change. */
function scheduleNextWeek(store: Store, { scope, plan }: ScheduledNight, now: number): void {
  if (!plan.isWeekly) return;
  let day = plan.day + 7;
  while (startOf({ ...plan, day }) + LATEST_START_MS < now) day += 7;
  scheduleNight(store, scope, { ...plan, day });
}

/** `busy` while a night that does not give way is on in the channel, and undefined where none can be started. */
function openLobby(referee: Referee, { scope, plan }: ScheduledNight, lobbyMs: number): number | 'busy' | undefined {
  const { channelId, parentChannelId, rounds, teams } = plan;
  const place = { scope, channelId, parentChannelId };
  const request = { game: night, options: { rounds, teams, lobbyMs }, place, host: NO_HOST };
  let verdict = referee.start(request);
  if (verdict.kind === 'taken') {
    const { id, state } = verdict.session;
    const isIdleLobby = !state.hasBegun && state.openedBy !== 'schedule';
    if (!givesWay(state) && !isIdleLobby) return 'busy';
    verdict = referee.start({ ...request, replaces: { sessionId: id, reason: 'expired' } });
  }
  return verdict.kind === 'played' ? verdict.session.id : undefined;
}

function open(store: Store, referee: Referee, scheduled: ScheduledNight, now: number): void {
  const { id, scope, startsAt } = scheduled;
  const lobbyMs = Math.max(startsAt - now, SHORTEST_LOBBY_MS);
  const canOpen = now <= startsAt + LATEST_START_MS && !store.servers.isRemoved(scope);
  const sessionId = canOpen ? openLobby(referee, scheduled, lobbyMs) : undefined;
  if (sessionId === 'busy') {
    store.scheduledNights.change(id, { dueAt: now + CHANNEL_BUSY_RETRY_MS });
    return;
  }
  if (sessionId === undefined) {
    store.scheduledNights.change(id, { status: 'skipped', dueAt: now + KEPT_MS });
  } else {
    const dueAt = Math.max(startsAt + LATEST_START_MS, now + lobbyMs + LOBBY_MS);
    store.scheduledNights.change(id, { status: 'opened', sessionId, dueAt });
    pingSignUps(store, id);
  }
  updateInvitation(store, id, now);
  scheduleNextWeek(store, scheduled, now);
}

function takeStep(store: Store, referee: Referee, scheduled: ScheduledNight, now: number): void {
  const { id, status, startsAt, sessionId } = scheduled;
  if (status === 'planned' && now < startsAt - LOBBY_MS) {
    store.scheduledNights.change(id, { status: 'invited', dueAt: startsAt - LOBBY_MS });
    invite(store, id);
  } else if (status === 'planned' || status === 'invited') {
    open(store, referee, scheduled, now);
  } else {
    // A lobby's clock stands still while the bot is down, so one that is still open would begin hours late.
    const lobby = sessionId === null ? undefined : referee.get<NightTypes>(sessionId);
    if (lobby && !lobby.state.hasBegun) referee.close(lobby.id, 'stopped');
    store.scheduledNights.remove(id);
  }
}

/** Takes the next step of some of the nights that are due, and says whether more are waiting. */
export function runSchedule(store: Store, referee: Referee): boolean {
  const now = referee.now();
  const due = store.scheduledNights.due(now, NIGHTS_A_BATCH);
  for (const scheduled of due) referee.transaction(() => takeStep(store, referee, scheduled, now));
  return due.length === NIGHTS_A_BATCH;
}

export function cancelNightsIn(store: Store, scope: string, channelId: string, now: number): void {
  const nights = store.scheduledNights.upcoming(scope).filter(({ plan }) => plan.channelId === channelId);
  for (const { id } of nights) store.transaction(() => cancelNight(store, id, now));
}
