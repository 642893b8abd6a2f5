// The spans of time that a leaderboard covers.
import type { LeaderboardKey } from '../db/standings.ts';
import { mondayOf } from '../games/calendar.ts';
import type { Ranking } from '../games/ranking.ts';

export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export function leaderboardKey(scope: string, leaderboard: string, period: Period, day: number): LeaderboardKey {
  const names = { today: `day ${day}`, week: `week ${mondayOf(day)}`, all: 'all' };
  return { scope, leaderboard, period: names[period] };
}

/** The period that a leaderboard opens on, and whose first place is worth announcing. */
export function mainPeriod(ranking: Ranking): Period {
  return ranking.isDaily ? 'today' : 'all';
}
