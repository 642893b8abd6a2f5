// The History and Review panels, which list a hunt's guesses.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { nameIn } from '../../words.ts';
import { offerLabel, rangesLine } from '../picture/text-board.ts';
import type { HuntRefusal } from '../rules/hunt.ts';
import { type KnownHunt, type ReviewLine, reviewOf } from '../rules/known.ts';
import { OFFER_LETTERS } from '../rules/offers.ts';
import { isWithin } from '../rules/ranges.ts';
import { GOLD_COLOR, historyButton } from './board.ts';
import { type GuessRow, guessTable, readingsTable } from './guess-table.ts';

const GUESSER_NAME_LENGTH = 16;

/** A long list pushes the board off a phone's screen, so it can be closed. */
function closeButton(t: Catalogue): Button {
  return { label: t.gold.button.close(), intent: { dismiss: true } };
}

/** Each teammate, with the numbers of their guesses. */
function guessersOf({ guesses }: KnownHunt, t: Catalogue): string[] {
  const byId = new Map(guesses.flatMap(({ by }) => (by ? [[by.id, by] as const] : [])));
  return [...byId.values()].map((player) => {
    const numbers = guesses.flatMap(({ by }, index) => (by?.id === player.id ? `#${index + 1}` : []));
    return `**${nameIn(t, player, GUESSER_NAME_LENGTH)}** ${numbers.join(' ')}`;
  });
}

export function historyView(hunt: KnownHunt, t: Catalogue): View {
  const { readings, warmest } = hunt;
  const text =
    readings.length > 0
      ? [readingsTable(readings, warmest, t), ...guessersOf(hunt, t), `-# ${t.gold.history.key()}`].join('\n')
      : t.gold.noGuess();
  return { title: t.gold.history.title(), color: GOLD_COLOR, text, rows: [[closeButton(t)]] };
}

/** A miss leaves at least the gold's room, so it never rounds up to all of them. */
const shownGain = (gain: number): number => Math.min(gain, 0.99);

/** An offer that was taken is marked `B ✓` if it was the warm one. If not, the warm one follows: `→ C 12 40 77`. */
function rowOf(
  { reading, before, after, gain, offers }: ReviewLine,
  { gold: { review, remark } }: Catalogue,
): GuessRow {
  const rooms = review.rooms({ rooms: after.rooms });
  const letter = offers && OFFER_LETTERS[offers.taken];
  if (reading.trend === 'found')
    return { reading, figures: [rooms, ''], remark: letter ? `${letter} ✓` : remark.found() };
  const wasWarm = offers?.taken === offers?.warm;
  // Only someone who types a room goes by the ranges.
  const showsRanges = !letter && rangesLine(after) !== rangesLine(before);
  const typedRemark = isWithin(before, reading.room) ? '' : remark.outside();
  return {
    reading,
    figures: [rooms, review.gain({ gain: shownGain(gain) })],
    remark: letter ? `${letter} ${wasWarm ? '✓' : ''}` : typedRemark,
    below: [
      ...(offers && !wasWarm ? [`→ ${offerLabel(offers.warmRoom, offers.warm)}`] : []),
      ...(showsRanges ? [rangesLine(after)] : []),
    ],
  };
}

function reviewText(lines: ReviewLine[], t: Catalogue): string {
  const { review, column, noGuess } = t.gold;
  if (!lines[0]) return noGuess();
  const [best] = lines
    .filter(({ reading, gain }) => reading.trend !== 'found' && gain >= 0.01)
    .sort((a, b) => b.gain - a.gain);
  const offered = lines.flatMap(({ offers }) => offers ?? []);
  const hits = offered.filter(({ taken, warm }) => taken === warm).length;
  return [
    review.key({ rooms: lines[0].before.rooms }),
    guessTable(
      [column.rooms(), column.gain()],
      lines.map((line) => rowOf(line, t)),
    ),
    ...(offered.length > 0 ? [review.offers({ hits, count: offered.length })] : []),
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
