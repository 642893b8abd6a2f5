// A move that counts is shown, also where the message that was pressed or the shared board is hard to reach.
import { expect, test } from 'vitest';
import { seatAndStart, statusIn } from '../games/chutes/in-discord.ts';
import { beginDuel, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss } from '../support/hunts.ts';
import { isPrivate, labelsOf, offersOf, textOf } from '../support/messages.ts';
import { HOUR, MINUTE } from '../support/ritual.ts';

/** `hall.chat` is a DM of Ann and Bob's, which the bot is not in. */
async function open() {
  const hall = await openHall({ standIn: { userInstall: true, rateLimits: false } });
  hall.discord.installFor(hall.ann);
  return Object.assign(hall, { chat: hall.discord.addChat([hall.ann, hall.bob]) });
}

const privateTo = (hall, user, where = hall.channel) => hall.discord.messages(where, user).filter(isPrivate);
const addThread = (hall) => hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });

test('the second half of a double tap on Yes leaves the private board that the first half made', async () => {
  const hall = await open();
  await hall.run(hall.ann, 'gold daily');
  await guess(hall, hall.ann, miss(hall.state('daily'), 1));
  const { message: question } = await hall.run(hall.ann, 'gold quit');
  const yes = labelsOf(question).find((label) => /^Yes|^Give/.test(label));
  await hall.press(hall.ann, question, yes);
  const result = textOf(hall.discord.message(question));
  await hall.press(hall.ann, question, yes, { stale: true });
  expect([result, textOf(hall.discord.message(question))]).toEqual([expect.stringContaining('Daily hunt'), result]);
});

test('a guess on a buried private board is shown in that channel, though a newer board is in another', async () => {
  const hall = await open();
  const { message: buried } = await hall.run(hall.ann, 'gold daily');
  await hall.pass(16 * MINUTE);
  for (const _line of [1, 2]) hall.discord.say(hall.cat, hall.channel, 'Hello');
  await hall.run(hall.ann, 'gold daily', {}, hall.discord.addChannel(hall.guild));
  await guessByForm(hall, hall.ann, buried, miss(hall.state('daily'), 1));
  expect(textOf(privateTo(hall, hall.ann).at(-1))).toContain('(19 tries)');
});

test('a guess on a private board in an archived thread is shown in a new message', async () => {
  const hall = await open();
  const thread = addThread(hall);
  const { message: board } = await hall.run(hall.ann, 'gold daily', {}, thread);
  hall.discord.archiveThread(thread);
  expect(textOf((await hall.press(hall.ann, board, offersOf(board)[0])).message)).toContain('(19 tries)');
});

test("a form from a duel's private board that has been replaced is answered in private", async () => {
  const hall = await open();
  const shared = await beginDuel(hall, hall.ann, hall.bob);
  const { modal } = await hall.press(hall.ann, (await hall.press(hall.ann, shared, 'Open my board')).message, 'Guess');
  await hall.press(hall.ann, shared, 'Open my board');
  const [x, y, z] = miss(hall.state('duel'), 1).map(String);
  await hall.submit(hall.ann, modal, { x, y, z });
  expect(hall.board().id).toBe(shared.id);
  expect(privateTo(hall, hall.ann).map(textOf)).toEqual([expect.stringContaining('Tries left: 19')]);
});

test('a duel that ended while its thread was locked says so at the next press', async () => {
  const hall = await open();
  const thread = addThread(hall);
  const board = await beginDuel(hall, hall.ann, hall.bob, undefined, thread);
  await huntInDuel(hall, hall.ann, board, 2);
  hall.discord.archiveThread(thread, { archived: true, locked: true });
  // Its clock is held for a day, and then its own day runs out.
  await hall.pass(49 * HOUR);
  await hall.pass(6000, 2000);
  hall.discord.archiveThread(thread, { archived: false, locked: false });
  await hall.press(hall.bob, board, 'Open my board');
  expect(textOf(hall.board(thread))).toContain('This duel was ended early');
});

test('without the bot, a guess on an older board makes a new one once the newer is out of reach', async () => {
  const hall = await open();
  const { message: old } = await hall.run(hall.ann, 'gold start', { team: true }, hall.chat);
  await hall.pass(16 * MINUTE);
  await hall.run(hall.ann, 'gold show', {}, hall.chat);
  await hall.pass(16 * MINUTE);
  await guessByForm(hall, hall.bob, old, hall.state('gold').gold);
  expect(textOf(hall.board(hall.chat))).toContain('Congratulations');
});

test("without the bot, a raid that is played from Look gets a new board when the old one's token has expired", async () => {
  const hall = await open();
  const { message: board } = await hall.run(hall.ann, 'dungeon start', { bots: 0 }, hall.chat);
  await hall.press(hall.ann, board, 'Start');
  const { message: look } = await hall.press(hall.ann, board, 'Look');
  await hall.pass(16 * MINUTE);
  await hall.press(hall.ann, look, '⬆️', { stale: true });
  await hall.pass(6000, 2000);
  expect([statusIn(hall), hall.board(hall.chat).id === board.id]).toEqual(['running', false]);
  expect(hall.discord.messages(hall.chat, hall.ann).map(isPrivate).slice(-2)).toEqual([false, true]);
});

test('a raid that is played from Look goes on once its thread is unlocked', async () => {
  const hall = await open();
  const thread = addThread(hall);
  const { message: board } = await hall.run(hall.ann, 'dungeon start', { bots: 1 }, thread);
  await hall.press(hall.ann, board, 'Start');
  const { message: look } = await hall.press(hall.ann, board, 'Look');
  hall.discord.archiveThread(thread, { archived: true, locked: true });
  await hall.pass(8000, 2000);
  await hall.pass(16 * MINUTE);
  expect(statusIn(hall)).toBe('paused');
  hall.discord.archiveThread(thread, { archived: false, locked: false });
  await hall.press(hall.ann, look, '⬆️', { stale: true });
  await hall.pass(6000, 2000);
  expect(statusIn(hall)).toBe('running');
});

test('a notice whose answer was lost on its way back is still deleted', async () => {
  const hall = await open();
  await seatAndStart(hall, [hall.ann, hall.bob]);
  hall.discord.fault({ on: 'callback', when: 'after', reset: true });
  await hall.press(hall.cat, hall.board(), 'Spin');
  expect(privateTo(hall, hall.cat)).toHaveLength(1);
  await hall.pass(20_000, 5000);
  expect(privateTo(hall, hall.cat)).toEqual([]);
});
