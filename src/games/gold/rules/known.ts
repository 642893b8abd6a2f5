// What a viewer may know of a hunt, and the review of how far each guess narrowed the ranges.
import { LRUCache } from 'lru-cache';
import { isSameRoom, type Room, SIZES, squaredDistance } from './building.ts';
import { type Hunt, type Reading, readingsOf } from './hunt.ts';
import { type Ranges, rangesOf } from './ranges.ts';

export type KnownHunt<State extends Hunt = Hunt> = Omit<State, 'gold'> & {
  readings: Reading[];
  /** The miss with the highest signal. Of equals, the earliest. */
  warmest: Reading | undefined;
  secondWarmest: Reading | undefined;
  ranges: Ranges;
  revealedGold: Room | undefined;
};

/** The part of it that pictures are drawn from, which names nobody. */
export type Search = Pick<
  KnownHunt,
  'difficulty' | 'tries' | 'offers' | 'ending' | 'readings' | 'warmest' | 'secondWarmest' | 'ranges' | 'revealedGold'
>;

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
  const [warmest, secondWarmest] = misses.toSorted((a, b) => b.signal - a.signal);
  return {
    ...open,
    readings,
    warmest,
    secondWarmest,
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
  /** From the second try, once the gold is known. `taken` is -1 for a room that was not on offer. */
  offers?: { taken: number; warm: number; warmRoom: Room };
}

function reviewOffers({ guesses, revealedGold }: KnownHunt, { number, room }: Reading): ReviewLine['offers'] {
  const offers = guesses[number - 1]?.offers ?? [];
  if (!revealedGold || number === 1) return undefined;
  const taken = offers.findIndex((offer) => isSameRoom(offer, room));
  const distances = offers.map((offer) => squaredDistance(offer, revealedGold));
  const least = Math.min(...distances);
  // The room that was taken wins a tie.
  const warm = distances[taken] === least ? taken : distances.indexOf(least);
  const warmRoom = offers[warm];
  return warmRoom && { taken, warm, warmRoom };
}

export function reviewOf(hunt: KnownHunt): ReviewLine[] {
  const { difficulty, readings } = hunt;
  const size = SIZES[difficulty];
  let after = rangesAfter([], size);
  return readings.map((reading) => {
    const before = after;
    const { room, trend, number } = reading;
    after = trend === 'found' ? { low: room, high: room, rooms: 1 } : rangesAfter(readings.slice(0, number), size);
    return { reading, before, after, gain: 1 - after.rooms / before.rooms, offers: reviewOffers(hunt, reading) };
  });
}
