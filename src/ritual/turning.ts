// A server's midnight: what falls due is noted here, in one transaction, and sent later at Discord's pace.
import type { ChannelTrouble, Post } from '../db/rituals.ts';
import type { Store } from '../db/store.ts';
import { mondayOf } from '../games/calendar.ts';
import type { Game } from '../games/game.ts';
import { crownWinners } from './crown.ts';
import { dailyAmong } from './standings.ts';

/** So many servers turn before waiting presses have their turn. */
const TURN_BATCH = 50;

/** Gives the server a ritual, with everything off, unless it has one. Gives today. */
export function openRitual(store: Store, scope: string, now: number): number {
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now);
  store.servers.register(scope);
  store.rituals.create(scope, today, calendar.endOf(today));
  return today;
}

/** A post that may already be in the old channel is not sent to the new one too. */
export function setChannel(store: Store, scope: string, channelId: string | undefined): void {
  const posts = store.rituals.get(scope)?.posts.filter(({ tried }) => channelId && !tried);
  store.rituals.change(scope, { channelId, channelTrouble: undefined, posts });
}

export function haltChannel(store: Store, scope: string, channelId: string, channelTrouble: ChannelTrouble): void {
  if (store.rituals.get(scope)?.channelId !== channelId) return;
  store.rituals.change(scope, {
    channelTrouble,
    posts: [],
    channelId: channelTrouble === 'gone' ? undefined : channelId,
  });
}

/** Only yesterday and last week are ever owed, so however long the bot was down there is no backlog. */
function turn(store: Store, games: readonly Game[], scope: string, now: number): void {
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now);
  store.rituals.setTurnAt(scope, calendar.endOf(today));
  const ritual = store.rituals.get(scope);
  if (!ritual || today <= ritual.day) return;
  const isNewWeek = mondayOf(today) > ritual.day;
  const isHere = !store.servers.isRemoved(scope);
  const daily = dailyAmong(games);

  const podiums: Post[] = isNewWeek
    ? [{ kind: 'podium', day: mondayOf(today) - 7 }]
    : ritual.posts.filter(({ kind }) => kind === 'podium');
  const recaps: Post[] =
    daily && store.rituals.wasPlayed(scope, daily.id, today - 1) ? [{ kind: 'recap', day: today - 1 }] : [];
  const posts = isHere && ritual.channelId && !ritual.channelTrouble ? [...podiums, ...recaps] : [];
  store.rituals.change(scope, { day: today, posts });
  if (isHere && isNewWeek && ritual.roleId && !ritual.roleTrouble) crownWinners(store, scope, ritual.roleId, today);
  if (posts.length > 0) store.rituals.setWorkAt(scope, now);
}

/** Turns some of the servers whose day has ended, and says whether more are waiting. */
export function turnDays(store: Store, games: readonly Game[], now: number): boolean {
  const scopes = store.rituals.turning(now, TURN_BATCH);
  if (scopes.length === 0) return false;
  store.transaction(() => {
    for (const scope of scopes) turn(store, games, scope, now);
  });
  return scopes.length === TURN_BATCH;
}
