// What holds at every moment of any raid.
import { describe, expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { pathOf } from '../../../src/games/dungeon/picture/scene.ts';
import { flood } from '../../../src/games/dungeon/rules/flood.ts';
import { generateMap } from '../../../src/games/dungeon/rules/generate.ts';
import { cellsInSight, cellsOf, DIRECTIONS, rowsOf } from '../../../src/games/dungeon/rules/grid.ts';
import { hasRoomForMonster, playAreaOf, seatsOn } from '../../../src/games/dungeon/rules/map.ts';
import { PLANS, planFor, SIZES } from '../../../src/games/dungeon/rules/plans.ts';
import { goldNeeded, inside, phaseOf, pooledGold } from '../../../src/games/dungeon/rules/queries.ts';
import { type Action, MODES, type Raid } from '../../../src/games/dungeon/rules/state.ts';
import { restoreRandom, seededRandom } from '../../../src/games/random.ts';
import { seated } from '../../../src/games/table/seats.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { lobby, person } from './support.ts';

const places = [...SIZES.map((size) => ({ size })), ...[...shippedMaps().values()].map((map) => ({ map }))];
const presses: Action[] = [
  ...DIRECTIONS.flatMap((to) => [
    { do: 'move', to },
    { do: 'run', to },
  ]),
  { do: 'pickup' },
];
const allGold = (raid: Raid) => pooledGold(raid) + cellsOf(raid, 'G').length;

function begun(seed: number) {
  const table = lobby(
    { ...places[seed % places.length], mode: MODES[Math.floor(seed / 8) % 2], bots: seed % 7, classic: seed % 5 === 4 },
    seed,
  );
  table.act(1, { do: 'start' });
  return table;
}

test.each(SIZES)('a generated %s map is walled in, connected, winnable and roomy', (size) => {
  for (let seed = 0; seed < 80; seed++) {
    const [party, classic] = [1 + (seed % PLANS[size].seats), seed % 2 === 0];
    const map = generateMap(planFor({ size, mode: 'race', classic }, party), party, seededRandom(seed), classic);
    if (seed % 2 === 1) expect(hasRoomForMonster(map, playAreaOf(map))).toBe(true);
    expect(rowsOf(map).join('\n')).toMatch(/^#+\n(#.*#\n)+#+$/);
    expect(playAreaOf(map)).toHaveLength(map.tiles.replaceAll('#', '').length);
    expect(seatsOn(map)).toBeGreaterThanOrEqual(PLANS[size].seats);
  }
  expect(generateMap(PLANS[size], 3, seededRandom(5))).toEqual(generateMap(PLANS[size], 3, seededRandom(5)));
});

describe.each(Array.from({ length: 16 }, (_, seed) => seed))('raid %i', (seed) => {
  test('never has a shared tile, a raider in a wall, stray gold or ground shown unseen', () => {
    const { raid, act, context } = begun(seed);
    const dice = seededRandom(seed + 100);
    const seen = new Set<number>();
    const look = () => {
      const lately = seated(raid).flatMap((raider) => pathOf(raid, raider).slice(-1 - raider.lastRun));
      for (const place of lately.flatMap((at) => cellsInSight(raid, at))) seen.add(place);
    };
    for (let turn = 0; turn < 400 && phaseOf(raid) === 'raid'; turn++) {
      look();
      const before = allGold(raid);
      context.now += 250;
      const action = dice.chance(0.02) ? { do: 'leave' as const } : dice.pick(presses);
      const step = turn % 2 ? { events: dungeon.tick(raid, context) } : act(dice.int(1, 6), action);
      const events = 'events' in step ? step.events : [];
      if (events.some((event) => event.kind === 'coinAppeared')) expect(allGold(raid)).toBeGreaterThan(before);
      else expect(allGold(raid)).toBe(before);
      expect(raid.looseCoins).toBe(cellsOf(raid, 'G').length);
      const spots = [...inside(raid), raid.monster ?? []].flat().map(({ at }) => at);
      expect(raid.tiles[raid.monster?.at]).not.toBe('E');
      expect(new Set(spots).size).toBe(spots.length);
      expect(spots.filter((spot) => !'.GE'.includes(raid.tiles[spot]))).toEqual([]);
      if (phaseOf(raid) === 'raid')
        expect(inside(raid).some((each) => goldNeeded(raid, each) <= raid.looseCoins)).toBe(true);
    }
    look();
    expect(raid.fogged).toBe([...raid.tiles].map((tile, place) => (seen.has(place) ? tile : 'X')).join(''));
    const arena = flood(raid, [raid.gate]);
    expect(
      seated(raid)
        .flatMap((raider) => pathOf(raid, raider))
        .filter((at) => arena.stepsTo(at) < 0),
    ).toEqual([]);
  });

  test("shows and decides the same whatever lies in the dark, so nothing unseen is in a view or a bot's choice", async () => {
    const { raid, context, wait } = begun(seed);
    const viewContext = { now: 0, paused: false, toUnixMs: (ms: number) => ms };
    const shown = (state: Raid) => {
      const board = dungeon.view(state, viewContext);
      const panels = Object.values(dungeon.panels ?? {}).map((panel) => panel.view(state, person(1), viewContext));
      return JSON.stringify([board, board.picture?.text(), panels]);
    };
    const nextSteps = (state: Raid) => {
      // Fresh coins fall anywhere, the dark included, and that would set the twins' dice apart.
      state.looseCoins = Infinity;
      dungeon.tick(state, { ...context, now: context.now + 500, random: restoreRandom(context.random.save()) });
      return seated(state).map((raider) => raider.trail.slice(-1));
    };
    const twinOf = ({ fogged } = raid) => {
      const tiles = [...raid.tiles].map((tile, at) => (fogged?.[at] === 'X' ? 'G.#'[at % 3] : tile)).join('');
      expect(tiles).not.toBe(raid.tiles);
      return { ...structuredClone(raid), tiles };
    };
    const pictures = [raid, twinOf()].map((state) => renderPng(dungeon.view(state, viewContext).picture as never));
    const [real, other] = await Promise.all(pictures);
    expect(real.equals(other)).toBe(true);
    // Stops short of the first check for blockers, which is the referee's business and may use the whole map.
    while (context.now < 7000 && phaseOf(raid) === 'raid') {
      expect(shown(twinOf())).toBe(shown(raid));
      // What one bot uncovers, the next may use within the same tick.
      const later = structuredClone(raid);
      const steps = nextSteps(later);
      expect(nextSteps(twinOf(later))).toEqual(steps);
      wait(500);
    }
  });
});
