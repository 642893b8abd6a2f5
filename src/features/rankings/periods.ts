// The spans of time that a leaderboard covers.
import type { LeaderboardKey } from '../../db/standings.ts';
import { firstOfMonth, mondayOf } from '../../games/calendar.ts';
import type { Ranking } from '../../games/ranking.ts';

/** The periods that a result from today counts for. */
export const CURRENT_PERIODS = ['today', 'week', 'month', 'all'] as const;
export const PAST_PERIODS = ['yesterday', 'lastWeek', 'lastMonth'] as const;
export const PERIODS = [...CURRENT_PERIODS, ...PAST_PERIODS] as const;
export type Period = (typeof PERIODS)[number];
export type CurrentPeriod = (typeof CURRENT_PERIODS)[number];

/** By period, its stored name as seen from a day. Names of one kind sort by date. */
const NAMES: Record<Period, (day: number) => string> = {
  today: (day) => `day ${day}`,
  yesterday: (day) => `day ${day - 1}`,
  week: (day) => `week ${mondayOf(day)}`,
  lastWeek: (day) => `week ${mondayOf(day) - 7}`,
  month: (day) => `month ${firstOfMonth(day)}`,
  lastMonth: (day) => `month ${firstOfMonth(day, -1)}`,
  all: () => 'all',
};

export function leaderboardKey(scope: string, leaderboard: string, period: Period, day: number): LeaderboardKey {
  return { scope, leaderboard, period: NAMES[period](day) };
}

/** Of the `period` that holds `day`. */
export function lastDayOf(period: CurrentPeriod, day: number): number {
  if (period === 'month') return firstOfMonth(day, 1) - 1;
  return { today: day, week: mondayOf(day) + 6, all: Infinity }[period];
}

/** Whether anyone can still ask for the `period` that held `day`, which they can until the next one is over. */
export function isKept(period: CurrentPeriod, day: number, today: number): boolean {
  return period === 'all' || lastDayOf(period, lastDayOf(period, day) + 1) >= today;
}

/** The period that a leaderboard opens on, and whose first place is worth announcing. */
export function mainPeriod(ranking: Ranking): Period {
  return ranking.isDaily ? 'today' : 'all';
}
