// The ranges as text, which is the same in every language.
import { AXES } from '../rules/building.ts';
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
