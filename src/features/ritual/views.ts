// The announcements, as the channel reads them: a day's recap, a week's or a month's podium, and reminders.
import { z } from 'zod';
import type { Span } from '../../db/hall-of-champions.ts';
import type { LeaderboardKey } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import type { Ranking } from '../../games/ranking.ts';
import type { Button, View } from '../../games/view.ts';
import { listWithMore, nameIn } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import { careerOn } from '../../referee/results.ts';
import { commandButton, HALL_COLOR } from '../pages.ts';
import { excusedDays } from '../rankings/days.ts';
import { leaderboardKey } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { describeTally, type RankedStanding, rankedStandings, rankMark } from '../rankings/ranks.ts';

export const postSchema = z.object({
  /** `podium` is a week's, and `season` a month's. `reminders` are the pings that a recap had no room for. */
  kind: z.enum(['podium', 'season', 'recap', 'reminders']),
  /** The day that it is about, or the first of that week or month. */
  day: z.int(),
  /** It pings people whose ids sort after this, so that a list that changes meanwhile pings nobody twice. */
  after: z.string().optional(),
  /** The last whom its first try pinged, if more people wait for a ping. */
  lastPinged: z.string().optional(),
});
export type Post = z.infer<typeof postSchema>;

export function spanOf({ kind }: Post): Span | undefined {
  return kind === 'podium' ? 'week' : kind === 'season' ? 'month' : undefined;
}

interface Source {
  store: Store;
  referee: Referee;
  games: readonly Game[];
  scope: string;
  /** For a podium: the best who are still in the server. */
  champions: RankedStanding[];
  hasPings: boolean;
}

interface Standings {
  ranking: Ranking;
  key: LeaderboardKey;
  top: RankedStanding[];
  /** Of everyone listed. */
  count: number;
}

/** So many, with the buttons, fit a phone even where each takes two lines. */
const MAX_LISTED = 8;
const MAX_NAME_LENGTH = 14;

function standingsOf(store: Store, ranking: Ranking, key: LeaderboardKey): Standings {
  return { ranking, key, top: rankedStandings(store, ranking, key, MAX_LISTED), count: store.standings.count(key) };
}

function dailyAmong(games: readonly Game[]): Game | undefined {
  return games.find(({ ranking }) => ranking.isDaily);
}

export function isDailyOn(store: Store, games: readonly Game[], scope: string): boolean {
  const daily = dailyAmong(games);
  return daily !== undefined && !store.servers.settings(scope).gamesOff.includes(daily.id);
}

/** Days in a row, up to `lastDay`, on which somebody played. An excused day may be missed. */
function serverStreak(store: Store, scope: string, lastDay: number): number {
  const excused = excusedDays(store, scope);
  let streak = 0;
  for (let day = lastDay; ; day--) {
    if (store.rituals.wasPlayed(scope, day)) streak++;
    else if (!excused.includes(day)) return streak;
  }
}

/** Undefined where there is nothing to tell. A day that nobody played gets only its reminders. */
export function viewOf(source: Source, t: Catalogue, post: Post): ((isNameless: boolean) => View) | undefined {
  const { store, games, scope, champions, hasPings } = source;
  const named = (standings: Standings, isNameless: boolean): Standings =>
    isNameless ? { ...standings, top: standings.top.map((row) => ({ ...row, name: t.common.someone() })) } : standings;
  const span = spanOf(post);
  if (span) {
    const best = standingsOf(store, overallRanking, leaderboardKey(scope, OVERALL, span, post.day));
    if (!best.top[0]?.hasMedal) return undefined;
    return (isNameless) =>
      podiumView(t, post, span, named(best, isNameless), named({ ...best, top: champions }, isNameless).top);
  }
  const game = dailyAmong(games);
  if (!game) return undefined;
  const day = standingsOf(store, game.ranking, leaderboardKey(scope, game.id, 'today', post.day));
  if (post.kind === 'recap' && day.count > 0)
    return (isNameless) => recapView(t, source, post, game, named(day, isNameless));
  return hasPings ? () => remindersView(t, post, game) : undefined;
}

