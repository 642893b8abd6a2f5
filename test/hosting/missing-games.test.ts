// What becomes of an added game's data in a process that lacks it: plain `goldhall`, or a bot that it was taken out of.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diceCommand } from '../../examples/dice/command.ts';
import { dice } from '../../examples/dice/game.ts';
import { commands } from '../../src/commands/list.ts';
import { removeScores, restoreScores } from '../../src/features/moderation/scores.ts';
import { games } from '../../src/games/list.ts';
import { Referee } from '../../src/referee/referee.ts';
import { createLog } from '../../src/runtime/log.ts';
import { changeSetting } from '../games/chutes/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';
import { deleteData } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';

/** Ann, Bob and Cat have each rolled once. */
async function hallWithDice() {
  const lists = { games: [...games, dice], commands: [...commands, diceCommand] };
  const hall = await openHall(lists);
  await hall.run(hall.ann, 'dice');
  for (const guest of [hall.bob, hall.cat]) await hall.press(guest, hall.board(), 'Join');
  await hall.press(hall.ann, hall.board(), 'Start');
  for (const user of [hall.ann, hall.bob, hall.cat]) await hall.press(user, hall.board(), 'Roll');
  async function restart(change) {
    await hall.stop();
    change();
    await hall.start();
  }
  return Object.assign(hall, {
    finish: () => hall.pass(60_000),
    plain: (...args) => goldhall(args, { env: hall.settings }).exited,
    takeOut: () => restart(() => [lists.games.pop(), lists.commands.pop()]),
    putBack: () => restart(() => [lists.games.push(dice), lists.commands.push(diceCommand)]),
    statuses: () => hall.rows('SELECT status FROM sessions').map(({ status }) => status),
    names: () => hall.state('dice').seats.map(({ player }) => player.name),
  });
}

test('plain `export` and `forget` do nothing while it is being played, even by someone else', async () => {
  const hall = await hallWithDice();
  const refusal = { code: 1, output: expect.stringContaining('is playing "dice"') };
  const outcomes = [
    hall.plain('export', hall.mod.id, join(hall.folder, 'out.json')),
    hall.plain('forget', hall.ann.id),
  ];
  expect(await Promise.all(outcomes)).toEqual([refusal, refusal]);
  expect([hall.statuses(), hall.names()]).toEqual([['running'], ['Ann', 'Bob', 'Cat']]);
});

test('plain `doctor` warns that its start would end a game that is being played', async () => {
  const hall = await hallWithDice();
  expect((await hall.plain('doctor')).output).toMatch(/^warn +Someone is playing "dice"/m);
});

test("plain `export` leaves out its results' facts, which may be about other people", async () => {
  const hall = await hallWithDice();
  await hall.finish();
  const file = join(hall.folder, 'out.json');
  expect((await hall.plain('export', hall.ann.id, file)).code).toBe(0);
  const { results } = JSON.parse(readFileSync(file, 'utf8'));
  expect(results).toMatchObject([{ gameId: 'dice', facts: expect.stringContaining('Left out') }]);
  expect(hall.statuses()).toEqual(['finished']);
});

test('plain `restore` keeps a running game, and leaves its deletions to the next start', async () => {
  const hall = await hallWithDice();
  const copy = join(hall.folder, 'copy.sqlite');
  await hall.plain('backup', copy);
  await deleteData(hall, hall.cat);
  await hall.stop();
  expect(await hall.plain('restore', copy)).toEqual({ code: 0, output: expect.stringContaining('The next start') });
  await hall.start();
  expect([hall.statuses(), hall.names()]).toEqual([['running'], ['Ann', 'Bob', '']]);
});

test('a deletion while it is out keeps a finished game for the others', async () => {
  const hall = await hallWithDice();
  await hall.finish();
  await hall.takeOut();
  for (const user of [hall.ann, hall.cat]) await deleteData(hall, user);
  await hall.putBack();
  const ids = hall.bot.hall.referee.get(1).state.seats.map(({ player }) => player.id);
  expect([hall.names(), new Set(ids).size]).toEqual([['', 'Bob', ''], 3]);
  expect(JSON.stringify(hall.rows('SELECT * FROM sessions'))).not.toMatch(new RegExp(`${hall.ann.id}|${hall.cat.id}`));
});

test('its running games end at the first start without it', async () => {
  const hall = await hallWithDice();
  await hall.takeOut();
  expect(hall.statuses()).toEqual(['broken']);
  expect(hall.takeErrors()).toMatchObject([{ game: 'dice', error: { message: expect.stringContaining('taken out') } }]);
});

test('scores that are removed while it is out leave its leaderboard, and can be put back once it returns', async () => {
  const hall = await hallWithDice();
  await hall.finish();
  const leaderboard = async () => textOf((await hall.run(hall.bob, 'leaderboard', { game: 'dice' })).message);
  const before = await leaderboard();
  expect(before).toContain('Ann');
  const person = { scope: hall.guild.id, userId: hall.ann.id, moderatorId: hall.mod.id };
  await hall.takeOut();
  removeScores(hall.bot.hall.store, person, hall.now());
  await hall.putBack();
  expect(await leaderboard()).not.toContain('Ann');
  await restoreScores(hall.bot.hall.store, hall.bot.hall.games, person, hall.now);
  expect(await leaderboard()).toBe(before);
});

test('it stays switched off when other games are switched while it is out', async () => {
  const hall = await hallWithDice();
  await hall.finish();
  await changeSetting(hall, 'Games that are on', ['gold', 'chutes']);
  await hall.takeOut();
  await changeSetting(hall, 'Games that are on', ['gold']);
  expect(hall.bot.hall.store.servers.settings(hall.guild.id).gamesOff).toEqual(
    expect.arrayContaining(['dice', 'chutes']),
  );
});

test('a deletion by a process that lacks it keeps a game that the person joined meanwhile', async () => {
  const hall = await hallWithDice();
  const { store, now } = hall.bot.hall;
  new Referee({ store, games, now, log: createLog('silent') }).erase([1], hall.cat.id);
  await hall.finish();
  expect([hall.statuses(), hall.names()]).toEqual([['finished'], ['Ann', 'Bob', '']]);
});
