import type { Catalogue } from '../../../../language/catalogues.ts';
import { explainAtTable, isHarmlessAtTable } from '../../../table/view.ts';
import { lengthOfTime } from '../../../words.ts';
import type { RaceRefusal } from '../../rules/race/state.ts';
import { explainRefusal } from '../refusals.ts';

export function explainInRace(refusal: RaceRefusal, t: Catalogue): string {
  switch (refusal.why) {
    case 'badGuess':
      return explainRefusal(refusal.because, t);
    case 'underWay':
      return t.race.refusal.underWay({ wait: lengthOfTime(t, Math.max(1, refusal.waitMs)) });
    case 'done':
    case 'timeUp':
    case 'dippedTwice':
    case 'stillHunting':
    case 'didNotRace':
      return t.race.refusal[refusal.why]();
    default:
      return explainAtTable(refusal, t);
  }
}

export function isHarmlessInRace(refusal: RaceRefusal): boolean {
  return refusal.why === 'dippedTwice' || isHarmlessAtTable(refusal);
}
