// The worked example of "Adding a game", listed as its author would list it.
import { expect, test } from 'vitest';
import { diceCommand } from '../../examples/dice/command.ts';
import { dice } from '../../examples/dice/game.ts';
import { commands } from '../../src/commands/list.ts';
import { admitGames } from '../../src/commands/own-games.ts';
import { boardSource } from '../../src/discord/messages/view-source.ts';
import { games } from '../../src/games/list.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { labelsOf, textOf } from '../support/messages.ts';

async function roundOfThree(seed = 1) {
  const hall = await openHall({ seed, games: [...games, dice], commands: [...commands, diceCommand] });
  await hall.run(hall.ann, 'dice');
  for (const guest of [hall.bob, hall.cat]) await hall.press(guest, hall.board(), 'Join');
  await hall.press(hall.ann, hall.board(), 'Start');
  return hall;
}

const FIVE_ROWS = Array(5).fill(Array(3).fill({ label: 'Go', intent: { dismiss: true } }));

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

test.each([
  ['with no animation', dice],
  ['with five full rows', { ...dice, id: 'chutes', view: (...args) => ({ ...dice.view(...args), rows: FIVE_ROWS }) }],
])('a game that records itself %s finishes with no Clip button', async (_how, base) => {
  const game = { ...base, recording: { format: 1, snapshotOf: () => ({}), namesOf: () => ({}) } };
  const hall = await openHall({ games: [game], commands: [] });
  const { referee } = hall.bot.hall;
  const place = { scope: hall.guild.id, channelId: hall.channel.id };
  const { session } = referee.start({ game, options: {}, place, host: { id: hall.ann.id, name: 'Ann' } });
  const finished = { ...session, endedAt: hall.now() };
  const { rows } = boardSource(finished, referee.viewContext(finished)).view(false);
  expect(rows).toEqual(game.view(session.state, referee.viewContext(finished)).rows);
});

test('an empty row leaves room for the Clip button', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  const { referee } = hall.bot.hall;
  const session = referee.get(1);
  const game = { ...session.game, view: (...args) => ({ ...session.game.view(...args), rows: FIVE_ROWS.with(4, []) }) };
  const { rows } = boardSource({ ...session, game }, referee.viewContext(session)).view(false);
  expect(rows[0]).toMatchObject([{ label: 'Clip' }]);
});
