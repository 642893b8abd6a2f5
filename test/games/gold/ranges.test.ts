import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DIFFICULTIES,
  isSameRoom,
  randomRoom,
  SIZES,
  signalAt,
  squaredDistance,
} from '../../../src/games/gold/rules/building.ts';
import { newHunt } from '../../../src/games/gold/rules/hunt.ts';
import { knownHunt, reviewOf } from '../../../src/games/gold/rules/known.ts';
import { isWithin, rangesOf } from '../../../src/games/gold/rules/ranges.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { huntToEnd, typingInTheRanges } from './hunters.ts';

const huntOf = (difficulty, random, tries = 20) =>
  newHunt({ difficulty, tries, gold: randomRoom(SIZES[difficulty], random) }, { id: '1', name: 'Ann' }, random);

function byTryingEveryRoom(clues, size) {
  const all = Array.from({ length: size ** 3 }, (_, n) => [
    n % size,
    Math.floor(n / size) % size,
    Math.floor(n / size ** 2),
  ]);
  const pairs = clues.flatMap((warm) => clues.filter((cold) => cold.signal < warm.signal).map((cold) => [warm, cold]));
  const fitting = all.filter(
    (room) =>
      !clues.some((clue) => isSameRoom(clue.room, room)) &&
      pairs.every(([warm, cold]) => squaredDistance(room, warm.room) < squaredDistance(room, cold.room)),
  );
  const ends = (pick) => [0, 1, 2].map((axis) => fitting.map((room) => room[axis]).reduce((a, b) => pick(a, b)));
  return { low: ends(Math.min), high: ends(Math.max), rooms: fitting.length };
}

/** The gold and some misses, all in different rooms. */
function roomsIn(size, maxLength) {
  const coordinate = fc.nat(size - 1);
  return fc.uniqueArray(fc.tuple(coordinate, coordinate, coordinate), {
    selector: String,
    minLength: 1,
    maxLength,
    size: 'max',
  });
}

test('the gold is always inside the ranges, however the guesses fall', () => {
  const hunts = fc
    .constantFrom(...DIFFICULTIES)
    .chain((name) => fc.tuple(fc.constant(SIZES[name]), roomsIn(SIZES[name], 41)));
  fc.assert(
    fc.property(hunts, ([size, [gold, ...misses]]) => {
      const clues = misses.map((room) => ({ room, signal: signalAt(squaredDistance(room, gold), size) }));
      return isWithin(rangesOf(clues, size), gold);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the ranges are those found by trying every room, also where rounding makes unequal distances read the same', () => {
  const buildings = fc.integer({ min: 2, max: 7 }).chain((size) => fc.tuple(fc.constant(size), roomsIn(size, 8)));
  fc.assert(
    fc.property(buildings, fc.constantFrom(1, 4), ([size, [gold, ...misses]], coarseness) => {
      const clues = misses.map((room) => ({ room, signal: -Math.floor(squaredDistance(room, gold) / coarseness) }));
      expect(rangesOf(clues, size)).toEqual(byTryingEveryRoom(clues, size));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the ranges go by the order of the readings, and not by their values', () => {
  const rangesFor = (near, far) =>
    rangesOf(
      [
        { room: [10, 0, 0], signal: near },
        { room: [30, 0, 0], signal: far },
      ],
      100,
    );
  expect(rangesFor(900, 800)).toEqual({ low: [0, 0, 0], high: [19, 99, 99], rooms: 199_999 });
  expect(rangesFor(400.1, 400)).toEqual(rangesFor(900, 800));
  expect(rangesFor(400, 400)).toEqual({ low: [0, 0, 0], high: [99, 99, 99], rooms: 999_998 });
});

test('the review agrees with trying every room, and the gold stays inside as a hunter closes in', () => {
  for (const [seed, difficulty] of ['easy', 'easy', 'easy', 'medium'].entries()) {
    const random = seededRandom(seed);
    const hunt = huntOf(difficulty, random);
    huntToEnd(hunt, typingInTheRanges, random);
    const known = knownHunt(hunt);
    for (const [nth, { before, after, gain }] of reviewOf(known).entries()) {
      expect(before).toEqual(byTryingEveryRoom(known.readings.slice(0, nth), SIZES[difficulty]));
      expect([isWithin(after, hunt.gold), gain]).toEqual([true, 1 - after.rooms / before.rooms]);
    }
  }
});
