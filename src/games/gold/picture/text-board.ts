// A hunt without its picture: the ranges in which the gold can be, and how far each offer is from the warmest guess.
import type { Catalogue } from '../../../language/catalogues.ts';
import { codeBlock } from '../../words.ts';
import { AXES, distanceAt, distanceBetween, type Room, SIZES } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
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

/** Such as `A 41, B 12, C 36, D 70`. */
export function offerDistances({ offers }: KnownHunt, { room }: Reading): string {
  return offers.map((offer, index) => `${OFFER_LETTERS[index]} ${Math.round(distanceBetween(offer, room))}`).join(', ');
}

/** A line for each of the two warmest guesses, with the gold's distance from it and then each offer's. */
function distanceTable({ offers, warmest, secondWarmest, difficulty }: KnownHunt, t: Catalogue): string[] {
  const line = (name: string, cells: readonly string[]): string =>
    name.padEnd(3) + cells.map((cell) => cell.padStart(5)).join('');
  const rows = [warmest, secondWarmest].flatMap((reading) => {
    if (!reading) return [];
    const toOffers = offers.map((offer) => distanceBetween(offer, reading.room));
    const distances = [distanceAt(reading.signal, SIZES[difficulty]), ...toOffers];
    const cells = distances.map((rooms) => shownDistance(rooms, t, reading.away < SHORT_DISTANCE && rooms < 100));
    return line(reading === warmest ? '★' : `#${reading.number}`, cells);
  });
  // The emoji is two columns wide, and has a length of two.
  return [line('', ['💰', ...OFFER_LETTERS.slice(0, offers.length)]), ...rows];
}

export function textBoard(hunt: KnownHunt, t: Catalogue): string {
  const hasDistances = hunt.warmest && !hunt.revealedGold && hunt.offers.length > 0;
  if (!hasDistances) return codeBlock(rangeBars(hunt));
  return `${codeBlock(distanceTable(hunt, t))}\n-# ${t.gold.distancesKey()}`;
}
