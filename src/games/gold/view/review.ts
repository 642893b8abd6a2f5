// The History and Review panels, which list a hunt's guesses.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { rangesLine } from '../picture/text-board.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import { type KnownHunt, type ReviewLine, reviewOf } from '../rules/known.ts';
import { isWithin } from '../rules/ranges.ts';
import { GOLD_COLOR, historyButton } from './board.ts';
import { type GuessRow, guessTable, readingsTable } from './guess-table.ts';

/** A long list pushes the board off a phone's screen, so it can be closed. */
function closeButton(t: Catalogue): Button {
  return { label: t.gold.button.close(), intent: { dismiss: true } };
}

export function historyView({ readings, warmest }: KnownHunt, t: Catalogue): View {
  const text =
    readings.length > 0 ? `${readingsTable(readings, warmest, t)}\n-# ${t.gold.history.key()}` : t.gold.noGuess();
  return { title: t.gold.history.title(), color: GOLD_COLOR, text, rows: [[closeButton(t)]] };
}

/** A miss leaves at least the gold's room, so it never rounds up to all of them. */
const shownGain = (gain: number): number => Math.min(gain, 0.99);

function rowOf({ reading, before, after, gain }: ReviewLine, { gold: { review, remark } }: Catalogue): GuessRow {
  const rooms = review.rooms({ rooms: after.rooms });
  if (reading.trend === 'found') return { reading, figures: [rooms, ''], remark: remark.found() };
  return {
    reading,
    figures: [rooms, review.gain({ gain: shownGain(gain) })],
    remark: isWithin(before, reading.room) ? '' : remark.outside(),
    below: rangesLine(after) === rangesLine(before) ? undefined : rangesLine(after),
  };
}

function reviewText(lines: ReviewLine[], t: Catalogue): string {
  const { review, column, noGuess } = t.gold;
  if (!lines[0]) return noGuess();
  const [best] = lines
    .filter(({ reading, gain }) => reading.trend !== 'found' && gain >= 0.01)
    .sort((a, b) => b.gain - a.gain);
  return [
    review.key({ rooms: lines[0].before.rooms }),
    guessTable(
      [column.rooms(), column.gain()],
      lines.map((line) => rowOf(line, t)),
    ),
    ...(lines.every(({ before, reading }) => isWithin(before, reading.room)) ? [] : [review.outside()]),
    ...(best ? [review.best({ number: best.reading.number, gain: shownGain(best.gain) })] : []),
    `-# ${review.perfect()}`,
  ].join('\n');
}

export function reviewView(hunt: KnownHunt, t: Catalogue): View | Refused<HuntRefusal> {
  if (!hunt.ending) return { refusal: { kind: 'notOver' } };
  const text = reviewText(reviewOf(hunt), t);
  return { title: t.gold.review.title(), color: GOLD_COLOR, text, rows: [[closeButton(t), historyButton(t)]] };
}