/** `mark` only makes the button's `custom_id` unique. */
export function reminderButton(t: Catalogue, verb: 'on' | 'off', mark: string[] = []): Button {
  return commandButton('remind', [verb, ...mark], { label: t.ritual.remindButton[verb]() });
}

function stopPingsButton(t: Catalogue, { day, after = '' }: Post): Button {
  return reminderButton(t, 'off', [String(day), after]);
}

function leaderboardButton(t: Catalogue, post: Post): Button {
  const period = spanOf(post) ?? 'all';
  return commandButton('leaderboard', ['open', OVERALL, period, '0', String(post.day)], {
    label: t.ritual.leaderboardButton[period](),
  });
}

/** A post ends with one of these. Their ids are the post's alone, which is how a lost one is known in the channel. */
export function identifyingButtons(t: Catalogue, post: Post): Button[] {
  if (spanOf(post)) return [leaderboardButton(t, post)];
  return [stopPingsButton(t, post), ...(post.kind === 'recap' ? [leaderboardButton(t, post)] : [])];
}

function listOf(
  t: Catalogue,
  { ranking, key, top, count }: Standings,
  noteOn = (_userId: string): string => '',
): string {
  const lines = top.map((row) => {
    const name = nameIn(t, { id: row.userId, name: row.name }, MAX_NAME_LENGTH);
    return `${rankMark(row)} ${name} · ${describeTally(ranking, key, row.tally, t)}${noteOn(row.userId)}`;
  });
  return [...lines, ...(count > top.length ? [t.ritual.more({ people: count - top.length })] : [])].join('\n');
}

function dailyButtons(t: Catalogue, game: Game, post: Post): Button[] {
  const [command = '', ...args] = game.showCommand.slice(1).split(' ');
  const play = commandButton(command, args, { label: t.ritual.playButton(), style: 'primary' });
  return [play, reminderButton(t, 'on'), stopPingsButton(t, post)];
}

function recapView(t: Catalogue, source: Source, post: Post, game: Game, standings: Standings): View {
  const { store, referee, games, scope } = source;
  const streakNote = (userId: string): string => {
    const career = careerOn(store, game, scope, userId, post.day + 1);
    const latest = referee.latestOf(game, scope, userId)?.state;
    const days = career === undefined ? 0 : (game.career?.streakOn?.(post.day + 1, career, latest) ?? 0);
    return days > 1 ? ` · 🔥\u00a0${t.daily.days({ days })}` : '';
  };
  const page = {
    title: `${game.emoji} ${t.ritual.recapTitle({ game: translated(game, t).title, date: post.day * DAY_MS })}`,
    color: HALL_COLOR,
    text: listOf(t, standings, streakNote),
  };
  if (!isDailyOn(store, games, scope)) return { ...page, rows: [[leaderboardButton(t, post)]] };
  const days = serverStreak(store, scope, post.day);
  return {
    ...page,
    callout: days > 1 ? t.ritual.streak({ days }) : t.ritual.streakBegun(),
    rows: [dailyButtons(t, game, post)],
  };
}

function remindersView(t: Catalogue, post: Post, game: Game): View {
  const title = `${game.emoji} ${translated(game, t).title}`;
  return { title, color: HALL_COLOR, text: t.ritual.waiting(), rows: [dailyButtons(t, game, post)] };
}

function crownLine(t: Catalogue, span: Span, champions: RankedStanding[]): string | undefined {
  const names = champions.slice(0, MAX_LISTED).map(({ userId: id, name }) => nameIn(t, { id, name }));
  const [who] = names;
  if (!who) return undefined;
  const isPassedOn = champions.every(({ rank }) => rank > 1);
  if (isPassedOn) return t.ritual.crownPassed({ names: listWithMore(t, names, champions.length) });
  return names.length > 1 ? t.ritual.sharedTitle[span]() : t.ritual.champion[span]({ who });
}

function podiumView(t: Catalogue, post: Post, span: Span, standings: Standings, champions: RankedStanding[]): View {
  const top = standings.top.filter(({ hasMedal }) => hasMedal);
  return {
    title: t.ritual.podiumTitle[span]({ date: post.day * DAY_MS }),
    color: HALL_COLOR,
    text: listOf(t, { ...standings, top }),
    callout: crownLine(t, span, champions),
    rows: [[leaderboardButton(t, post)]],
  };
}
