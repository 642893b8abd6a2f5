import { z } from 'zod';
import type { Ranking, Result } from '../../ranking.ts';

export const tallySchema = z.object({ hunts: z.int(), wins: z.int(), triesInWins: z.int() });
export type HuntTally = z.infer<typeof tallySchema>;

export interface RankedFacts {
  triesUsed: number;
}

export const huntScoring: Pick<Ranking<RankedFacts, HuntTally>, 'tally' | 'score'> = {
  tally(previous, { ending, facts }) {
    const { hunts, wins, triesInWins } = previous ?? { hunts: 0, wins: 0, triesInWins: 0 };
    if (ending !== 'won') return { hunts: hunts + 1, wins, triesInWins };
    return { hunts: hunts + 1, wins: wins + 1, triesInWins: triesInWins + facts.triesUsed };
  },
  score: ({ wins, triesInWins }) => [wins, wins === 0 ? 0 : -triesInWins / wins],
};

export function triesToWin({ ending, facts }: Result<RankedFacts>): number | null {
  return ending === 'won' ? facts.triesUsed : null;
}
