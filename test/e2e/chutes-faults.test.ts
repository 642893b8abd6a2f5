// Chutes and Ladders when Discord, the network or a bug lets it down.
import { expect, onTestFinished, test, vi } from 'vitest';
import { chutes } from '../../src/games/chutes/game.ts';
import { CPU_PAUSE_MS } from '../../src/games/chutes/rules/turns.ts';
import {
  changeSetting,
  expectPrivate,
  expectTrueBoard,
  hallWithGame,
  playStep,
  playToEnd,
  seatAndStart,
  spinsIn,
  statusIn,
  tableIn,
} from '../games/chutes/in-discord.ts';
import { TIMEOUT_MS } from '../games/chutes/table.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

const WRITES = ['callback', 'tokenEdit', 'channelEdit', 'channelSend'];
const failuresIn = (hall) => hall.discord.requests.filter(({ status }) => status >= 400);

/** Makes one of the game's functions throw, until the function given back is called. */
function breakGame(name) {
  const spy = vi.spyOn(chutes, name).mockImplementation(() => {
    throw new Error(`${name} is broken`);
  });
  const mend = () => spy.mockRestore();
  onTestFinished(mend);
  return mend;
}

test('when a board cannot be updated, commands still show the game, play it and leave it', async () => {
  const hall = await hallWithGame({ moves: 'manual' });
  hall.discord.fault({ on: ['tokenEdit', 'channelEdit'], times: Infinity, fail: { status: 500 } });
  await hall.pass(TIMEOUT_MS);
  expect(textOf(hall.board())).toContain('**Ann**, your spin');
  expect(textOf((await hall.run(hall.bob, 'chutes show')).message)).toContain('**Bob**, your spin');
  expectTrueBoard(hall);
  expect(textOf((await hall.run(hall.bob, 'chutes spin')).message)).toContain('lift your piece');
  expectPrivate(await hall.run(hall.bob, 'chutes leave'), /left the game/);
  expect(statusIn(hall)).toBe('finished');
});

test('a spin whose answer comes too late counts once, and the board catches up', async () => {
  const hall = await hallWithGame();
  const board = hall.board();
  const late = hall.discord.fault({ on: 'callback', fail: { status: 404, code: 10062 } });
  const lost = hall.discord.press(hall.ann, board, 'Spin');
  await late.struck;
  await hall.pass(4000);
  expect((await lost).answered).toBe(false);
  expectTrueBoard(hall);
  expectPrivate(await hall.press(hall.ann, board, 'Spin', { stale: true }), /not your turn/);
  expect(spinsIn(hall)).toEqual([1, 0]);
});

test('spins, refusals, a replay and a failing view are each acknowledged exactly once', async () => {
  const hall = await hallWithGame();
  const spun = await hall.run(hall.ann, 'chutes spin');
  const refused = await hall.press(hall.cat, hall.board(), 'Spin');
  await hall.discord.replay(spun);
  const mend = breakGame('view');
  const failed = await hall.press(hall.bob, hall.board(), 'Spin');
  mend();
  expectPrivate(failed, /Sorry/);
  await hall.pass(CPU_PAUSE_MS);
  for (const { id } of [spun, refused, failed]) {
    expect(hall.discord.requests.filter(({ route, path }) => route === 'callback' && path.includes(id))).toHaveLength(
      1,
    );
  }
  expect(spinsIn(hall)).toEqual([1, 1]);
  expect(hall.takeErrors()).not.toEqual([]);
  expectTrueBoard(hall);
});

test('a board deleted before a timer fires is posted anew', async () => {
  const hall = await hallWithGame();
  hall.discord.deleteMessage(hall.board());
  await hall.pass(TIMEOUT_MS + 10_000, CPU_PAUSE_MS);
  expectTrueBoard(hall);
  expect(failuresIn(hall).length).toBeLessThanOrEqual(1);
  await playStep(hall);
  expect(spinsIn(hall)).toEqual([1, 1]);
});

test('a deleted channel closes its game, with no result and no retry loop', async () => {
  const hall = await hallWithGame({ cpus: 1 });
  hall.discord.deleteChannel(hall.channel);
  await expect.poll(() => statusIn(hall)).toBe('finished');
  await hall.pass(5 * TIMEOUT_MS, 10_000);
  expect(failuresIn(hall).length).toBeLessThanOrEqual(1);
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

test.each([
  ['AttachFiles', (message) => message.embeds[0].description],
  ['EmbedLinks', (message) => message.content],
])('without %s from the start, the whole game is played on the text board', async (permission, wordsOf) => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, [permission]);
  await seatAndStart(hall, [hall.ann], { cpus: 1 });
  await playStep(hall);
  expect(wordsOf(hall.board())).toMatch(/49 50 .*\[F\]/s);
  await playToEnd(hall);
  expect(wordsOf(hall.board())).toMatch(/wins in.*\n[FT] [▁-█]+█\n/s);
  expect(hall.board().files).toEqual([]);
  expect(failuresIn(hall)).toEqual([]);
});

test.each(['AttachFiles', 'EmbedLinks'])('when %s is removed before a timer, it falls back', async (name) => {
  const hall = await hallWithGame();
  hall.discord.denyBot(hall.channel, [name]);
  await hall.pass(TIMEOUT_MS + 10_000, CPU_PAUSE_MS);
  expect(textOf(hall.board())).toMatch(/Bob\*\*, your spin.*Ladders: 4→25/s);
  expect(hall.board().files).toEqual([]);
  hall.discord.denyBot(hall.channel, []);
  await playStep(hall);
  expect(hall.board().files).toHaveLength(1);
});

