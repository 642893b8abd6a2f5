// A hunt without its picture: the ranges in which the gold can be, and how far each offer is from the warmest guess.
import type { Catalogue } from '../../../language/catalogues.ts';
import { codeBlock } from '../../words.ts';
import { AXES, distanceAt, distanceBetween, type Room, SIZES } from '../rules/building.ts';
import type { KnownHunt } from '../rules/known.ts';
import { OFFER_LETTERS } from '../rules/offers.ts';
import type { Ranges } from '../rules/ranges.ts';

/** For x, y and z: `40–62`, or `77`. */
export function spansOf({ low, high }: Ranges): string[] {
  return low.map((from, axis) => (from === high[axis] ? `${from}` : `${from}–${high[axis]}`));
}

export function rangesLine(ranges: Ranges): string {
  return spansOf(ranges)
    .map((span, axis) => `${AXES[axis]} ${span}`)
    .join(' · ');
}

const CELLS = 20;

function bar(symbolAt: (cell: number) => string): string {
  return Array.from({ length: CELLS }, (_, cell) => symbolAt(cell)).join('');
}

/** A bar for each axis, filled where the gold can be, and once the hunt is over starred where it was. */
function rangeBars({ difficulty, ranges, revealedGold }: KnownHunt): string[] {
  const cellOf = (coordinate = 0): number => (coordinate * CELLS) / SIZES[difficulty];
  const spans = spansOf(ranges);
  return AXES.map((name, axis) => {
    const [from, to] = [Math.floor(cellOf(ranges.low[axis])), cellOf((ranges.high[axis] ?? 0) + 1)];
    const star = revealedGold && Math.floor(cellOf(revealedGold[axis]));
    const cells = bar((cell) => (cell === star ? '★' : cell >= from && cell < to ? '█' : '·'));
    return `${name} ${cells} ${revealedGold?.[axis] ?? spans[axis]}`;
  });
}

/** Such as `A 12 40 77`. */
export function offerLabel(room: Room, index: number): string {
  return [OFFER_LETTERS[index], ...room].join(' ');
}

/** Short distances differ by less than a room. */
function shownDistance(rooms: number, t: Catalogue, isShort: boolean): string {
  return isShort ? t.gold.signal({ signal: rooms }) : String(Math.round(rooms));
}

const SHORT_DISTANCE = 10;

interface Clue {
  reading: NonNullable<KnownHunt['warmest']>;
  toGold: string;
  toOffers: string[];
}

/** The distances from each of the two warmest guesses, while there are offers to choose between. */
export function cluesOf({ offers, warmest, secondWarmest, difficulty, revealedGold }: KnownHunt, t: Catalogue): Clue[] {
  if (revealedGold || offers.length === 0) return [];
  return [warmest, secondWarmest].flatMap((reading) => {
    if (!reading) return [];
    const shown = (rooms: number): string => shownDistance(rooms, t, reading.away < SHORT_DISTANCE && rooms < 100);
    const toGold = shown(distanceAt(reading.signal, SIZES[difficulty]));
    return { reading, toGold, toOffers: offers.map((offer) => shown(distanceBetween(offer, reading.room))) };
  });
}

export function textBoard(hunt: KnownHunt, t: Catalogue): string {
  const line = (name: string, cells: readonly string[]): string =>
    name.padEnd(3) + cells.map((cell) => cell.padStart(5)).join('');
  const rows = cluesOf(hunt, t).map(({ reading, toGold, toOffers }, index) =>
    line(index === 0 ? '★' : `#${reading.number}`, [toGold, ...toOffers]),
  );
  if (rows.length === 0) return codeBlock(rangeBars(hunt));
  // The emoji is two columns wide, and has a length of two.
  const heading = line('', ['💰', ...OFFER_LETTERS.slice(0, hunt.offers.length)]);
  return `${codeBlock([heading, ...rows])}\n-# ${t.gold.distancesKey()}`;
}
