import { type Catalogue, translatable } from '../../../language/catalogues.ts';
import type { Ranking } from '../../ranking.ts';
import { type HuntTally, huntScoring, type RankedFacts, triesToWin } from '../rules/ranking.ts';

export function huntRanking<Facts extends RankedFacts>(howToJoin: (t: Catalogue) => string): Ranking<Facts, HuntTally> {
  return {
    ...huntScoring,
    ...translatable((t) => ({ rule: t.gold.ranking.rule(), howToJoin: howToJoin(t) })),
    describe({ hunts, wins, triesInWins }, t) {
      if (wins === 0) return t.gold.ranking.noWin({ hunts });
      if (wins === 1) return t.gold.ranking.onlyWin({ tries: triesInWins });
      return t.gold.ranking.wins({ wins, mean: triesInWins / wins });
    },
    best: { of: triesToWin, describe: (tries, t) => t.gold.tries({ tries }) },
  };
}
