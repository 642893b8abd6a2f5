// Coins grow with the party.
import { expect, test } from 'vitest';
import { shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { cellsOf } from '../../../src/games/dungeon/rules/grid.ts';
import { goldNeeded, inside } from '../../../src/games/dungeon/rules/queries.ts';
import { knownRaid } from '../../../src/games/dungeon/rules/sight.ts';
import { MODES } from '../../../src/games/dungeon/rules/state.ts';
import { lobby } from './support.ts';

const places = {
  generated: {},
  cellar: { map: shippedMaps().get('cellar') },
  throne: { map: shippedMaps().get('throne') },
};
const cases = MODES.flatMap((mode) => Object.keys(places).map((place) => [mode, place]));

/** The fewest coins that the board shows while gold is still wanted. */
function fewestInSight(options) {
  const { raid, act, wait } = lobby({ bots: 19, level: 'easy', ...options });
  act(1, { do: 'start' });
  const counts = [];
  for (; !raid.end && inside(raid).every((raider) => goldNeeded(raid, raider) > 0); wait(1000)) {
    act(1, { do: 'look' });
    counts.push(cellsOf(knownRaid(raid), 'G').length);
  }
  expect(counts).not.toEqual([]);
  return Math.min(...counts);
}

test.each(cases)('a party of 20 always has a coin each in sight (%s, %s)', (mode, place) => {
  expect(fewestInSight({ mode, ...places[place] })).toBeGreaterThanOrEqual(20);
});

test('a classic raid adds only the coins that it takes to win', () => {
  expect(fewestInSight({ classic: true })).toBeLessThan(8);
});

test.each(cases)('latecomers bring a coin each (%s, %s)', (mode, place) => {
  const { raid, act } = lobby({ mode, bots: 0, ...places[place] });
  act(1, { do: 'start' });
  Object.assign(raid, {
    tiles: raid.tiles.replaceAll('G', '.'),
    fogged: raid.fogged.replaceAll('G', '.'),
    looseCoins: 0,
  });
  for (let number = 2; number <= 20; number++) act(number, { do: 'join' });
  expect(cellsOf(raid, 'G').length).toBeGreaterThanOrEqual(20);
});
