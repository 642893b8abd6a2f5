import type { Catalogue } from '../../../language/catalogues.ts';
import { isCpu } from '../../table/seats.ts';
import { explainAtTable, seatName } from '../../table/view.ts';
import { lengthOfTime, nameIn } from '../../words.ts';
import type { Refusal } from '../rules/types.ts';

export function explain(refusal: Refusal, t: Catalogue): string | null {
  const words = t.chutes.refusal;
  switch (refusal.why) {
    case 'doublePress':
      return null;
    case 'notYourTurn':
      return words.notYourTurn({ name: isCpu(refusal) ? seatName(t, refusal) : nameIn(t, refusal.player) });
    case 'alreadySpun':
      return words.alreadySpun(refusal);
    case 'notYourSquare':
      return words.notYourSquare(refusal);
    case 'miscounted':
      return words[refusal.pressed > refusal.from + refusal.spin ? 'countedPast' : 'countedShort'](refusal);
    case 'alreadyChosen':
      return t.chutes.piece.chosen(refusal);
    case 'roundMissed':
    case 'roundOver':
      return words[refusal.why](refusal);
    case 'partyUnderWay':
      return words.partyUnderWay({ wait: lengthOfTime(t, refusal.waitMs) });
    case 'finished':
    case 'chooseFirst':
    case 'tokenTaken':
    case 'stale':
    case 'spunForYou':
    case 'tooSoon':
    case 'justWon':
    case 'spinFirst':
    case 'liftFirst':
      return words[refusal.why]();
    default:
      return explainAtTable(refusal, t);
  }
}
