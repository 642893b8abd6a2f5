import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { peopleIn } from '../../src/referee/people.ts';
import { begin, PEOPLE, play } from './random-play.ts';

test.each(games.filter(({ series }) => !series))('$id exports moves, and nothing of others or of the gold', (game) => {
  const { id } = PEOPLE[0];
  const movesIn = ({ state }) => JSON.stringify(game.movesOf(state, id));
  const atFirst = movesIn(begin(game, game.defaultOptions, 1));
  const table = play(game, game.defaultOptions, 1, (played) => movesIn(played).length > atFirst.length + 10);
  expect(movesIn(table)).not.toBe(atFirst);
  const others = [...peopleIn(table.state).keys()].filter((other) => other !== id);
  const gold = JSON.stringify(table.state).match(/"gold":(\[.*?\])/)?.[1] ?? [];
  for (const secret of others.concat(gold)) expect(movesIn(table)).not.toContain(secret);
});
