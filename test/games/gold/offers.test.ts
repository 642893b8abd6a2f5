// The four rooms on offer: what they promise, what they must not give away, and how the picture shows them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gold } from '../../../src/games/gold/game.ts';
import { CENTRE, offerPoints, RING_RADIUS } from '../../../src/games/gold/picture/scope.ts';
import { DIFFICULTIES, distanceBetween, PARS, randomRoom, SIZES } from '../../../src/games/gold/rules/building.ts';
import { newHunt, playHunt, readingsOf } from '../../../src/games/gold/rules/hunt.ts';
import { knownHunt, reviewOf } from '../../../src/games/gold/rules/known.ts';
import { drawOffers } from '../../../src/games/gold/rules/offers.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { distance } from '../../../src/pictures/kit.ts';
import { huntToEnd, judgingBothRings, judgingOneRing, tappingAtRandom, typingInTheRanges } from './hunters.ts';

const ann = { id: '1', name: 'Ann' };
const huntOf = (difficulty, random, room = randomRoom(SIZES[difficulty], random)) =>
  newHunt({ difficulty, tries: 20, gold: room }, ann, random);

/** Calls `check` with every live board after the first guess, in hunts that are tapped and hunts that are typed. */
function everyBoard(check) {
  const hunters = fc.constantFrom(tappingAtRandom, typingInTheRanges);
  fc.assert(
    fc.property(fc.constantFrom(...DIFFICULTIES), fc.nat(), hunters, (difficulty, seed, hunter) => {
      const random = seededRandom(seed);
      const hunt = huntOf(difficulty, random);
      huntToEnd(
        hunt,
        (board) => {
          if (board.warmest) check(board, hunt.gold);
          return hunter(board, random);
        },
        random,
      );
    }),
    { seed: 1, numRuns: 40 },
  );
}

test('four different untried rooms that fit the readings are offered, or all that are left, and one is much warmer', () => {
  const counts = new Set();
  everyBoard(({ offers, readings, ranges }, goldRoom) => {
    counts.add(offers.length);
    expect(new Set(offers.map(String)).size).toBe(Math.min(4, ranges.rooms));
    const pairs = readings.flatMap((warm) =>
      readings.filter((cold) => cold.signal < warm.signal).map((cold) => [warm, cold]),
    );
    for (const offer of offers) {
      expect(readings.map(({ room }) => String(room))).not.toContain(String(offer));
      expect(pairs.every(([warm, cold]) => distanceBetween(offer, warm.room) < distanceBetween(offer, cold.room))).toBe(
        true,
      );
    }
    const nearest = (rooms) => Math.min(...rooms.map((room) => distanceBetween(room, goldRoom)));
    expect(nearest(offers)).toBeLessThan(0.55 * nearest(readings.map(({ room }) => room)));
  });
  expect(counts.size).toBeGreaterThan(1);
});

test('the picture draws each offer at its distance from the warmest guess, and none on another', () => {
  everyBoard((board, goldRoom) => {
    const points = offerPoints(board, board.warmest);
    for (const [index, point] of points.entries()) {
      const share =
        distanceBetween(board.offers[index], board.warmest.room) / distanceBetween(goldRoom, board.warmest.room);
      expect(distance(point, CENTRE) / RING_RADIUS).toBeCloseTo(Math.min(1.59, Math.max(0.43, share)), 1);
      for (const other of points.slice(index + 1)) expect(distance(point, other)).toBeGreaterThan(45);
    }
  });
});

test('the opening four come from the dice alone, whatever the gold', () => {
  const opening = (seed, room) => huntOf('classic', seededRandom(seed), room).offers;
  expect(opening(1, [1, 2, 3])).toEqual(opening(1, [70, 80, 90]));
  expect(opening(1, [1, 2, 3])).not.toEqual(opening(2, [1, 2, 3]));
});

test('the warm room has each letter as often', () => {
  const [random, counts] = [seededRandom(1), [0, 0, 0, 0]];
  for (let draw = 0; draw < 800; draw++) {
    const away = drawOffers([9, 9, 9], [{ room: [9, 9, 12], signal: 942 }], 30, random).map((room) =>
      distanceBetween(room, [9, 9, 9]),
    );
    counts[away.indexOf(Math.min(...away))] += 1;
  }
  for (const count of counts) expect(Math.abs(count - 200)).toBeLessThan(45);
});

test('tapping at random wins slowly, reasoning wins soon, and careful reasoning meets par', () => {
  const triesOf = (hunter, difficulty = 'classic') => {
    const random = seededRandom(1);
    return Array.from({ length: 41 }, () => huntToEnd(huntOf(difficulty, random), hunter, random)).sort(
      (a, b) => a - b,
    );
  };
  const tapped = triesOf(tappingAtRandom);
  expect(tapped[37]).toBeLessThanOrEqual(20);
  expect(tapped[20]).toBeGreaterThanOrEqual(11);
  expect(triesOf(judgingOneRing)[20]).toBeLessThanOrEqual(8);
  for (const name of DIFFICULTIES) expect(triesOf(judgingBothRings, name)[20]).toBeLessThanOrEqual(PARS[name]);
});

test('a hunt saved with no offers has only Guess, and gets them with its next guess', () => {
  const random = seededRandom(1);
  const { offers: _, ...saved } = huntOf('easy', random, [1, 1, 1]);
  const hunt = gold.schemas.state.parse({ ...saved, guesses: [{ room: [9, 9, 9] }] });
  expect(
    gold
      .view(hunt, {})
      .rows.flat()
      .map(({ label }) => label),
  ).toEqual(['Guess']);
  playHunt(hunt, ann, { kind: 'guess', x: 5, y: 5, z: 5 }, { now: 0, random });
  expect([readingsOf(hunt).length, hunt.offers.length]).toEqual([2, 4]);
});

test('a review names no warm room while the gold is still secret', () => {
  const random = seededRandom(1);
  const hunt = huntOf('easy', random);
  huntToEnd(hunt, tappingAtRandom, random);
  const offersIn = (known) => reviewOf(known).flatMap(({ offers }) => offers ?? []);
  expect(offersIn(knownHunt(hunt))).toHaveLength(hunt.guesses.length - 1);
  expect(offersIn({ ...knownHunt(hunt), revealedGold: undefined })).toEqual([]);
});

test('a review counts whichever of two equally near rooms was taken', () => {
  const random = seededRandom(1);
  const hunt = huntOf('easy', random);
  hunt.gold = [5, 5, 5];
  playHunt(hunt, ann, { kind: 'guess', x: 0, y: 0, z: 0 }, { now: 0, random });
  playHunt(hunt, ann, { kind: 'guess', x: 5, y: 5, z: 7 }, { now: 0, random });
  hunt.guesses[1].offers = [0, 3, 7, 9].map((z) => [5, 5, z]);
  const [, { offers }] = reviewOf({ ...knownHunt(hunt), revealedGold: hunt.gold });
  expect(offers).toEqual({ taken: 2, warm: 2, warmRoom: [5, 5, 7] });
});
