// A server's midnight: the posts and the crowning that are then due go into the outbox, in one transaction.
import type { Store } from '../../db/store.ts';
import { mondayOf } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import { announce, dropAnnouncements } from './announcements.ts';
import { crownWinners } from './champion.ts';
import { dailyAmong } from './views.ts';

/** After so many servers, waiting presses are answered. */
const SERVERS_A_BATCH = 50;

/** Gives the server a ritual, with everything off, unless it has one. */
export function openRitual(store: Store, scope: string, now: number): void {
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now);
  store.servers.register(scope);
  store.rituals.create(scope, today, calendar.endOf(today));
}

/** Only yesterday and last week are ever told of, so however long the bot was away there is no backlog. */
function beginDay(store: Store, games: readonly Game[], scope: string, now: number): void {
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now);
  store.rituals.setTurnAt(scope, calendar.endOf(today));
  const ritual = store.rituals.get(scope);
  if (!ritual || today <= ritual.day) return;
  const isNewWeek = mondayOf(today) > ritual.day;
  const isHere = !store.servers.isRemoved(scope);
  dropAnnouncements(store, scope, ({ kind }) => isHere && kind === 'podium' && !isNewWeek);
  // The day is left as it was, so that a server which invites the bot back is treated as after downtime.
  if (!isHere) return;
  store.rituals.change(scope, { day: today });
  if (isNewWeek && ritual.roleId && !ritual.roleTrouble) crownWinners(store, scope, ritual.roleId, now);
  if (!ritual.channelId || ritual.channelTrouble) return;
  const daily = dailyAmong(games);
  if (isNewWeek) announce(store, scope, { kind: 'podium', day: mondayOf(today) - 7 });
  if (daily && store.rituals.wasPlayed(scope, daily.id, today - 1))
    announce(store, scope, { kind: 'recap', day: today - 1 });
}

/** Begins the new day for some of the servers whose day has ended, and says whether more are waiting. */
export function beginDays(store: Store, games: readonly Game[], now: number): boolean {
  const scopes = store.rituals.turning(now, SERVERS_A_BATCH);
  if (scopes.length === 0) return false;
  store.transaction(() => {
    for (const scope of scopes) beginDay(store, games, scope, now);
  });
  return scopes.length === SERVERS_A_BATCH;
}
