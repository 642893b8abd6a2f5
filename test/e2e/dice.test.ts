// The worked example of "Adding a game", listed as its author would list it.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diceCommand } from '../../examples/dice/command.ts';
import { dice } from '../../examples/dice/game.ts';
import { commands } from '../../src/commands/list.ts';
import { admitGames } from '../../src/commands/own-games.ts';
import { games } from '../../src/games/list.ts';
import { openHall } from '../support/hall.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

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

test('/leaderboard and /duel offer a game that was added', async () => {
  const duelling = { ...dice, duel: { begin: () => expect.unreachable() } };
  const hall = await openHall({ games: [...games, duelling], commands: [...commands, diceCommand] });
  expect(textOf((await hall.run(hall.ann, 'leaderboard', { game: 'dice' })).message)).toContain('Twenty-One');
  const { message } = await hall.run(hall.ann, 'duel', { game: 'dice', opponent: hall.bob });
  expect([textOf(message), labelsOf(message)]).toEqual([expect.stringContaining('Twenty-One'), ['Accept', 'Decline']]);
});

test.each([
  [{ id: 'gold' }, 'Two games are called "gold"'],
  [{ id: 'overall' }, "overall leaderboard's"],
  [{ id: 'my:game' }, 'no colon'],
  [{ id: 'x'.repeat(51) }, '1 to 50'],
  [{ emoji: ':lock:' }, /"dice" cannot be added.*one Unicode emoji/s],
  [{ pitch: 'x'.repeat(1025) }, 'pitch'],
])('a game with %j is refused by name', (change, cause) => {
  expect(() => admitGames({ games: [...games, { ...dice, ...change }], commands })).toThrow(cause);
});

test('a command is refused if its name is taken, and cannot start a game that was not added', async () => {
  expect(() => admitGames({ games, commands: [...commands, commands[0]] })).toThrow('Two commands are called "gold"');
  const hall = await openHall({ commands: [...commands, diceCommand] });
  await hall.run(hall.ann, 'dice');
  expect(hall.rows('SELECT * FROM sessions')).toEqual([]);
  expect(hall.takeErrors()).toMatchObject([{ error: { message: expect.stringContaining('"dice" is not among') } }]);
});

test('plain `goldhall export` and `forget` end no game that they do not have', async () => {
  const hall = await roundOfThree();
  const run = (...args) => goldhall(args, { env: hall.settings }).exited;
  const exporting = ['export', hall.ann.id, join(hall.folder, 'export.json')];
  const refusal = { code: 1, output: expect.stringContaining('is playing "dice"') };
  expect(await Promise.all([run(...exporting), run('forget', hall.ann.id)])).toEqual([refusal, refusal]);
  await hall.pass(60_000);
  expect((await run(...exporting)).code).toBe(0);
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'finished' }]);
});
