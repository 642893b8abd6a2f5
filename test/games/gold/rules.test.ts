import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gold } from '../../../src/games/gold/game.ts';
import { DIFFICULTIES, SIZES } from '../../../src/games/gold/rules/building.ts';
import { gameIdOf, setupOf } from '../../../src/games/gold/rules/game-id.ts';
import { newHunt, playHunt, readingsOf, signalIn } from '../../../src/games/gold/rules/hunt.ts';
import { knownHunt } from '../../../src/games/gold/rules/known.ts';
import { seededRandom } from '../../../src/games/random.ts';

const context = { now: 0, random: seededRandom(1) };
const ann = { id: '1', name: 'Ann' };

function huntAfter(setup, rooms) {
  const hunt = newHunt({ difficulty: 'classic', tries: 20, ...setup }, ann, context.random);
  for (const [x, y, z] of rooms) playHunt(hunt, ann, { kind: 'guess', x, y, z }, context);
  return hunt;
}

const setups = fc.constantFrom(...DIFFICULTIES).chain((difficulty) => {
  const coordinate = fc.nat(SIZES[difficulty] - 1);
  const tries = fc.integer({ min: 4, max: 40 });
  return fc.record({ difficulty: fc.constant(difficulty), tries, gold: fc.tuple(coordinate, coordinate, coordinate) });
});

test.each([
  ['classic', [10, 20, 30], 784],
  ['classic', [99, 99, 99], 10],
  ['classic', [1, 0, 0], 994.2],
  ['medium', [3, 6, 9], 784],
  ['easy', [1, 2, 3], 784],
])('on %s, %j away reads %d', (difficulty, room, signal) => {
  expect(signalIn(huntAfter({ difficulty, gold: [0, 0, 0] }, []), room)).toBe(signal);
});

test('each guess is warmer or colder than the one before', () => {
  const hunt = huntAfter({ gold: [0, 0, 0] }, [
    [9, 0, 0],
    [5, 0, 0],
    [0, 5, 0],
    [7, 0, 0],
    [0, 0, 0],
  ]);
  expect(readingsOf(hunt).map(({ trend }) => trend)).toEqual(['first', 'warmer', 'same', 'colder', 'found']);
});

test('the last try can still win', () => {
  const misses = [
    [1, 0, 0],
    [2, 0, 0],
    [3, 0, 0],
  ];
  expect(huntAfter({ tries: 4, gold: [0, 0, 0] }, [...misses, [0, 0, 0]]).ending).toBe('won');
  expect(huntAfter({ tries: 4, gold: [0, 0, 0] }, [...misses, [4, 0, 0]]).ending).toBe('lost');
});

test('wide digits, spaces and leading zeros are numbers', () => {
  expect(huntAfter({ gold: [12, 7, 0] }, [['１２', ' 07 ', '-0']]).ending).toBe('won');
});

test.each([
  ['10 20 30', '', ''],
  ['10, 20, 30', '', ''],
  ['10,20,30', '', ''],
  [' (10; 20; 30) ', ' ', ''],
  ['１０，２０，３０', '', ''],
  ['10、20、30', '', ''],
  ['١٠، ٢٠، ٣٠', '', ''],
  ['\u200f۱۰', '२०', '๓๐'],
  ['10,', '20,', '30'],
  ['10 20 30', '20', '٣٠'],
])('%j, %j and %j are the room 10, 20, 30', (...fields) => {
  expect(huntAfter({ gold: [10, 20, 30] }, [fields]).ending).toBe('won');
});

test('the digits of every script that Intl knows are numbers', () => {
  const systems = Intl.supportedValuesOf('numberingSystem').map((numberingSystem) =>
    [10, 23, 45, 67, 89].map(new Intl.NumberFormat('en', { numberingSystem }).format),
  );
  const digital = systems.filter(([ten]) => /^\p{Nd}+$/u.test(ten));
  expect(digital.length).toBeGreaterThan(50);
  for (const [a, b, c, d, e] of digital) {
    const { guesses } = huntAfter({ gold: [0, 0, 0] }, [
      [a, b, c],
      [c, d, e],
    ]);
    expect(guesses.map(({ room }) => room).join(), a).toBe('10,23,45,45,67,89');
  }
});

test('the distance beside a signal is the true one, to within a room', () => {
  fc.assert(
    fc.property(setups, (setup) => {
      const [{ away }] = readingsOf(huntAfter(setup, [[0, 0, 0]]));
      expect(Math.abs(away - Math.hypot(...setup.gold))).toBeLessThan(0.52);
    }),
    { seed: 1 },
  );
});

test.each([
  [4, 'won', 4],
  [5, 'won', 4],
  [40, 'lost', 40],
  [39, 'lost', 40],
  [20, 'quit', 20],
])('%d tries and a hunt %s make %d', (before, ending, after) => {
  const result = { ending, facts: { difficulty: 'easy', isOwn: true } };
  expect(gold.career.advance({ easy: before }, result)).toEqual({ easy: after });
});

test('a live board does not depend on where the gold is, beyond its readings and offers', () => {
  const hunt = huntAfter({ gold: [10, 20, 30] }, [[0, 0, 0]]);
  const [one, other] = [hunt, { ...hunt, gold: [30, 10, 20] }].map((each) => gold.view(each, {}));
  expect(JSON.stringify(one)).toBe(JSON.stringify(other));
});

test('a game ID gives back its hunt, and one with a wrong symbol almost never gives another', () => {
  let accepted = 0;
  fc.assert(
    fc.property(setups, fc.constantFrom(0, 1, 2, 3, 5, 6, 7, 8), (setup, place) => {
      const id = gameIdOf(setup);
      expect(setupOf(id)).toEqual(setup);
      if (setupOf(id.slice(0, place) + (id[place] === 'Z' ? 'Y' : 'Z') + id.slice(place + 1))) accepted += 1;
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(accepted).toBeLessThan(3);
});

test('game IDs keep their meaning from one release to the next', () => {
  expect(gameIdOf({ difficulty: 'classic', tries: 20, gold: [10, 20, 30] })).toBe('D1H8-V1KJ');
});

test.each(['ー', '−', '－'])('a game ID can be typed on a Japanese keyboard, with %s', (dash) => {
  expect(setupOf(`ｄ１ｈ８${dash}Ｖ１ＫＪ`)?.gold).toEqual([10, 20, 30]);
});

test("a viewer learns the gold's room only once the hunt is over", () => {
  const hunt = huntAfter({ gold: [71, 72, 73] }, [[0, 0, 0]]);
  expect(JSON.stringify(knownHunt(hunt))).not.toContain('71,72,73');
  playHunt(hunt, ann, { kind: 'quit' }, context);
  expect(knownHunt(hunt).revealedGold).toEqual([71, 72, 73]);
});

test('a hunt is kept awake by its host, and in a team by whoever has guessed', () => {
  const bob = { id: '2', name: 'Bob' };
  for (const isTeam of [false, true]) {
    const hunt = newHunt({ difficulty: 'easy', tries: 20, gold: [1, 1, 1] }, ann, context.random, { isTeam });
    expect(gold.keepsAwake(hunt, ann.id)).toBe(true);
    playHunt(hunt, bob, { kind: 'guess', x: 99, y: 0, z: 0 }, context);
    expect(gold.keepsAwake(hunt, bob.id)).toBe(false);
    playHunt(hunt, bob, { kind: 'guess', x: 0, y: 0, z: 0 }, context);
    expect(gold.keepsAwake(hunt, bob.id)).toBe(isTeam);
  }
});
