// Boards and pads in a channel where people are talking.
import { expect, test } from 'vitest';
import { BURYING_LINES, BURYING_LINES_ABOVE_PADS } from '../../src/discord/boards/chat.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { openRealNight } from '../games/night/real-games.ts';
import { sayLines } from '../support/chat.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

/** A line every two seconds. */
async function chat(hall, lines) {
  for (let line = 0; line < lines; line++) {
    await sayLines(hall, 1);
    await hall.pass(2000);
  }
}
const boardsIn = (hall) => hall.discord.messages(hall.channel).filter(({ components }) => components.length > 0);
const linesBelow = (hall, { id }) =>
  hall.discord.messages(hall.channel).filter((other) => BigInt(other.id) > BigInt(id)).length;

test('a buried board comes down by itself, a press on its old message counts, and then that message goes', async () => {
  const hall = await openHall();
  const { ann, bob } = hall;
  await seatAndStart(hall, [ann, bob]);
  const old = hall.board();
  await chat(hall, BURYING_LINES - 1);
  expect(hall.board().id).toBe(old.id);
  await chat(hall, 1);
  expect(linesBelow(hall, hall.board())).toBe(0);
  await hall.press(ann, old, 'Spin');
  await hall.pass(4000, 2000);
  expect(boardsIn(hall).map(textOf)).toEqual([expect.stringContaining('**Ann** spun')]);
  await hall.press(bob, old, 'Spin', { stale: true });
  await hall.pass(20_000, 10_000);
  await hall.press(bob, old, 'Spin', { stale: true });
  expect(hall.discord.requests.filter(({ status, route }) => status >= 400 && route !== 'callback')).toEqual([]);
});

test('a game that nobody is playing stops following the chat, and its next press brings it down', async () => {
  const hall = await openHall();
  const { message: lobby } = await hall.run(hall.ann, 'dungeon start');
  await hall.pass(120_000);
  await chat(hall, 2 * BURYING_LINES);
  expect(hall.board().id).toBe(lobby.id);
  await hall.press(hall.bob, lobby, 'Join');
  await hall.pass(4000, 2000);
  expect(boardsIn(hall).map((board) => [linesBelow(hall, board), textOf(board).includes('Bob')])).toEqual([[0, true]]);
});

test('of several boards only the one last played follows the chat, so they do not jump over each other', async () => {
  const hall = await openHall();
  const { message: first } = await hall.run(hall.ann, 'gold start');
  await hall.pass(1000);
  await hall.run(hall.bob, 'gold start');
  await chat(hall, 3 * BURYING_LINES);
  await hall.pass(4000);
  expect(hall.discord.requests.filter(({ route }) => route === 'channelSend')).toHaveLength(3);
  expect(boardsIn(hall).map(({ id }) => id === first.id)).toEqual([true, false]);
});

test('where the bot may not post, a buried board stays and is still played', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['SendMessages']);
  await seatAndStart(hall, [hall.ann, hall.bob]);
  const board = hall.board();
  await chat(hall, 2 * BURYING_LINES);
  expect(textOf((await hall.press(hall.ann, board, 'Spin')).message)).toContain('**Ann** spun');
  expect(hall.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test("a night's round stays in view amid chat and below other people's boards, and a buried pad comes down when pressed", async () => {
  const hall = await openRealNight('dungeon');
  const { ann, bob, mod } = hall;
  await hall.open([ann, bob], 1);
  const { message: pad } = await hall.press(ann, hall.roundBoard(), 'Look');
  expect((await hall.press(ann, pad, '⬆️')).message.id).toBe(pad.id);
  for (let line = 0; line < 2 * BURYING_LINES; line++) {
    await chat(hall, 1);
    expect(linesBelow(hall, hall.roundBoard())).toBeLessThanOrEqual(BURYING_LINES + 1);
  }
  await hall.run(mod, 'gold start');
  await chat(hall, 1);
  expect(hall.board()).toEqual(hall.roundBoard());

  await Promise.all(['⬇️', '➡️'].map((arrow) => hall.discord.press(ann, pad, arrow)));
  await hall.bot.settle();
  const own = hall.discord.messages(hall.channel, ann);
  expect(own.filter(isPrivate)).toEqual([own.at(-1)]);
  expect(labelsOf(own.at(-1))).toContain('⬆️');
  expect(hall.state('dungeon').seats[0].moves).toBe(3);
});

test('a pad comes down after two lines, before the board that would push it off the screen', async () => {
  const hall = await openRealNight('dungeon');
  await hall.open([hall.ann, hall.bob], 1);
  const { message: pad } = await hall.press(hall.ann, hall.roundBoard(), 'Look');
  const board = hall.roundBoard();
  await chat(hall, 1);
  expect((await hall.press(hall.ann, pad, '⬆️')).message.id).toBe(pad.id);
  await chat(hall, 1);
  expect((await hall.press(hall.ann, pad, '⬇️')).message.id).not.toBe(pad.id);
  expect(hall.roundBoard().id).toBe(board.id);
});

/** How many lines of chat it takes for the board to be posted again. */
async function linesToMove(hall, boardOf) {
  const { id } = boardOf();
  for (let line = 0; line < 2 * BURYING_LINES_ABOVE_PADS && boardOf().id === id; line++) await chat(hall, 1);
  return hall.discord.messages(hall.channel).filter((each) => textOf(each) === 'hello' && BigInt(each.id) > BigInt(id))
    .length;
}

test("a race's board waits for more chat once its players are on their pads", async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold race');
  await hall.press(hall.bob, hall.board(), 'Join');
  expect(await linesToMove(hall, () => hall.board())).toBe(BURYING_LINES);
  await hall.press(hall.ann, hall.board(), 'Start');
  expect(await linesToMove(hall, () => hall.board())).toBe(BURYING_LINES_ABOVE_PADS);
});

test("a night's board waits for more chat during heats", async () => {
  const hall = await openRealNight('dungeon');
  await hall.open(hall.addPeople(30), 1);
  expect(await linesToMove(hall, () => hall.nightBoard())).toBe(BURYING_LINES_ABOVE_PADS);
});

test('ten calls of show make one board, and the others get a link to it', async () => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann, hall.bob]);
  const calls = await Promise.all(
    Array.from({ length: 10 }, () => hall.discord.run(hall.cat, hall.channel, 'chutes show')),
  );
  await hall.bot.settle();
  const [shown, ...more] = calls.filter(({ message }) => !isPrivate(message));
  expect(more).toEqual([]);
  for (const { message } of calls.filter((call) => call !== shown)) expect(textOf(message)).toContain(shown.message.id);
  await hall.pass(15_000);
  expect(isPrivate((await hall.run(hall.cat, 'chutes show')).message)).toBe(false);
});
