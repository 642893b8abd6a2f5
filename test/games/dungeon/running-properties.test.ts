// What holds for runs and the monster in any raid.
import { describe, expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { decide } from '../../../src/games/dungeon/rules/bot.ts';
import { flood } from '../../../src/games/dungeon/rules/flood.ts';
import { cellsOf, DIRECTIONS, isOpen, stepFrom } from '../../../src/games/dungeon/rules/grid.ts';
import { NEAR_STEPS } from '../../../src/games/dungeon/rules/monster.ts';
import { SIZES } from '../../../src/games/dungeon/rules/plans.ts';
import { inside, isWon, pooledGold, raiderAt } from '../../../src/games/dungeon/rules/queries.ts';
import { knowledgeOf, knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { BURST_STEPS, STEP_INTERVAL_MS } from '../../../src/games/dungeon/rules/speed.ts';
import { EMPTY_MEMORY } from '../../../src/games/dungeon/rules/state.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { lobby, person } from './support.ts';

const places = [...SIZES.map((size) => ({ size })), ...[...shippedMaps().values()].map((map) => ({ map }))];
const STALE_AND_LATE_MS = 2500;

describe.each(places.map((_, seed) => seed))('raid %i', (seed) => {
  function begun(options = {}) {
    const table = lobby({ ...places[seed], ...options }, seed);
    table.act(1, { do: 'start' });
    return table;
  }

  /** A copy of the raid after one press by raider 1. */
  function after({ raid, context }, action) {
    const copy = structuredClone(raid);
    Object.assign(copy.seats[0], { restedAt: 0, queued: [] });
    dungeon.act(copy, person(1), action, { ...context, random: seededRandom(1) });
    return copy;
  }

  test('never lets runs and steps together outrun the limit, to the exit included', () => {
    const { raid, act, wait, raider, context } = begun({ bots: 0 });
    const dice = seededRandom(seed);
    const allowed = () => BURST_STEPS + context.now / STEP_INTERVAL_MS;
    let steps = 0;
    const count = () => {
      steps += raider(1).trail.length;
      raider(1).trail = '';
      // A run may begin whenever a step may.
      expect(steps - Math.max(0, raider(1).lastRun - 1)).toBeLessThanOrEqual(allowed());
    };
    while (!raid.end) {
      const { direction } = decide(knowledgeOf(raid, raider(1), context.now), 'hard', EMPTY_MEMORY, dice);
      if (raider(1).queued.length === 0) act(1, { do: dice.pick(['run', 'run', 'move']), to: direction ?? 'N' });
      count();
      wait(100);
      count();
    }
    expect(isWon(raid)).toBe(true);
    expect(steps).toBeLessThanOrEqual(allowed());
  });

  test('ends with a winner, loses no gold, and catches nobody whom a stale board had not warned', () => {
    const { raid, act, wait, raider, context } = begun({ bots: seed % 3, level: 'easy' });
    const dice = seededRandom(seed);
    const farAt = new Map();
    for (let beat = 0; !raid.end; beat++) {
      const known = knownRaid(raid);
      const near = flood(
        known,
        known.monster?.isAwake && known.monster.at >= 0 ? [known.monster.at] : [],
        [],
        NEAR_STEPS,
      );
      const purses = new Map(inside(raid).map((each) => [each, each.safeUntil]));
      for (const each of inside(raid)) if (near.stepsTo(each.at) < 0) farAt.set(each, context.now);
      const gold = pooledGold(raid) + cellsOf(raid, 'G').length;
      const { direction } = decide(knowledgeOf(raid, raider(1), context.now), 'easy', EMPTY_MEMORY, dice);
      if (beat % 4 === 0) act(1, { do: 'run', to: direction ?? 'N' });
      wait(500);
      expect(pooledGold(raid) + cellsOf(raid, 'G').length).toBeGreaterThanOrEqual(gold);
      for (const [each, safeUntil] of purses) {
        if (each.safeUntil > safeUntil) expect(context.now - farAt.get(each)).toBeGreaterThan(STALE_AND_LATE_MS);
      }
    }
    expect(isWon(raid)).toBe(true);
  });

  test('lets runs alone reach any coin, by the shortest way', () => {
    const table = begun({ bots: 0, fog: false });
    const { raid } = table;
    const bare = raid.tiles.replaceAll('G', '.');
    const start = raid.seats[0].at;
    for (const coin of cellsOf(raid, 'G').filter((place) => place !== start)) {
      let state = { ...raid, tiles: `${bare.slice(0, coin)}G${bare.slice(coin + 1)}`, looseCoins: 99, monster: null };
      const toCoin = flood(state, [coin]);
      while (state.seats[0].gold === 0) {
        const { at } = state.seats[0];
        const to = DIRECTIONS.find((way) => toCoin.stepsTo(stepFrom(state, at, way)) === toCoin.stepsTo(at) - 1);
        state = after({ ...table, raid: state }, { do: 'run', to });
        const [{ gold, lastRun, at: stop }] = state.seats;
        if (gold === 0) expect(toCoin.stepsTo(stop)).toBe(toCoin.stepsTo(at) - lastRun);
      }
    }
  });

  test('runs the same, whatever lies in the ground that the run leaves unseen', () => {
    const table = begun({ bots: 0 });
    const dice = seededRandom(seed);
    for (let press = 0; press < 40; press++) {
      const action = { do: 'run', to: dice.pick(DIRECTIONS) };
      const real = after(table, action);
      const tiles = [...table.raid.tiles].map((tile, at) => (real.fogged[at] === 'X' ? 'G.#E'[at % 4] : tile)).join('');
      expect(after({ ...table, raid: { ...table.raid, tiles } }, action).seats[0].at).toBe(real.seats[0].at);
      table.raid = real;
      if (real.end) break;
    }
  });

  test('is never sealed by the monster, wherever it stands', () => {
    const table = begun({ bots: 0, fog: false });
    const { raid } = table;
    const monster = { wakesAt: 0, isAwake: true, preyId: null, dueAt: 1000, calmUntil: 0 };
    Object.assign(raid.seats[0], { gold: 2, warnedAt: -10_000 });
    for (const at of cellsOf(raid, '.').filter((place) => !raiderAt(raid, place))) {
      const from = stepFrom(raid, at, 'W');
      const beyond = stepFrom(raid, at, 'E');
      if (!isOpen(raid, from) || !isOpen(raid, beyond)) continue;
      const state = { ...raid, monster: { ...monster, at }, seats: [{ ...raid.seats[0], at: from }] };
      const [moved] = after({ ...table, raid: state }, { do: 'move', to: 'E' }).seats;
      expect(moved.at).toBe(at);
      if (flood(raid, [from], [at]).stepsTo(beyond) < 0) expect(moved.gold).toBe(2);
    }
  });
});
