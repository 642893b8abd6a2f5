// What is recorded of a hunt, and what spectators are told of it. It goes by `knownHunt`, so the gold stays hidden.
import type { Recording } from '../../recording.ts';
import type { Hunt } from '../rules/hunt.ts';
import { knownHunt, type Search } from '../rules/known.ts';
import { hunterLine } from './board.ts';
import { howToChoose } from './offers.ts';

export const recording: Recording<Hunt> = {
  format: 1,
  snapshotOf(hunt) {
    const { difficulty, tries, offers, ending, readings, warmest, secondWarmest, ranges, revealedGold } =
      knownHunt(hunt);
    const search: Search = {
      difficulty,
      tries,
      offers,
      ending,
      readings,
      warmest,
      secondWarmest,
      ranges,
      revealedGold,
    };
    return { search };
  },
  namesOf: () => ({}),
  hasWinner: ({ ending }) => ending === 'won',
  captionOf(hunt, t) {
    const known = knownHunt(hunt);
    return [hunterLine(known, t), ...howToChoose(known, t)].join('\n');
  },
};
