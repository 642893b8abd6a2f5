// A server's morning: the posts and the crowning that are then due go into the outbox, in one transaction.
import type { Store } from '../../db/store.ts';
import { firstOfMonth, mondayOf } from '../../games/calendar.ts';
import { closedDayAt, morningOf } from '../rankings/days.ts';
import { recordChampions } from '../seasons/champions.ts';
import { announce, dropAnnouncements } from './announcements.ts';
import { crownWinners } from './champion.ts';

/** After so many servers, waiting presses are answered. */
const SERVERS_A_BATCH = 50;

/** Gives the server a ritual, with everything off, unless it has one. */
export function openRitual(store: Store, scope: string, now: number): void {
  store.servers.register(scope);
  store.rituals.create(scope, closedDayAt(store, scope, now) + 1, 0);
}

/** Only yesterday, last week and last month are ever told of, so however long the bot was away there is no backlog. */
function beginDay(store: Store, scope: string, now: number): void {
  const today = store.servers.calendar(scope).dayAt(now);
  const isEarly = now < morningOf(store, scope, today);
  store.rituals.setNextMorningAt(scope, morningOf(store, scope, isEarly ? today : today + 1));
  const ritual = store.rituals.get(scope);
  if (!ritual || isEarly || today <= ritual.day) return;
  const isNew = {
    podium: mondayOf(today) > ritual.day,
    season: firstOfMonth(today) > ritual.day,
    recap: true,
    reminders: true,
  };
  const isHere = !store.servers.isRemoved(scope);
  dropAnnouncements(store, scope, ({ kind }) => isHere && !isNew[kind]);
  // The day is left as it was, so that a server which invites the bot back is treated as after downtime.
  if (!isHere) return;
  recordChampions(store, scope, now);
  crownWinners(store, scope, now);
  store.rituals.change(scope, { day: today });
  store.reminders.dateUndated(scope, today - 1);
  if (!ritual.channelId || ritual.channelTrouble) return;
  if (isNew.season) announce(store, scope, { kind: 'season', day: firstOfMonth(today, -1) });
  if (isNew.podium) announce(store, scope, { kind: 'podium', day: mondayOf(today) - 7 });
  announce(store, scope, { kind: 'recap', day: today - 1 });
}

/** Begins the new day for some of the servers whose morning has come, and says whether more are waiting. */
export function beginDays(store: Store, now: number): boolean {
  const scopes = store.rituals.dueScopes(now, SERVERS_A_BATCH);
  if (scopes.length === 0) return false;
  store.transaction(() => {
    for (const scope of scopes) beginDay(store, scope, now);
  });
  return scopes.length === SERVERS_A_BATCH;
}
