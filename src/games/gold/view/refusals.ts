import { type Catalogue, english } from '../../../language/catalogues.ts';
import { nameIn } from '../../words.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import { nextDailyHunt } from './daily.ts';

export function explainRefusal(refusal: HuntRefusal, t: Catalogue = english): string {
  const words = t.gold.refusal;
  switch (refusal.kind) {
    case 'notYours':
      return words.notYours({ who: nameIn(t, refusal.host) });
    case 'notWhole':
    case 'outside':
      return words[refusal.kind]({ axis: refusal.axis, most: refusal.size - 1 });
    case 'alreadyTried':
      return words.alreadyTried({ room: refusal.room.join(', '), number: refusal.tryNumber, signal: refusal.signal });
    case 'idOfOtherDifficulty':
      return words.idOfOtherDifficulty({ difficulty: t.gold.difficulty[refusal.difficulty]() });
    case 'playedToday':
      return t.daily.playedToday(nextDailyHunt(refusal.day));
    default:
      return words[refusal.kind]();
  }
}
