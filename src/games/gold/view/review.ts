import type { Catalogue } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { View } from '../../view.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';
import { type ReviewLine, reviewOf } from '../rules/review.ts';
import { GOLD_COLOR } from './board.ts';
import { guessTable } from './table.ts';

function reviewText(lines: ReviewLine[], { gold: { review, column } }: Catalogue): string {
  if (lines.length === 0) return review.empty();
  // Every size of building gets the width of the largest count.
  const width = review.rooms({ rooms: 100 ** 3 }).length;
  const rows = lines.map(({ room, possibleRooms, wasPossible }) => ({
    room,
    figure: review.rooms({ rooms: possibleRooms }).padStart(width),
    remark: wasPossible ? review.fits() : review.misfits(),
  }));
  const settledAfter = lines.findIndex(({ possibleRooms }) => possibleRooms === 1);
  return [
    review.key(),
    guessTable({ figure: column.rooms(), remark: column.fits() }, rows),
    settledAfter > 0 ? review.settled({ guesses: settledAfter }) : review.perfect(),
  ].join('\n');
}

export function reviewView(hunt: Known, t: Catalogue): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  return { title: t.gold.review.title(), color: GOLD_COLOR, text: reviewText(reviewOf(hunt), t), rows: [] };
}
