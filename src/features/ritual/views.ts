// The announcements, as the channel reads them: a day's recap, a week's podium, and the pings that a recap had no room for.
import { z } from 'zod';
import type { LeaderboardKey } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import type { Ranking } from '../../games/ranking.ts';
import type { Button, View } from '../../games/view.ts';
import { nameIn } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { commandButton, HALL_COLOR } from '../pages.ts';
import { leaderboardKey } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { type RankedStanding, rankedStandings, rankMark } from '../rankings/ranks.ts';

export const postSchema = z.object({
  kind: z.enum(['podium', 'recap', 'reminders']),
  /** The day that it is about, or that week's Monday. */
  day: z.int(),
  /** It pings people whose ids sort after this, so that a list that changes meanwhile pings nobody twice. */
  after: z.string().optional(),
  /** The last whom its first try pinged, if more people wait for a ping. */
  lastPinged: z.string().optional(),
});
export type Post = z.infer<typeof postSchema>;

interface Source {
  store: Store;
  games: readonly Game[];
  scope: string;
  /** For a podium: the best of the week who are still in the server. */
  champions: RankedStanding[];
}

interface Standings {
  ranking: Ranking;
  top: RankedStanding[];
  /** Of everyone listed. */
  count: number;
}

function standingsOf(store: Store, ranking: Ranking, key: LeaderboardKey, limit: number): Standings {
  return { ranking, top: rankedStandings(store, ranking, key, limit), count: store.standings.count(key) };
}

export function dailyAmong(games: readonly Game[]): Game | undefined {
  return games.find(({ ranking }) => ranking.isDaily);
}

function dayStandings(store: Store, scope: string, game: Game, day: number, limit: number): Standings {
  return standingsOf(store, game.ranking, leaderboardKey(scope, game.id, 'today', day), limit);
}

/** The overall standings of the week that holds this day. */
export function weekStandings(store: Store, scope: string, day: number, limit: number): Standings {
  return standingsOf(store, overallRanking, leaderboardKey(scope, OVERALL, 'week', day), limit);
}

/** A tie shares the crown, among at most so many who got there first. */
const MAX_CONTENDERS = 25;

/** Who may be crowned for the week that holds this day, best first, with ties in one group. */
export function contendersOf(store: Store, scope: string, day: number, now: number): RankedStanding[][] {
  const top = weekStandings(store, scope, day, MAX_CONTENDERS).top.filter(
    ({ score, userId }) => score > 0 && !store.moderation.barOn(scope, userId, now),
  );
  return [...new Set(top.map(({ rank }) => rank))].map((rank) => top.filter((each) => each.rank === rank));
}

/** Days in a row, up to `lastDay`, on which somebody played. One that a change of zone cut short may be missed. */
function serverStreak(store: Store, scope: string, game: Game, lastDay: number): number {
  const { shortDays } = store.servers.calendar(scope);
  let streak = 0;
  for (let day = lastDay; ; day--) {
    if (store.rituals.wasPlayed(scope, game.id, day)) streak++;
    else if (!shortDays.includes(day)) return streak;
  }
}

/** Mentions count towards a message's 2,000 characters, as does a recap where embeds are forbidden. */
const MAX_PINGS = { podium: 0, recap: 25, reminders: 75 };

interface Draft {
  view(isNameless: boolean): View;
  pingedIds: string[];
  /** The last of them, if more people wait for a ping. */
  lastPinged: string | undefined;
}

function viewOf({ store, games, scope, champions }: Source, t: Catalogue, post: Post): Draft['view'] | undefined {
  const named = (standings: Standings, isNameless: boolean): Standings =>
    isNameless ? { ...standings, top: standings.top.map((row) => ({ ...row, name: t.common.someone() })) } : standings;
  if (post.kind === 'podium') {
    const week = weekStandings(store, scope, post.day, MAX_LISTED);
    if (!week.top[0]?.hasMedal) return undefined;
    return (isNameless) =>
      podiumView(t, post, named(week, isNameless), named({ ...week, top: champions }, isNameless).top);
  }
  const game = dailyAmong(games);
  if (!game) return undefined;
  if (post.kind === 'reminders') return () => remindersView(t, post, game);
  const day = dayStandings(store, scope, game, post.day, MAX_LISTED);
  const streak = serverStreak(store, scope, game, post.day);
  return day.count > 0 ? (isNameless) => recapView(t, post, game, named(day, isNameless), streak) : undefined;
}

