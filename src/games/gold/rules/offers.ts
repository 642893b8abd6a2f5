// The four rooms that a hunt offers for each try.
import type { Random } from '../../random.ts';
import { isSameRoom, type Room, randomRoom, squaredDistance } from './building.ts';
import { type Clue, type Column, columnsThatFit, roomCount } from './ranges.ts';

export const OFFER_LETTERS = ['A', 'B', 'C', 'D'] as const;
/** The warm room is nearer to the gold than this share of the best distance so far. */
export const WARM_SHARE = 0.55;
/**
 * One other offer lies within this many times that distance of the best guess. Most rooms that fit are far from it late
 * in a hunt, and three of those would leave nothing to decide.
 */
const DECOY_REACH = 2.2;

/** The parts of the columns that are nearer to `centre` than the root of `squaredRadius`. */
function within(columns: readonly Column[], centre: Room, squaredRadius: number): Column[] {
  // A plain loop, since this runs on up to 10,000 columns twice a guess, and `flatMap` is much slower.
  const parts: Column[] = [];
  for (const { x, y, bottom, top } of columns) {
    const dx = x - centre[0];
    const dy = y - centre[1];
    const left = squaredRadius - dx * dx - dy * dy;
    if (left <= 0) continue;
    const reach = Math.ceil(Math.sqrt(left)) - 1;
    const part = { x, y, bottom: Math.max(bottom, centre[2] - reach), top: Math.min(top, centre[2] + reach) };
    if (part.bottom <= part.top) parts.push(part);
  }
  return parts;
}

function randomRoomIn(columns: readonly Column[], random: Random): Room {
  let skipped = random.int(0, roomCount(columns) - 1);
  for (const { x, y, bottom, top } of columns) {
    if (bottom + skipped <= top) return [x, y, bottom + skipped];
    skipped -= top - bottom + 1;
  }
  throw new RangeError('There is no room to pick');
}

function fillUp(offers: Room[], count: number, draw: () => Room): Room[] {
  while (offers.length < count) {
    const room = draw();
    if (!offers.some((offer) => isSameRoom(offer, room))) offers.push(room);
  }
  return offers;
}

/** They do not depend on the gold, so they tell nothing about it. */
export function openingOffers(size: number, random: Random): Room[] {
  return fillUp([], OFFER_LETTERS.length, () => randomRoom(size, random));
}

/** Untried rooms that fit the readings, shuffled. One is much warmer than any miss: the gold's own room always is. */
export function drawOffers(gold: Room, misses: readonly Clue[], size: number, random: Random): Room[] {
  const [best] = misses.map(({ room }) => room).sort((a, b) => squaredDistance(a, gold) - squaredDistance(b, gold));
  if (!best) return openingOffers(size, random);
  const columns = columnsThatFit(misses, size);
  const squaredBest = squaredDistance(best, gold);
  const offers: Room[] = [];
  for (const [count, among] of [
    [1, within(columns, gold, squaredBest * WARM_SHARE ** 2)],
    [2, within(columns, best, squaredBest * DECOY_REACH ** 2)],
    [OFFER_LETTERS.length, columns],
  ] as const) {
    fillUp(offers, Math.min(count, roomCount(among)), () => randomRoomIn(among, random));
  }
  return random.shuffled(offers);
}
