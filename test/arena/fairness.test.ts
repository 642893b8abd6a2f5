// The parts of a contest that need no process: its entrants, its schedule, its ratings and what a program had seen.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entrantsOf } from '../../src/arena/entrants.ts';
import { knowledgeAt } from '../../src/arena/knowledge.ts';
import { Ratings } from '../../src/arena/ratings.ts';
import { scheduleOf } from '../../src/arena/schedule.ts';
import { Tally } from '../../src/arena/standings.ts';
import { seededRandom } from '../../src/games/random.ts';

const NODE = `'${process.execPath}'`;
const enter = (...bot) => entrantsOf({ bot, entrants: [], builtin: ['easy'] });

test('a command is split as a shell would, and may hold = itself', () => {
  expect(enter(` my bot = ${NODE} "my bot.js" --port={port}`)[0]).toEqual({
    name: 'my bot',
    argv: [process.execPath, 'my bot.js', '--port={port}'],
  });
});

test.each([
  [`${NODE} bot.js {port}`, 'NAME=COMMAND'],
  ['mine=', 'no command'],
  [`mine=${NODE} bot.js`, 'needs {port}'],
  [`mine=${NODE} bot.js {HOST} {port}`, '{HOST} in lower case'],
  [`mine=${NODE} "bot.js {port}`, 'not closed'],
  [`mine=${NODE} bot.js {port} > log`, 'No shell'],
  [`easy=${NODE} bot.js {port}`, 'Two entrants are called easy'],
  [`${'n'.repeat(33)}=${NODE} {port}`, 'at most 32'],
  [`\x1b[2J=${NODE} {port}`, 'not UTF-8 text'],
])('--bot %j is refused', (text, cause) => {
  expect(() => enter(text)).toThrow(cause);
});

const schedule = (entrantCount, tableSize, tables, seed = 1) => [
  ...scheduleOf({ entrantCount, tableSize, games: tables * tableSize, seed, maps: [] }),
];

test('everyone at a table has each of its seats once, and nobody plays more than one table more than another', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 8 }),
      fc.nat(22),
      fc.integer({ min: 1, max: 20 }),
      fc.nat(),
      (size, more, tables, seed) => {
        const games = schedule(size + more, size, tables, seed);
        const taken = games.flatMap(({ seed, seats }) => seats.map((entrant, seat) => `${seed} ${entrant} ${seat}`));
        expect(new Set(taken).size).toBe(tables * size * size);
        expect(new Set(games.map(({ seed, seats }) => `${seed} ${seats.toSorted()}`)).size).toBe(tables);
        const counts = Array.from(
          { length: size + more },
          (_, entrant) => games.filter(({ seats }) => seats.includes(entrant)).length,
        );
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(size);
      },
    ),
    { seed: 27, numRuns: 50 },
  );
});

test('in a class of 30 at tables of 4, with 100 games each, every pair meets at one to four tables', () => {
  const meetings = new Map();
  for (const { seats } of schedule(30, 4, 188))
    for (const a of seats)
      for (const b of seats.filter((other) => other > a))
        meetings.set(`${a} ${b}`, (meetings.get(`${a} ${b}`) ?? 0) + 1 / 4);
  expect(meetings.size).toBe((30 * 29) / 2);
  expect(Math.max(...meetings.values())).toBeLessThanOrEqual(4);
});

test('a seed gives all its games one map, and another seed another', () => {
  const [first, rotated, next] = schedule(2, 2, 2).map((game) => game.map());
  expect([rotated, schedule(2, 2, 1)[1].map()]).toEqual([first, first]);
  for (const other of [next, schedule(2, 2, 1, 2)[0].map()]) expect(other).not.toEqual(first);
});

/** `winners` has the entrant who won both games of each seed. */
function rate(winners, seedOf = (index) => index) {
  const ratings = new Ratings(2, 2);
  for (const [index, winner] of winners.entries()) {
    for (const game of [0, 1]) ratings.add(seedOf(index, game), winner, 1 - winner, 1);
  }
  return ratings.all();
}

test('three wins in four are 191 points, and games that share a seed count as one piece of evidence', () => {
  const winners = Array.from({ length: 400 }, (_, index) => Number(index % 4 === 0));
  const [best, other] = rate(winners);
  expect(Math.abs(best.rating - other.rating - 400 * Math.log10(3))).toBeLessThan(2);
  const [apart] = rate(winners, (index, game) => 2 * index + game);
  expect((best.high - best.low) / (apart.high - apart.low)).toBeCloseTo(Math.SQRT2, 0.7);
});

test('about 19 in 20 intervals hold the true rating, and a sweep of two seeds proves nothing', () => {
  const random = seededRandom(27);
  const truth = 1500 + 200 * Math.log10(0.6 / 0.4);
  const trials = Array.from(
    { length: 100 },
    () => rate(Array.from({ length: 20 }, () => Number(!random.chance(0.6))))[0],
  );
  const hits = trials.filter(({ low, high }) => low <= truth && truth <= high).length;
  expect(hits).toBeGreaterThanOrEqual(91);
  expect(hits).toBeLessThan(100);
  expect(rate([0, 0])[0].low).toBeLessThan(1500);
  expect(rate(new Array(10).fill(0))[0].low).toBeGreaterThan(1500);
});

test('what a program had seen is what its replies showed, up to that step', () => {
  const map = { width: 7, tiles: 'X'.repeat(21) };
  const exchanges = [
    [1, 'look', 'X###X\n#####\n##PG.\n#####\nX###X\n\n', 8],
    [1, 'MOVE N', 'FAIL\n', 8],
    [2, 'MOVE E', 'X###X\n#####\n#.P.P\n#####\nX###X\n\nSUCCESS\n', 9],
    [3, 'PICKUP', 'GOLD: 0\nSUCCESS, GOLD COINS: 1\n', 9],
    [4, 'MAP', '#######\n#.P.PE#\n#######\n\n', 9],
  ];
  const middleRow = (step) => {
    const { tiles, others } = knowledgeAt(map, exchanges, step);
    return [tiles.slice(7, 14), others];
  };
  expect([0, 1, 2, 3, 4].map(middleRow)).toEqual([
    ['XXXXXXX', []],
    ['#.G.XXX', []],
    ['#.G..XX', [11]],
    ['#....XX', []],
    ['#....E#', [11]],
  ]);
});

test('an entrant that has not played yet is listed below those that have', () => {
  const tally = new Tally(['idle', 'winner', 'loser'], 2);
  const placings = [1, 2].map((entrant) => ({ entrant, place: entrant, outcome: entrant === 1 ? 'won' : 'lost' }));
  for (const number of [1, 2]) tally.add({ number, seed: 1, placings });
  expect(tally.standings([]).map(({ name }) => name)).toEqual(['winner', 'loser', 'idle']);
});