/** Undefined where there is nothing to tell. */
export function draftOf(source: Source, t: Catalogue, post: Post): Draft | undefined {
  const view = viewOf(source, t, post);
  const room = MAX_PINGS[post.kind];
  const waiting = source.store.reminders.page(source.scope, post.after ?? '', room + 1);
  if (!view || (post.kind === 'reminders' && waiting.length === 0)) return undefined;
  const pingedIds = waiting.slice(0, room);
  return { view, pingedIds, lastPinged: waiting.length > room ? pingedIds.at(-1) : undefined };
}

/** So many, with the buttons, fit a phone even where each takes two lines. */
const MAX_LISTED = 8;
const MAX_NAME_LENGTH = 14;

/** `mark` only makes the button's id its own. */
export function reminderButton(t: Catalogue, verb: 'on' | 'off', mark: string[] = []): Button {
  return commandButton('remind', [verb, ...mark], { label: t.ritual.remindButton[verb]() });
}

/** The last button of a post. Its id is the post's alone, which is how a lost one is known in the channel. */
export function markButton(t: Catalogue, { kind, day, after = '' }: Post): Button {
  if (kind !== 'podium') return reminderButton(t, 'off', [String(day), after]);
  return commandButton('leaderboard', ['open', OVERALL, 'week', '0', String(day)], {
    label: t.ritual.thisWeekButton(),
  });
}

function listOf(t: Catalogue, { ranking, top, count }: Standings): string {
  const lines = top.map((row) => {
    const name = nameIn(t, { id: row.userId, name: row.name }, MAX_NAME_LENGTH);
    return `${rankMark(row)} ${name} · ${ranking.describe(row.tally, t)}`;
  });
  return [...lines, ...(count > top.length ? [t.ritual.more({ people: count - top.length })] : [])].join('\n');
}

function dailyButtons(t: Catalogue, game: Game, post: Post): Button[] {
  const [command = '', ...args] = game.showCommand.slice(1).split(' ');
  const play = commandButton(command, args, { label: t.ritual.playButton(), style: 'primary' });
  return [play, reminderButton(t, 'on'), markButton(t, post)];
}

function recapView(t: Catalogue, post: Post, game: Game, standings: Standings, streak: number): View {
  return {
    title: `${game.emoji} ${t.ritual.recapTitle({ game: translated(game, t).title, date: post.day * DAY_MS })}`,
    color: HALL_COLOR,
    text: listOf(t, standings),
    callout: t.ritual.streak({ days: streak }),
    rows: [dailyButtons(t, game, post)],
  };
}

function remindersView(t: Catalogue, post: Post, game: Game): View {
  const title = `${game.emoji} ${translated(game, t).title}`;
  return { title, color: HALL_COLOR, text: t.ritual.waiting(), rows: [dailyButtons(t, game, post)] };
}

function crownLine(t: Catalogue, champions: RankedStanding[], top: RankedStanding[]): string | undefined {
  const names = champions.slice(0, MAX_LISTED).map(({ userId: id, name }) => nameIn(t, { id, name }));
  const [who] = names;
  if (!who) return undefined;
  const isPassedOn = top.some(({ rank, userId }) => rank === 1 && champions.every((each) => each.userId !== userId));
  if (isPassedOn) return t.ritual.crownPassed({ names: t.list(names) });
  return names.length > 1 ? t.ritual.sharedTitle() : t.ritual.champion({ who });
}

function podiumView(t: Catalogue, post: Post, standings: Standings, champions: RankedStanding[]): View {
  const top = standings.top.filter(({ hasMedal }) => hasMedal);
  return {
    title: t.ritual.podiumTitle({ date: post.day * DAY_MS }),
    color: HALL_COLOR,
    text: listOf(t, { ...standings, top }),
    callout: crownLine(t, champions, top),
    rows: [[markButton(t, post)]],
  };
}
