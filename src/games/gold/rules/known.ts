// What a viewer may know of a hunt, and the review of how far each guess narrowed the ranges.
import { LRUCache } from 'lru-cache';
import { type Room, SIZES } from './building.ts';
import { type Hunt, type Reading, readingsOf } from './hunt.ts';
import { type Ranges, rangesOf } from './ranges.ts';

export type KnownHunt<State extends Hunt = Hunt> = Omit<State, 'gold'> & {
  readings: Reading[];
  /** The miss with the highest signal. Of equals, the earliest. */
  warmest: Reading | undefined;
  ranges: Ranges;
  revealedGold: Room | undefined;
};

/** The board, its form and its panels all ask for the ranges of the same guesses. */
const recentRanges = new LRUCache<string, Ranges>({ max: 500 });

function rangesAfter(misses: readonly Reading[], size: number): Ranges {
  const key = `${size} ${misses.map(({ room, signal }) => `${room}:${signal}`).join(' ')}`;
  const ranges = recentRanges.get(key) ?? rangesOf(misses, size);
  recentRanges.set(key, ranges);
  return ranges;
}

/** All that a viewer may know. Views and pictures get only this, so none can give the gold away early. */
export function knownHunt<State extends Hunt>(hunt: State): KnownHunt<State> {
  const { gold, ...open } = hunt;
  const readings = readingsOf(hunt);
  const misses = readings.filter(({ trend }) => trend !== 'found');
  return {
    ...open,
    readings,
    warmest: misses.toSorted((a, b) => b.signal - a.signal)[0],
    ranges: rangesAfter(misses, SIZES[hunt.difficulty]),
    revealedGold: hunt.ending ? gold : undefined,
  };
}

export interface ReviewLine {
  reading: Reading;
  before: Ranges;
  after: Ranges;
  /** The share of the rooms still possible that the guess ruled out. */
  gain: number;
}

export function reviewOf({ difficulty, readings }: KnownHunt): ReviewLine[] {
  const size = SIZES[difficulty];
  let after = rangesAfter([], size);
  return readings.map((reading) => {
    const before = after;
    const { room, trend, number } = reading;
    after = trend === 'found' ? { low: room, high: room, rooms: 1 } : rangesAfter(readings.slice(0, number), size);
    return { reading, before, after, gain: 1 - after.rooms / before.rooms };
  });
}
