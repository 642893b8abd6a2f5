// The overall leaderboard's ranking.
import type { Ranking, Result } from '../../games/ranking.ts';
import { translatable } from '../../language/catalogues.ts';

export interface OverallTally {
  points: number;
  /** Those that earned points. */
  wins: number;
  games: number;
}

export const OVERALL = 'overall';

/** The leaderboard that every game feeds. Its results' facts are the points that they paid. */
export const overallRanking: Ranking<number, OverallTally> = {
  ...translatable((t) => ({ rule: t.overall.rule(), howToJoin: t.overall.howToJoin() })),
  tally: (previous, { ending, facts: points }: Result<number>) => ({
    points: (previous?.points ?? 0) + points,
    wins: (previous?.wins ?? 0) + Number(ending === 'won' && points > 0),
    games: (previous?.games ?? 0) + 1,
  }),
  score: ({ points }) => [points, 0],
  describe: ({ points, games }, t) => t.overall.line({ points, games }),
};