test('a lobby that cannot be posted names the permissions and leaves no ghost game', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['SendMessages', 'AttachFiles', 'EmbedLinks']);
  hall.discord.fault({ on: 'callback', fail: { status: 403, code: 50013 } });
  expectPrivate(await hall.run(hall.ann, 'chutes start'), /Send Messages/);
  await hall.pass(CPU_PAUSE_MS);
  hall.discord.denyBot(hall.channel, []);
  await hall.run(hall.bob, 'chutes start');
  expect(tableIn(hall).hostId).toBe(hall.bob.id);
});

test('a game against a CPU works in a thread, a forum post, a voice chat and a DM', async () => {
  const hall = await openHall();
  const add = (kind, parent?) => hall.discord.addChannel(hall.guild, { kind, parent });
  for (const where of [
    add('thread', hall.channel),
    add('thread', add('forum')),
    add('voice'),
    hall.discord.addDm(hall.ann),
  ]) {
    await hall.run(hall.ann, 'chutes spin', {}, where);
    await playToEnd(hall, where);
    expectTrueBoard(hall, where);
  }
  expect(textOf((await hall.run(hall.ann, 'leaderboard', { game: 'chutes' })).message)).toContain('in 3 games');
});

test('a thread follows its parent’s settings, and its game pauses while it is archived', async () => {
  const hall = await openHall();
  const threadOf = (parent) => hall.discord.addChannel(hall.guild, { kind: 'thread', parent });
  await changeSetting(hall, 'Allowed channels', [hall.channel]);
  expectPrivate(
    await hall.run(hall.ann, 'chutes spin', {}, threadOf(hall.discord.addChannel(hall.guild))),
    /played in/,
  );
  const thread = threadOf(hall.channel);
  await seatAndStart(hall, [hall.ann, hall.bob], {}, thread);
  hall.discord.archiveThread(thread);
  await hall.pass(10 * TIMEOUT_MS, 10_000);
  expect(statusIn(hall)).toBe('paused');
  expect(spinsIn(hall)).toEqual([1, 0]);
  hall.discord.archiveThread(thread, { archived: false });
  await hall.run(hall.bob, 'chutes spin', {}, thread);
  expect(spinsIn(hall)).toEqual([1, 1]);
  expectTrueBoard(hall, thread);
});

test('a throw while a game starts or ends leaves the channel free, and a moderator can end it', async () => {
  const hall = await openHall();
  const mendStart = breakGame('start');
  expectPrivate(await hall.run(hall.ann, 'chutes start'), /Sorry/);
  mendStart();
  await seatAndStart(hall, [hall.ann, hall.bob]);
  const mendAct = breakGame('act');
  expectPrivate(await hall.run(hall.ann, 'chutes leave'), /Sorry/);
  mendAct();
  const mendEnd = breakGame('outcome');
  const { message } = await hall.run(hall.mod, 'settings');
  for (const label of ['End a game', 'End all', 'Yes']) await hall.press(hall.mod, message, label);
  mendEnd();
  await hall.run(hall.cat, 'chutes spin');
  expect(tableIn(hall).hostId).toBe(hall.cat.id);
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
  expect(hall.takeErrors()).toHaveLength(3);
});

test('thirty presses during one slow update are all answered, and the last board is the newest', async () => {
  const hall = await openHall();
  const crowd = Array.from({ length: 30 }, (_, nth) => hall.discord.addMember(hall.guild, { name: `Guest ${nth}` }));
  await hall.run(hall.ann, 'chutes start');
  const lobby = hall.board();
  const slow = hall.discord.fault({ on: WRITES, when: 'after', hold: true });
  const answers = await Promise.all(crowd.map((user) => hall.discord.press(user, lobby, 'Join', { stale: true })));
  slow.release();
  await hall.pass(CPU_PAUSE_MS);
  expect(answers.filter(({ answered }) => answered)).toHaveLength(30);
  expect(answers.filter(({ message }) => textOf(message).includes('no room'))).toHaveLength(25);
  expect(hall.board().edits - lobby.edits).toBeLessThanOrEqual(2);
  for (const { player } of tableIn(hall).seats) expect(textOf(hall.board())).toContain(`**${player.name}**`);
});

test('a timer 16 minutes after the last press still updates the board', async () => {
  const hall = await openHall();
  await changeSetting(hall, 'Turn timeout', ['300']);
  await seatAndStart(hall, [hall.ann, hall.bob], { board: 'classic' });
  await hall.pass(20 * 60_000, 60_000);
  expect(spinsIn(hall)).toEqual([2, 2]);
  expectTrueBoard(hall);
});

test('after a 401 for a dead interaction token, the bot’s own token still works', async () => {
  const hall = await hallWithGame();
  hall.discord.expireTokens();
  await hall.pass(TIMEOUT_MS + 10_000, CPU_PAUSE_MS);
  expect(failuresIn(hall).map(({ code }) => code)).toEqual([50027]);
  expect(hall.discord.requests.at(-1)).toMatchObject({ route: 'channelEdit', status: 200 });
  expectTrueBoard(hall);
});
