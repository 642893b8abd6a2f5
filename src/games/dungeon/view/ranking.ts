// The leaderboard, in words.
import { translatable } from '../../../language/catalogues.ts';
import type { Ranking } from '../../ranking.ts';
import { annotate, type Facts, shownRating, type Tally, tally } from '../rules/rating.ts';
import { showDuration } from './words.ts';

export const ranking: Ranking<Facts, Tally> = {
  ...translatable((t) => ({ rule: t.dungeon.ranking.rule(), howToJoin: t.dungeon.ranking.howToJoin() })),
  annotate,
  tally,
  // Team raids move no rating, so they alone put nobody on the leaderboard.
  score: (own) => (own.races > 0 ? [shownRating(own), own.wins] : [Number.NEGATIVE_INFINITY, 0]),
  hasWin: (own) => own.wins > 0,
  describe(own, t) {
    const races = t.dungeon.ranking.races({ rating: shownRating(own), wins: own.wins, races: own.races });
    const escapes = t.dungeon.ranking.teamEscapes({ count: own.teamEscapes });
    if (own.races === 0) return escapes;
    return own.teamEscapes > 0 ? `${races} · ${escapes}` : races;
  },
  best: {
    of: (result) => result.facts.recordMs ?? null,
    describe: (ms, t) => t.dungeon.ranking.classicBest({ time: showDuration(t, ms) }),
  },
  otherBest: {
    of: (result) => result.facts.runRecordMs ?? null,
    keptIn: (own) => own.runRecordMs,
    describe: (ms, t) => t.dungeon.ranking.best({ time: showDuration(t, ms) }),
  },
};
