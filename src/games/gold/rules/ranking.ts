import type { Ranking } from '../../ranking.ts';
import { counted } from '../../words.ts';

export interface HuntTally {
  hunts: number;
  wins: number;
  triesInWins: number;
}

export const huntRanking: Omit<Ranking<{ triesUsed: number }, HuntTally>, 'howToJoin' | 'annotate'> = {
  rule: 'Most wins, then fewest tries a win',
  tally(previous, { ending, facts }) {
    const { hunts, wins, triesInWins } = previous ?? { hunts: 0, wins: 0, triesInWins: 0 };
    if (ending !== 'won') return { hunts: hunts + 1, wins, triesInWins };
    return { hunts: hunts + 1, wins: wins + 1, triesInWins: triesInWins + facts.triesUsed };
  },
  score: ({ wins, triesInWins }) => [wins, wins === 0 ? 0 : -triesInWins / wins],
  describe({ hunts, wins, triesInWins }) {
    if (wins === 0) return `no win yet in ${counted(hunts, 'hunt')}`;
    if (wins === 1) return `**1 win**, in ${counted(triesInWins, 'try', 'tries')}`;
    return `**${wins} wins**, ${(triesInWins / wins).toFixed(1)} tries on average`;
  },
  best: {
    of: ({ ending, facts }) => (ending === 'won' ? facts.triesUsed : null),
    describe: (tries) => counted(tries, 'try', 'tries'),
  },
};
