// The worked example of "Adding a game", listed as its author would list it.
import { expect, test } from 'vitest';
import { diceCommand } from '../../examples/dice/command.ts';
import { dice } from '../../examples/dice/game.ts';
import { commands } from '../../src/commands/list.ts';
import { games } from '../../src/games/list.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';

async function roundOfThree(seed = 1) {
  const hall = await openHall({ seed, games: [...games, dice], commands: [...commands, diceCommand] });
  await hall.run(hall.ann, 'dice');
  for (const guest of [hall.bob, hall.cat]) await hall.press(guest, hall.board(), 'Join');
  await hall.press(hall.bob, hall.board(), 'Start');
  return hall;
}

const resultsIn = (hall) =>
  hall.rows('SELECT name, ending, people_beaten beaten FROM results JOIN players USING (user_id) ORDER BY name');

test('the highest total not over 21 beats those who rolled, and someone who only joined has no result', async () => {
  const hall = await roundOfThree();
  await hall.press(hall.ann, hall.board(), 'Roll');
  await hall.press(hall.ann, hall.board(), 'Stand');
  expect(textOf((await hall.press(hall.ann, hall.board(), 'Roll')).message)).toBe('Your hand is played.');
  while (hall.state('dice').seats[1].total <= 6) await hall.press(hall.bob, hall.board(), 'Roll');
  await hall.run(hall.cat, 'dice');
  await hall.pass(60_000);
  expect(textOf(hall.board())).toMatch(/Ann\*\* \d stands\n\*\*Bob\*\* \d+ 🏆 wins/);
  expect(labelsOf(hall.board())).toEqual(['Rematch', 'Roll', 'Stand']);
  expect(resultsIn(hall)).toEqual([
    { name: 'Ann', ending: 'lost', beaten: 0 },
    { name: 'Bob', ending: 'won', beaten: 1 },
  ]);
});

test('a round ends as soon as every hand is played, and nobody wins with nothing or over 21', async () => {
  const hall = await roundOfThree(3);
  for (const user of [hall.bob, hall.cat]) await hall.press(user, hall.board(), 'Stand');
  while (!hall.state('dice').end) await hall.press(hall.ann, hall.board(), 'Roll');
  expect(textOf(hall.board())).toMatch(/Ann\*\* 2[2-6] bust/);
  expect(resultsIn(hall).map(({ ending }) => ending)).toEqual(['lost', 'lost', 'lost']);
});

test('the example is not among the games and commands that the bot offers', () => {
  expect([games.includes(dice), commands.includes(diceCommand)]).toEqual([false, false]);
});
