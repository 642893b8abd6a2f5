import { describe, expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { blocksApart, cellsOf, OFF_MAP } from '../../../src/games/dungeon/rules/grid.ts';
import { REST_PER_CATCH_MS, SAFE_MS, WAKES_AFTER_MS, WARNING_MS } from '../../../src/games/dungeon/rules/monster.ts';
import { goldNeeded } from '../../../src/games/dungeon/rules/queries.ts';
import { knownRaid, lookRows, mapRows } from '../../../src/games/dungeon/rules/sight.ts';
import { drawn, lobby, mapOf } from './support.ts';

const FLOOR = '..............';

/** Each person holds the gold given, and the rest of the target lies in a sealed row. */
function hunted(rows: string[], purses: number[], options = {}) {
  const width = rows[0].length;
  const table = drawn([...rows, '#'.repeat(width), 'E'.padEnd(width, 'G')], { win: 8, ...options });
  for (const [index, gold] of purses.entries()) table.raider(index + 1).gold = gold;
  table.raid.gate = table.raider(1).at;
  return table;
}

function begun(options) {
  const table = lobby(options);
  table.act(1, { do: 'start' });
  return table;
}

test.each([
  ['cellar', true],
  ['labyrinth', false],
  ['rings', true],
  ['throne', true],
  ['caverns', true],
])('%s has room for a monster: %s', (name, hasOne) => {
  expect(begun({ map: shippedMaps().get(name) }).raid.monster !== null).toBe(hasOne);
});

test('a closet and a classic raid have no monster', () => {
  expect(begun({ map: mapOf(['G.....', '......', '.....E'], 1) }).raid.monster).toBeNull();
  expect(begun({ classic: true }).raid.monster).toBeNull();
});

test('it sleeps where it is, and then wakes with a line in the log', () => {
  const { raid, wait } = begun({ bots: 0 });
  const { at } = raid.monster;
  wait(WAKES_AFTER_MS - 1);
  expect(raid.monster).toMatchObject({ at, isAwake: false });
  wait(1);
  expect(raid.log.at(-1)).toEqual({ kind: 'monsterWoke' });
});

describe('it hunts', () => {
  test('the richest, though another is nearer, at less than a step a second', () => {
    const { raid, wait, board } = hunted(['1.........M.2.'], [3, 2]);
    wait(5000);
    expect([raid.monster.preyId, board()[0]]).toEqual(['1', '1.....M.....2.']);
  });

  test('nobody who has no gold', () => {
    const { raid, wait, board } = hunted(['1M............'], [0]);
    wait(20_000);
    expect([raid.monster.preyId, board()[0]]).toEqual([null, '1M............']);
  });

  test('by the near way, though someone stands in it', () => {
    const { wait, board } = hunted(['1.2...M.......', '.############.', FLOOR], [3, 0]);
    wait(2500);
    expect(board()[0]).toBe('1.2.M.........');
  });

  test('round an exit, and gives up on whoever is beyond one', () => {
    const { raid, wait, board } = hunted(['1..E.M.......2'], [3, 1]);
    wait(2500);
    expect([raid.monster.preyId, board()[0]]).toEqual(['2', '1..E...M.....2']);
  });
});

describe('a catch', () => {
  const caught = (options = {}, gold = 5) => {
    const table = hunted(['1M............', FLOOR], [gold], options);
    while (table.raider(1).gold === gold) table.wait(500);
    return table;
  };

  test('throws half the gold well away, where it can be won again', () => {
    const { raid, raider } = caught();
    const thrown = cellsOf(raid, 'G').filter((place) => place < 28);
    expect(raid.log.at(-1)).toMatchObject({ kind: 'caught', gold: 3 });
    expect([raider(1).gold, thrown.length]).toEqual([2, 3]);
    expect(Math.min(...thrown.map((place) => blocksApart(raid, place, raider(1).at)))).toBeGreaterThanOrEqual(6);
  });

  test('leaves its victim safe for a while', () => {
    const { wait, raider } = caught();
    wait(SAFE_MS - 500);
    expect(raider(1).gold).toBe(2);
    wait(2000);
    expect(raider(1).gold).toBe(1);
  });

  test('has a frame of its own when the safety ends, though the monster rests on and nothing else moves', () => {
    const { raid, raider, context, view, wait } = caught();
    const { safeUntil } = raider(1);
    raid.monster.calmUntil = raid.monster.dueAt = raider(1).stay.checkAt = safeUntil + 10_000;
    const dueAt = dungeon.dueAt(raid);
    expect(dueAt).toBe(Math.ceil(safeUntil / 500) * 500);
    expect(view().callout).toContain('Safe for');
    wait(dueAt - context.now);
    expect(view().callout).toContain('The monster rests');
    expect(dungeon.dueAt(raid)).toBeGreaterThanOrEqual(safeUntil + 10_000);
  });

  test('tires the monster more each time', () => {
    const { raid, wait, raider, context } = caught();
    const rests = [raid.monster.calmUntil - context.now];
    while (raider(1).gold === 2) wait(500);
    expect([...rests, raid.monster.calmUntil - context.now]).toEqual([REST_PER_CATCH_MS, 2 * REST_PER_CATCH_MS]);
  });

  test("shuts a team's exits again", () => {
    const { raid, raider } = caught({ mode: 'team' }, 8);
    expect(goldNeeded(raid, raider(1))).toBe(4);
  });

  test('never comes before a warning long enough for a stale board and a slow press', () => {
    const { run, wait, raider } = hunted(['.1M...........', FLOOR], [4]);
    run(1, 'N');
    wait(WARNING_MS - 1);
    expect(raider(1).gold).toBe(4);
    wait(1500);
    expect(raider(1).gold).toBe(2);
  });
});

describe('walking into it', () => {
  function walkInto(rows: string[]) {
    const table = hunted(rows, [4]);
    table.raid.monster.dueAt = 60_000;
    table.walk(1, 'NNNE');
    return [table.board()[0].slice(0, 3), table.raider(1).gold];
  }

  test('changes places, and is a catch where there was a way round', () => {
    expect(walkInto(['1M............', FLOOR])).toEqual(['M1.', 2]);
  });

  test('is free where it stands in the only way', () => {
    expect(walkInto(['1M............'])).toEqual(['M1.', 4]);
  });

  test('from an exit does not leave it on the exit', () => {
    const { raid, walk, board } = hunted(['1EM...........'], [0]);
    walk(1, 'EE');
    expect([board()[0].slice(0, 3), raid.monster.at]).toEqual(['ME1', 0]);
  });
});

test('it shows under the same fog as all else, and to programs as an actor', () => {
  const { raid, raider, walk } = drawn(['1..M..GE'], { fog: true });
  expect([knownRaid(raid).monster.at, mapRows(knownRaid(raid))]).toEqual([OFF_MAP, ['P..XXXXX']]);
  expect(lookRows(knownRaid(raid), raider(1)).join('')).toMatch(/^[^P]*P[^P]*$/);
  walk(1, 'E');
  expect([mapRows(knownRaid(raid))[0], lookRows(knownRaid(raid), raider(1))[2]]).toEqual(['.P.PXXXX', '#.P.P']);
});

test('it forgets a prey whose data is deleted', () => {
  const { raid, wait, context } = hunted(['1.........M.2.'], [3, 2]);
  wait(2000);
  dungeon.dismiss(raid, '1', context);
  expect(raid.monster.preyId).toBeNull();
});

test.each([
  [-1, undefined],
  [0, true],
])('getting out %i ms after it woke counts as escaping it: %s', (afterMs, escapedUncaught) => {
  const table = hunted([`1M${FLOOR}`], [8]);
  table.raid.monster.wakesAt = WAKES_AFTER_MS;
  table.raider(1).escapedAt = WAKES_AFTER_MS + afterMs;
  table.raider(1).moves = 5;
  table.raid.end = 'played';
  expect(dungeon.outcome(table.raid).map(({ facts }) => facts.escapedUncaught)).toEqual([escapedUncaught]);
});
