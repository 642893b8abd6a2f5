// What the announcements tell of a finished day or week.
import type { LeaderboardKey } from '../db/standings.ts';
import type { Store } from '../db/store.ts';
import type { Game } from '../games/game.ts';
import type { Ranking } from '../games/ranking.ts';
import { leaderboardKey } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { type RankedStanding, rankedStandings } from '../rankings/ranks.ts';

export interface Standings {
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

export function dayStandings(store: Store, scope: string, game: Game, day: number, limit: number): Standings {
  return standingsOf(store, game.ranking, leaderboardKey(scope, game.id, 'today', day), limit);
}

/** The overall standings of the week that holds this day. */
export function weekStandings(store: Store, scope: string, day: number, limit: number): Standings {
  return standingsOf(store, overallRanking, leaderboardKey(scope, OVERALL, 'week', day), limit);
}

/** Days in a row, up to `lastDay`, on which somebody played. One that a change of zone cut short may be missed. */
export function serverStreak(store: Store, scope: string, game: Game, lastDay: number): number {
  const { shortDays } = store.servers.calendar(scope);
  let streak = 0;
  for (let day = lastDay; ; day--) {
    if (store.rituals.wasPlayed(scope, game.id, day)) streak++;
    else if (!shortDays.includes(day)) return streak;
  }
}
