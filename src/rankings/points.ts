import type { Ranking, Result } from '../games/ranking.ts';
import { counted } from '../games/words.ts';

export const POINTS_FORMULA =
  '**2** for a ranked win, **+1** for each person beaten, **−1** for quitting. ' +
  'Practice, replays, team hunts and wins over only CPUs or easy bots earn nothing.';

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
  rule: 'Most points, then most wins that earned points',
  howToJoin: 'Finish a ranked game to get on it: `/help` has a button for each.',
  tally: (previous, result) => ({
    points: (previous?.points ?? 0) + pointsFor(result),
    wins: (previous?.wins ?? 0) + Number(pointsFor(result) > 0),
    games: (previous?.games ?? 0) + 1,
  }),
  score: ({ points, wins }) => [points, wins],
  describe: ({ points, games }) => `**${counted(points, 'point')}** from ${counted(games, 'game')}`,
};
