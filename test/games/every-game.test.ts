// One suite for every listed game. It knows a game only by its contract, and plays by pressing what the views offer.

import { describe, expect, test } from 'vitest';
import { dice } from '../../examples/dice/game.ts';
import { games } from '../../src/games/list.ts';
import { restoreRandom, seededRandom } from '../../src/games/random.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { peopleIn, withoutPerson } from '../../src/referee/people.ts';
import { expectToFit } from './fitting.ts';
import {
  actionsOn,
  advance,
  begin,
  contextOf,
  copy,
  NASTY_NAMES,
  PEOPLE,
  play,
  runsOf,
  samplesOf,
  viewContext,
} from './random-play.ts';

for (const game of [...games, dice]) {
  const samples = await samplesOf(game);
  const runs = runsOf(samples);

  describe(game.title, () => {
    test('play reaches an end, a refusal changes nothing, and a twin reloaded at every step stays the same', () => {
      for (const { options, seed } of runs) {
        const twin = begin(game, options, seed);
        const table = play(game, options, seed, (_table, move) => {
          twin.state = game.schemas.state.parse(copy(twin.state));
          twin.random = restoreRandom(copy(twin.random.save()));
          advance(game, twin, move);
        });
        expect(copy(twin.state)).toEqual(copy(table.state));
        const playerIds = game.outcome(table.state).map(({ playerId }) => playerId);
        expect(new Set(playerIds).size).toBe(playerIds.length);
        expect(begin(game, game.rematch(table.state), seed).state).toBeDefined();
      }
    });

    test("every view fits Discord's limits, with a crowd of the worst names", () => {
      for (const { options, seed } of runs) {
        expectToFit(game, begin(game, options, seed), PEOPLE[0]);
        const end = play(game, options, seed, (table, { player }, count) => {
          if (count < 10 || count % 7 === 0) expectToFit(game, table, player);
        });
        expectToFit(game, end, PEOPLE[0]);
      }
    });

    test('it can be closed at any point, and then offers no move', () => {
      for (const { options, seed } of runs) {
        const table = play(game, options, seed, (_table, _move, count) => count >= seed * 2);
        if (!game.outcome(table.state)) game.close(table.state, seed % 2 ? 'expired' : 'stopped', contextOf(table));
        expect(game.outcome(table.state)).toBeInstanceOf(Array);
        expect(actionsOn(game, table, PEOPLE[0], seededRandom(1))).toEqual([]);
        expectToFit(game, table, PEOPLE[0]);
      }
    });

    test('a person who is erased leaves no trace, and the state still loads and shows', () => {
      for (const { options, seed } of runs) {
        const table = play(game, options, seed, (_table, _move, count) => count >= seed * 4);
        for (const [index, { id }] of [...peopleIn(table.state).values()].entries()) {
          if (!game.outcome(table.state)) game.dismiss(table.state, id, contextOf(table));
          table.state = game.schemas.state.parse(withoutPerson(table.state, id, `gone:${index}`));
          expect(JSON.stringify(table.state)).not.toContain(id);
          expectToFit(game, table, PEOPLE[0]);
        }
        for (const name of NASTY_NAMES) expect(JSON.stringify(table.state)).not.toContain(name.slice(0, 8));
      }
    });

    test('its first and last pictures draw, and have alt text', async () => {
      for (const options of samples) {
        for (const table of [begin(game, options, 1), play(game, options, 1)]) {
          const { picture } = game.view(table.state, viewContext(table.now));
          if (!picture) continue;
          expect(picture.alt.length).toBeGreaterThan(10);
          expect((await renderPng(picture)).subarray(1, 4).toString()).toBe('PNG');
        }
      }
    });
  });
}

test('a game that random play cannot finish fails in words', () => {
  const endless = { ...dice, outcome: () => null };
  expect(() => play(endless, endless.defaultOptions, 0)).toThrow(/did not finish in 4000 random presses by 1 .*seed 0/);
});
