// What each guess gained: how far it narrowed the ranges that the board showed.
import { SIZES } from './building.ts';
import type { Reading } from './hunt.ts';
import type { KnownHunt } from './known.ts';
import { type Ranges, rangesOf } from './ranges.ts';

export interface ReviewLine {
  reading: Reading;
  before: Ranges;
  after: Ranges;
  /** The share of the rooms still possible that the guess ruled out. */
  gain: number;
}

export function reviewOf({ difficulty, readings }: KnownHunt): ReviewLine[] {
  const size = SIZES[difficulty];
  let after = rangesOf([], size);
  return readings.map((reading) => {
    const before = after;
    const { room, trend, number } = reading;
    after = trend === 'found' ? { low: room, high: room, rooms: 1 } : rangesOf(readings.slice(0, number), size);
    return { reading, before, after, gain: 1 - after.rooms / before.rooms };
  });
}
