// The spans of time that a leaderboard covers.
import type { LeaderboardKey } from '../../db/standings.ts';
import { mondayOf } from '../../games/calendar.ts';
import type { Ranking } from '../../games/ranking.ts';

/** The periods that a result from today counts for. */
export const CURRENT_PERIODS = ['today', 'week', 'all'] as const;
export const PAST_PERIODS = ['yesterday', 'lastWeek'] as const;
export const PERIODS = [...CURRENT_PERIODS, ...PAST_PERIODS] as const;
export type Period = (typeof PERIODS)[number];

/** A period's stored name, as seen from `day`. Names of one kind sort by date. */
function periodName(period: Period, day: number): string {
  const monday = mondayOf(day);
  const days = { today: `day ${day}`, yesterday: `day ${day - 1}` };
  return { ...days, week: `week ${monday}`, lastWeek: `week ${monday - 7}`, all: 'all' }[period];
}

export function leaderboardKey(scope: string, leaderboard: string, period: Period, day: number): LeaderboardKey {
  return { scope, leaderboard, period: periodName(period, day) };
}

/** Whether anyone can still ask for the `period` that held `day`. */
export function isKept(period: Period, day: number, today: number): boolean {
  if (period === 'today') return day >= today - 1;
  return period === 'all' || mondayOf(day) >= mondayOf(today) - 7;
}

/** The period that a leaderboard opens on, and whose first place is worth announcing. */
export function mainPeriod(ranking: Ranking): Period {
  return ranking.isDaily ? 'today' : 'all';
}
