import { expect, test } from 'vitest';
import { dungeon } from '../../src/games/dungeon/game.ts';
import { phaseOf } from '../../src/games/dungeon/rules/queries.ts';
import {
  beginRaid,
  bestPress,
  botSteps,
  playOn,
  playToBrink,
  raiderIn,
  raidIn,
  showsNewest,
} from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, textOf } from '../support/messages.ts';

const statuses = (hall) => hall.rows('SELECT status FROM sessions ORDER BY id').map(({ status }) => status);
const answersTo = (hall, { id }) => hall.discord.requests.filter(({ path }) => path.startsWith(`/interactions/${id}/`));
const SOLO = { map: 'cellar', bots: 0, classic: true };

test('with a board that cannot be updated, commands show the raid again and leave it', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, SOLO);
  const broken = hall.discord.fault({ on: ['tokenEdit', 'channelEdit'], fail: { status: 500 }, times: Infinity });
  await hall.run(hall.ann, 'dungeon move', { direction: 'S' });
  await hall.pass(2000);
  expect(broken.hits).toBeGreaterThan(0);
  const { message } = await hall.run(hall.ann, 'dungeon show');
  expect(message.id).not.toBe(board.id);
  expect(showsNewest(hall, message)).toBe(true);
  await hall.run(hall.ann, 'dungeon quit');
  expect(statuses(hall)).toEqual(['finished']);
});

test('a step whose answer comes too late counts once, and the board catches up', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, SOLO);
  const late = hall.discord.fault({ on: 'callback', fail: { status: 404, code: 10062 } });
  void hall.discord.press(hall.ann, board, bestPress(hall, hall.ann));
  await late.struck;
  await hall.pass(4000, 1000);
  const { trail, gold } = raiderIn(hall, hall.ann);
  expect(trail.length + gold).toBe(1);
  expect(showsNewest(hall, board)).toBe(true);
});

test('a step, a refusal, a dropped press and a replay are each acknowledged once', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, SOLO);
  const outcomes = [await hall.press(hall.bob, board, 'Leave')];
  for (let press = 0; press < 7; press++) outcomes.push(await hall.press(hall.ann, board, '⬅️'));
  hall.discord.replay(outcomes[1]);
  outcomes.push(await hall.press(hall.ann, board, 'Look'));
  expect(outcomes.map((outcome) => answersTo(hall, outcome).length)).toEqual(Array(9).fill(1));
});

test('a double press takes one coin, and a double winning step gives one result', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, SOLO);
  const twice = (label) => Promise.all([1, 2].map(() => hall.press(hall.ann, board, label, { stale: true })));
  await playOn(hall, [hall.ann], board, { isDone: () => bestPress(hall, hall.ann) === 'Pick up' });
  await twice('Pick up');
  expect(raiderIn(hall, hall.ann).gold).toBe(1);
  await twice(await playToBrink(hall, board));
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'won' }]);
});

test('of two people who start a raid at once, the second gets a link', async () => {
  const hall = await openHall();
  const outcomes = await Promise.all([hall.ann, hall.bob].map((user) => hall.run(user, 'dungeon start')));
  expect(statuses(hall)).toEqual(['running']);
  const links = outcomes.map(({ message }) => message).filter(isPrivate);
  expect(links.map(textOf)).toEqual([expect.stringContaining(`/${hall.channel.id}/${hall.board().id}`)]);
});

test('one person who wins two raids at once has both results', async () => {
  const hall = await openHall();
  const other = hall.discord.addChannel(hall.guild);
  const finishes = [];
  for (const where of [hall.channel, other]) {
    const board = await beginRaid(hall, SOLO, { where, guests: [hall.bob] });
    await hall.press(hall.bob, board, 'Pick up');
    finishes.push([board, await playToBrink(hall, board, where)]);
  }
  await Promise.all(finishes.map(([board, label]) => hall.press(hall.ann, board, label)));
  expect(textOf((await hall.run(hall.ann, 'leaderboard', { game: 'dungeon' })).message)).toContain('won 2 of 2 races');
});

