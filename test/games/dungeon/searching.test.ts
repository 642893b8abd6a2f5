// Searches stop early, and answer as a search of the whole map would.
import { expect, test } from 'vitest';
import { decide } from '../../../src/games/dungeon/rules/bot.ts';
import { chokePointsIn, hasWayRound } from '../../../src/games/dungeon/rules/choke-points.ts';
import { flood, UNREACHED } from '../../../src/games/dungeon/rules/flood.ts';
import { cellsOf, withTile, withTiles } from '../../../src/games/dungeon/rules/grid.ts';
import { regionsWithExits } from '../../../src/games/dungeon/rules/map.ts';
import { EMPTY_MEMORY } from '../../../src/games/dungeon/rules/state.ts';
import { seededRandom } from '../../../src/games/random.ts';

const seeds = Array.from({ length: 30 }, (_, seed) => seed);

function cave(seed) {
  const random = seededRandom(seed);
  const tiles = Array.from({ length: 90 }, () => (random.chance(0.33) ? '#' : random.chance(0.04) ? 'E' : '.'));
  return { random, grid: { width: 10, tiles: withTile(tiles.join(''), 44, 'E') } };
}

test('a search gives the same answers in whatever order it is asked', () => {
  for (const seed of seeds) {
    const { grid, random } = cave(seed);
    const [whole, lazy] = [flood(grid, [44]), flood(grid, [44])];
    const { order } = whole;
    for (const place of random.shuffled([...grid.tiles].map((_, index) => index))) {
      const steps = whole.stepsTo(place);
      expect([lazy.stepsTo(place, 3), lazy.pathTo(place)]).toEqual([
        steps > 3 ? UNREACHED : steps,
        whole.pathTo(place),
      ]);
    }
    expect(flood(grid, [44]).find((place) => place < 20)).toBe(order.find((place) => place < 20));
  }
});

test('a choke point is a tile without which some walker reaches no exit', () => {
  let count = 0;
  for (const seed of seeds) {
    const { grid, random } = cave(seed);
    const exits = cellsOf(grid, 'E');
    const floor = random.shuffled(flood(grid, exits).order.slice(exits.length));
    const walkers = floor.splice(0, 3);
    const cuts = floor.filter((place) => walkers.some((at) => flood(grid, exits, [place]).stepsTo(at) === UNREACHED));
    expect(floor.filter(chokePointsIn(grid)(walkers))).toEqual(cuts);
    expect(cuts.filter((place) => hasWayRound(grid, place))).toEqual([]);
    count += cuts.length;
  }
  expect(count).toBeGreaterThan(30);
});

test('a hard bot on the largest map of gold reads a small part of it', () => {
  let reads = 0;
  const gold = 'G'.repeat(10_000);
  const tiles = Object.assign(new String(gold), {
    charCodeAt(place) {
      reads++;
      return gold.charCodeAt(place);
    },
  });
  const known = { width: 100, tiles, at: 5050, others: [0, 9999], goldNeeded: 9 };
  expect(decide(known, 'hard', EMPTY_MEMORY, seededRandom(1)).direction).toBe('N');
  expect(reads).toSatisfy((count) => count > 0 && count < 1000);
});

test('each sealed exit of a chequerboard is a region of its own', () => {
  const tiles = Array.from({ length: 99 * 99 }, (_, place) => (place % 2 ? '#' : 'E')).join('');
  expect(regionsWithExits({ width: 99, tiles })).toHaveLength(4901);
});

test('many tiles change at once, at either end too', () => {
  expect([withTiles('.....', [4, 0, 1], 'G'), withTiles('...', [], 'G')]).toEqual(['GG..G', '...']);
});
