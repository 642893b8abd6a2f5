// The ranges in which the gold can be, as text that is the same in every language.
import { codeBlock } from '../../words.ts';
import { AXES, SIZES } from '../rules/building.ts';
import type { KnownHunt } from '../rules/known.ts';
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
export function textBoard({ difficulty, ranges, revealedGold }: KnownHunt): string {
  const cellOf = (coordinate = 0): number => (coordinate * CELLS) / SIZES[difficulty];
  const spans = spansOf(ranges);
  const lines = AXES.map((name, axis) => {
    const [from, to] = [Math.floor(cellOf(ranges.low[axis])), cellOf((ranges.high[axis] ?? 0) + 1)];
    const star = revealedGold && Math.floor(cellOf(revealedGold[axis]));
    const cells = bar((cell) => (cell === star ? '★' : cell >= from && cell < to ? '█' : '·'));
    return `${name} ${cells} ${revealedGold?.[axis] ?? spans[axis]}`;
  });
  return codeBlock(lines);
}
