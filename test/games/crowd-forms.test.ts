// What a game night relies on, for every game that offers it a crowd form.
import { describe, expect, test } from 'vitest';
import { HEAT_SEATS } from '../../src/games/crowd.ts';
import { games } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import { allCatalogues } from '../../src/language/catalogues.ts';
import { expectToFit } from './fitting.ts';
import { actionsOn, advance, CROWD, contextOf, copy } from './random-play.ts';

const LONGEST_ROUND_MS = 6 * 60_000;

/** Plays until the round ends or everyone is away. Only `pressers` press, on the board or a panel. */
function playRound(game, players, pressers, onStep) {
  const table = { random: seededRandom(players.length), now: 0 };
  table.state = game.schemas.state.parse(copy(game.crowd.begin(players, contextOf(table))));
  const dice = seededRandom(1);
  const isWaiting = () => game.patience(table.state).holdsSlotMs !== undefined;
  while (table.now < LONGEST_ROUND_MS && !game.outcome(table.state) && !isWaiting()) {
    const player = dice.pick(players);
    const offered = pressers.includes(player) ? actionsOn(game, table, player, dice) : [];
    const moves = offered.filter((action) => action.do !== 'leave');
    advance(game, table, {
      player,
      action: moves.length > 0 ? dice.pick(moves) : undefined,
      waitMs: 8000 / players.length,
    });
    onStep(table);
  }
  return table;
}

describe.each(games.filter(({ crowd }) => crowd))('$crowd.title', (game) => {
  test('has rules of two lines', () => {
    expect(game.crowd.rules.split('\n').length).toBeLessThanOrEqual(2);
    expect(game.crowd.rules.length).toBeLessThan(170);
  });

  const sizes = new Set([1, HEAT_SEATS, game.crowd.seats ?? HEAT_SEATS]);
  test.each([...sizes])(
    "ends in a few minutes for %i, fits Discord's limits, and places only those who pressed",
    (count) => {
      const players = CROWD.slice(0, count);
      const pressers = players.slice(0, Math.ceil(count * 0.8));
      let steps = 0;
      const table = playRound(game, players, pressers, (now) => {
        if (steps++ % 250 === 0) expectToFit(game, now, players[0], allCatalogues()[steps % allCatalogues().length]);
      });
      for (const t of allCatalogues()) expectToFit(game, table, pressers.at(-1), t);
      const { state } = table;
      const results = game.outcome(state);
      expect(results).not.toBeNull();
      const people = game.crowd
        .order(state)
        .flat()
        .filter((id) => /^\d+$/.test(id));
      expect(people.length).toBeGreaterThan(pressers.length / 2);
      expect(new Set(people).size).toBe(people.length);
      expect(pressers.map(({ id }) => id)).toEqual(expect.arrayContaining(people));
      expect(
        results
          .filter(({ place }) => place)
          .map(({ playerId }) => playerId)
          .sort(),
      ).toEqual(people.sort());
    },
  );
});