test("at a bot's step a deleted board is posted anew, and a deleted channel ends the raid", async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  hall.discord.deleteMessage(board);
  await hall.pass(10_000, 500);
  expect(hall.board().id).not.toBe(board.id);
  hall.discord.deleteChannel(hall.channel);
  await hall.pass(10_000, 500);
  expect(statuses(hall)).toEqual(['finished']);
  const { length } = hall.discord.requests;
  await hall.pass(60_000, 5000);
  expect(hall.discord.requests.slice(length)).toEqual([]);
});

test('without Attach Files the raid goes on as a text board', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, SOLO);
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await hall.press(hall.ann, board, '⬆️');
  expect(hall.board().files).toEqual([]);
  expect(textOf(hall.board())).toMatch(/```\n([~#.GE@]{15}🦊?\n){11}```\n-# `@`\u2060🦊/u);
  await playOn(hall, [hall.ann], board);
  expect(textOf(hall.board())).toContain('and wins!');
});

test.each(['thread', 'forum post', 'voice chat', 'DM'])('a raid with bots plays in a %s', async (kind) => {
  const hall = await openHall();
  const { addChannel, addDm } = hall.discord;
  const where = {
    thread: () => addChannel(hall.guild, { kind: 'thread', parent: hall.channel }),
    'forum post': () => addChannel(hall.guild, { kind: 'thread', parent: addChannel(hall.guild, { kind: 'forum' }) }),
    'voice chat': () => addChannel(hall.guild, { kind: 'voice' }),
    DM: () => addDm(hall.ann),
  }[kind]();
  const board = await beginRaid(hall, { map: 'cellar', level: 'easy' }, { where });
  await playOn(hall, [hall.ann], board, { where });
  await hall.pass(3000, 1000);
  expect(textOf(hall.board(where))).toContain('and wins!');
});

test('a raid in an archived thread pauses', async () => {
  const hall = await openHall();
  const where = hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });
  await beginRaid(hall, {}, { where });
  hall.discord.archiveThread(where);
  await hall.pass(10_000, 500);
  expect(statuses(hall)).toEqual(['paused']);
});

test('after an hour down, old buttons work, bots owe no steps and nobody has dozed off', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  await hall.pass(8000, 500);
  const steps = botSteps(raidIn(hall));
  await hall.stop();
  await hall.pass(3_600_000);
  await hall.start();
  await hall.press(hall.ann, board, '⬆️');
  expect(botSteps(raidIn(hall))).toBe(steps);
  await hall.pass(4000, 500);
  expect(botSteps(raidIn(hall))).toBeGreaterThan(steps);
  expect(raidIn(hall).seats.filter(({ hasLeft }) => hasLeft)).toEqual([]);
});

test('a throw as a raid begins leaves its lobby whole, and a moderator can end it', async () => {
  const act = (raid, player, action, context) => {
    const step = dungeon.act(raid, player, action, context);
    if (action.do === 'start') throw new Error('A fault for the test');
    return step;
  };
  const hall = await openHall({ games: [{ ...dungeon, act }] });
  const { message } = await hall.run(hall.ann, 'dungeon start');
  expect(textOf((await hall.press(hall.ann, message, 'Start')).message)).toContain('Sorry');
  expect(hall.takeErrors()).toHaveLength(1);
  expect(phaseOf(raidIn(hall))).toBe('lobby');
  const { message: settings } = await hall.run(hall.mod, 'settings');
  await hall.press(hall.mod, settings, 'End a game');
  await hall.press(hall.mod, settings, 'End all');
  await hall.press(hall.mod, settings, 'Yes');
  await hall.run(hall.bob, 'dungeon start');
  expect(statuses(hall)).toEqual(['finished', 'running']);
});

test('a raid that expires long after its last press still updates its board', async () => {
  const hall = await openHall();
  await hall.press(hall.ann, await beginRaid(hall), '⬆️');
  await hall.pass(30_000, 5000);
  await hall.pass(31 * 60_000);
  expect(textOf(hall.board())).toContain('nobody came back');
  expect(hall.rows('SELECT ending FROM results')).toEqual([{ ending: 'quit' }]);
});

test("a dead token does not stop bots' steps from reaching the board", async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  hall.discord.expireTokens();
  await hall.pass(30_000, 500);
  expect(hall.discord.requests.filter(({ code }) => code === 50027)).toHaveLength(1);
  expect(showsNewest(hall, board)).toBe(true);
});
