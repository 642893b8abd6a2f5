import type { Ranking, Result } from '../games/ranking.ts';
import { english, translatable } from '../language/catalogues.ts';

export function pointsFor(result: Result): number {
  if (!result.ranked || result.ending === 'lost') return 0;
  if (result.ending === 'quit') return -1;
  return result.pushover ? 0 : 2 + result.peopleBeaten;
}

export interface OverallTally {
  points: number;
  wins: number;
  games: number;
}

export const OVERALL = 'overall';

/** The leaderboard that every game feeds. */
export const overallRanking: Ranking<unknown, OverallTally> = {
  ...translatable((t) => ({ rule: t.overall.rule(), howToJoin: t.overall.howToJoin() })),
  tally: (previous, result) => ({
    points: (previous?.points ?? 0) + pointsFor(result),
    wins: (previous?.wins ?? 0) + Number(pointsFor(result) > 0),
    games: (previous?.games ?? 0) + 1,
  }),
  score: ({ points, wins }) => [points, wins],
  describe: ({ points, games }, t = english) => t.overall.line({ points, games }),
};
