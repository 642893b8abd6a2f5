import type { Catalogue } from '../../../language/catalogues.ts';
import { lengthOfTime, nameIn, plain, timestamp } from '../../words.ts';
import type { HuntRefusal } from '../rules/hunt.ts';

/** How much of the typed text a refusal quotes: enough to show the mistake, in two lines. */
const MAX_QUOTED_LENGTH = 20;

export function explainRefusal(refusal: HuntRefusal, t: Catalogue): string | null {
  const words = t.gold.refusal;
  switch (refusal.kind) {
    // The second half of a double tap, or a tap just after a teammate's. The board shows what happened.
    case 'spent':
      return null;
    case 'notYours':
      return words.notYours({ who: nameIn(t, refusal.host) });
    case 'notWhole':
    case 'outside':
      return words[refusal.kind]({
        axis: refusal.axis,
        most: refusal.size - 1,
        typed: plain(refusal.typed, MAX_QUOTED_LENGTH),
      });
    case 'notThree':
    case 'conflict':
      return words[refusal.kind]({ typed: plain(refusal.fields.filter(Boolean).join(' / '), MAX_QUOTED_LENGTH) });
    case 'othersTurn':
      return words.othersTurn({ wait: lengthOfTime(t, refusal.waitMs) });
    case 'alreadyTried':
      return words.alreadyTried({ room: refusal.room.join(', '), number: refusal.tryNumber });
    case 'idOfOtherDifficulty':
      return words.idOfOtherDifficulty({ difficulty: t.gold.difficulty[refusal.difficulty]() });
    case 'playedToday':
      return t.daily.playedToday({ time: timestamp(refusal.nextAt, 't') });
    default:
      return words[refusal.kind]();
  }
}
