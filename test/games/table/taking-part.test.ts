// The one rule, held for every game that is played at the shared table.
import { describe, expect, test } from 'vitest';
import { dice } from '../../../examples/dice/game.ts';
import { games } from '../../../src/games/list.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { tableSchema } from '../../../src/games/table/seats.ts';
import { actionsOn, advance, begin, contextOf, PEOPLE, samplesOf } from '../random-play.ts';

const [host, guest, ...idlers] = PEOPLE.slice(0, 4);
const bystander = PEOPLE[4];
const SEAT_VERBS = /^(join|leave|start|cpus|token|addBot|removeBot)$/;

/** A series has no moves of its own: its rounds say who took part. A gold duel has no lobby to idle in. */
const tableGames = [...games, dice].filter(
  (game) =>
    !game.series &&
    !game.duel?.isPlayedApart &&
    tableSchema.safeParse(begin(game, game.defaultOptions, 1).state).success,
);

test('Chutes, the dungeon and the example share the table', () => {
  expect(tableGames.map(({ id }) => id)).toEqual(expect.arrayContaining(['chutes', 'dungeon', 'dice']));
});

/** Everyone joins, and the guest starts the game once the host has wandered off. */
function crowdedGame(game, options, seed) {
  const table = begin(game, options, seed);
  for (const player of [guest, ...idlers]) advance(game, table, { player, action: { do: 'join' }, waitMs: 0 });
  advance(game, table, { player: guest, action: { do: 'start' }, waitMs: 61_000 });
  return table;
}

function playOut(game, table, movers, seed, ending) {
  const random = seededRandom(seed);
  const movedIds = new Set();
  for (let count = 0; count < 150 && !game.outcome(table.state); count++) {
    const player = random.pick(movers);
    const moves = actionsOn(game, table, player, random).filter((action) => !SEAT_VERBS.test(action.do));
    const isHeard = !advance(game, table, { player, action: random.pick([...moves, undefined]), waitMs: 2000 });
    if (isHeard) movedIds.add(player.id);
  }
  if (ending === 'leave')
    for (const player of PEOPLE) advance(game, table, { player, action: { do: 'leave' }, waitMs: 0 });
  if (!game.outcome(table.state)) game.close(table.state, 'expired', contextOf(table));
  return movedIds;
}

for (const game of tableGames) {
  const samples = (await samplesOf(game)).filter((options) => !options.dropIn && !options.isCustomMap);

  describe(game.title, () => {
    test.each(['leave', 'expire'])('whoever never moved has no result and is not beaten, though all %s', (ending) => {
      const results = samples.flatMap((options, seed) =>
        [[guest], [guest, idlers[0]]].flatMap((movers) => {
          const table = crowdedGame(game, options, seed);
          const movedIds = playOut(game, table, movers, seed, ending);
          const outcome = game.outcome(table.state);
          for (const { playerId, peopleBeaten } of outcome) {
            expect(movedIds).toContain(playerId);
            expect(peopleBeaten).toBeLessThan(movedIds.size);
          }
          return outcome;
        }),
      );
      expect(results.length).toBeGreaterThan(0);
    });

    test('a look, a Join or a Start keeps it awake only for someone who has moved', () => {
      const table = crowdedGame(game, game.defaultOptions, 1);
      const wakes = (player, action?) => game.keepsAwake(table.state, player.id, action);
      for (const player of [host, idlers[0], bystander]) {
        expect([undefined, { do: 'join' }, { do: 'start' }].map((action) => wakes(player, action))).toEqual([
          false,
          false,
          false,
        ]);
      }
      const move = actionsOn(game, table, host, seededRandom(1)).find((action) => !SEAT_VERBS.test(action.do));
      expect(game.act(table.state, host, move, contextOf(table))).toHaveProperty('events');
      expect([wakes(host, move), wakes(host), wakes(bystander, move)]).toEqual([true, true, false]);
    });
  });
}
