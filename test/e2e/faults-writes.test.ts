// Boards when requests race, get lost, land late or are refused, and when the process dies among them.
import { expect, test } from 'vitest';
import { LATE_ARRIVAL_MS } from '../../src/discord/boards/transitions.ts';
import { expectTrueBoard, hallWithGame, seatAndStart, spinsIn, statusIn } from '../games/chutes/in-discord.ts';
import { TIMEOUT_MS } from '../games/chutes/table.ts';
import { ALL_TRIES, failuresIn, struckOut } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { choicesOf, labelsOf, textOf } from '../support/messages.ts';

const STEP_MS = 2000;
const publicIds = (hall) => hall.discord.messages(hall.channel).map(({ id }) => id);

async function hallInThread() {
  const hall = await openHall();
  const thread = hall.discord.addChannel(hall.guild, { kind: 'thread', parent: hall.channel });
  await seatAndStart(hall, [hall.ann, hall.bob], {}, thread);
  return { hall, thread };
}

test.each(['old', 'new'])('a press on the %s board during a post ends on one true board', async (which) => {
  const hall = await hallWithGame();
  const old = hall.board();
  const held = hall.discord.fault({ on: 'callback', when: 'after', hold: true });
  const { message } = await hall.discord.run(hall.bob, hall.channel, 'chutes show');
  await hall.discord.press(hall.ann, which === 'old' ? old : message, 'Spin');
  held.release();
  await hall.pass(2 * STEP_MS, STEP_MS);
  expect(publicIds(hall)).toEqual([message.id]);
  expect(spinsIn(hall)).toEqual([1, 0]);
  expectTrueBoard(hall);
});

test('a reply whose answer is lost is found again, and not posted twice', async () => {
  const hall = await openHall();
  const lost = hall.discord.fault({ on: 'callback', when: 'after', times: ALL_TRIES, reset: true });
  const { message } = await hall.run(hall.ann, 'chutes spin');
  await struckOut(hall, lost);
  await hall.pass(5 * STEP_MS, STEP_MS);
  expect(publicIds(hall)).toEqual([message.id]);
  expectTrueBoard(hall);
});

test('when a lost reply can no longer be looked for, a new board is posted below it', async () => {
  const hall = await hallWithGame({ cpus: 1 });
  await hall.press(hall.ann, hall.board(), 'Spin');
  await hall.press(hall.bob, hall.board(), 'Spin');
  const lost = hall.discord.fault({ on: 'callback', when: 'after', times: ALL_TRIES, reset: true });
  const { message } = await hall.run(hall.ann, 'chutes show');
  await struckOut(hall, lost);
  hall.discord.expireTokens();
  await hall.pass(6 * STEP_MS, STEP_MS);
  expect(textOf(hall.board())).toContain('**Ann**, your spin');
  expect(publicIds(hall)).toEqual([message.id, hall.board().id]);
});

test('a reply that never arrives is made up for by a post', async () => {
  const hall = await openHall();
  const lost = hall.discord.fault({ on: 'callback', times: ALL_TRIES, fail: { status: 502 } });
  void hall.discord.run(hall.ann, hall.channel, 'chutes spin');
  await struckOut(hall, lost);
  await hall.pass(5 * STEP_MS, STEP_MS);
  expectTrueBoard(hall);
});

test('a repost whose answer is lost makes one message', async () => {
  const hall = await hallWithGame();
  hall.discord.deleteMessage(hall.board());
  const lost = hall.discord.fault({ on: 'channelSend', when: 'after', times: ALL_TRIES, fail: { status: 502 } });
  await hall.pass(TIMEOUT_MS);
  await hall.pass(5 * STEP_MS, STEP_MS);
  expect(lost.hits).toBe(ALL_TRIES);
  expectTrueBoard(hall);
});

test('after a crash between a post and its save, that post is the one board', async () => {
  const hall = await openHall({ realTime: true });
  await hall.run(hall.ann, 'gold start');
  await expect.poll(() => hall.rows('SELECT 1 FROM boards WHERE message_id IS NOT NULL')).toHaveLength(1);
  hall.discord.fault({ on: 'callback', when: 'after', hold: true });
  const { message } = await hall.run(hall.ann, 'gold show');
  await hall.kill();
  expect(publicIds(hall)).toHaveLength(2);
  await hall.takeOver();
  await hall.pass(3 * STEP_MS, STEP_MS);
  expect(publicIds(hall)).toEqual([message.id]);
});

test.each([
  [
    'timed out',
    false,
    async (hall) => expect.poll(() => textOf(hall.board()), { timeout: 60_000 }).toContain('Bob**, your'),
  ],
  [
    'was sent by a process that died',
    true,
    async (hall) =>
      hall
        .kill()
        .then(hall.takeOver)
        .then(() => hall.pass(STEP_MS)),
  ],
])('a write that %s and lands on top of a newer frame is drawn over', async (_how, realTime, giveUpOnIt) => {
  const hall = await openHall({ realTime });
  await seatAndStart(hall, [hall.ann, hall.bob]);
  await expect.poll(() => labelsOf(hall.board())).toContain('Spin');
  // A press during a write is answered in silence, and its frame goes by an edit.
  const slow = hall.discord.fault({ on: 'callback', when: 'after', hold: true });
  await hall.discord.run(hall.ann, hall.channel, 'chutes show');
  const straggler = hall.discord.fault({ on: 'tokenEdit', hold: true });
  await hall.discord.press(hall.ann, hall.board(), 'Spin');
  slow.release();
  await straggler.struck;
  await giveUpOnIt(hall);
  await hall.press(hall.bob, hall.board(), 'Spin');
  await expect.poll(() => textOf(hall.board())).toContain('Ann**, your');
  const frames = [];
  hall.discord.onMessage(({ message }) => frames.push(textOf(message)));
  straggler.release();
  await expect.poll(() => frames.join()).toContain('Bob**, your');
  await hall.pass(LATE_ARRIVAL_MS);
  await expect.poll(() => textOf(hall.board()), { timeout: 60_000 }).toContain('Ann**, your');
});

test('a press that is replayed after a restart counts once', async () => {
  const hall = await hallWithGame();
  const spun = await hall.run(hall.ann, 'chutes spin');
  await hall.press(hall.bob, hall.board(), 'Spin');
  await hall.pass(STEP_MS);
  await hall.stop();
  await hall.start();
  hall.discord.replay(spun);
  await hall.run(hall.cat, 'help');
  expect(spinsIn(hall)).toEqual([1, 1]);
});

test('an update that Discord takes for a second answer is not trusted to have shown', async () => {
  const hall = await hallWithGame();
  const forestalled = hall.discord.fault({ on: 'callback', fail: { status: 400, code: 40060 } });
  void hall.discord.press(hall.ann, hall.board(), 'Spin');
  await struckOut(hall, forestalled);
  await hall.pass(STEP_MS);
  expect(spinsIn(hall)).toEqual([1, 0]);
  expectTrueBoard(hall);
});

test('a press on a board that was just deleted is answered with a new one', async () => {
  const hall = await hallWithGame();
  const board = hall.board();
  hall.discord.deleteMessage(board);
  const { message } = await hall.press(hall.ann, board, 'Spin', { stale: true });
  expect(publicIds(hall)).toEqual([message.id]);
  expectTrueBoard(hall);
});

test('a press in an archived thread is shown, which reopens the thread', async () => {
  const { hall, thread } = await hallInThread();
  hall.discord.archiveThread(thread);
  await hall.press(hall.ann, hall.board(thread), 'Spin');
  expect(spinsIn(hall)).toEqual([1, 0]);
  expectTrueBoard(hall, thread);
});

test('a game that lost its token and its permissions pauses, and a press resumes it once they are back', async () => {
  const hall = await hallWithGame();
  hall.discord.expireTokens();
  hall.discord.denyBot(hall.channel, ['ViewChannel']);
  await hall.pass(5 * TIMEOUT_MS, 10_000);
  expect(statusIn(hall)).toBe('paused');
  expect(failuresIn(hall).map(({ code }) => code)).toEqual([50027, 50001]);
  hall.discord.denyBot(hall.channel, []);
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(statusIn(hall)).toBe('running');
  expectTrueBoard(hall);
});

test('a refusal from before a thread reopened does not pause the press that came after', async () => {
  const { hall, thread } = await hallInThread();
  hall.discord.archiveThread(thread);
  const refusal = hall.discord.fault({ on: 'tokenEdit', when: 'after', hold: true });
  const passing = hall.pass(TIMEOUT_MS);
  await refusal.struck;
  hall.discord.archiveThread(thread, { archived: false });
  await hall.discord.press(hall.bob, hall.board(thread), 'Spin');
  await hall.discord.run(hall.cat, thread, 'help');
  refusal.release();
  await passing;
  await hall.pass(STEP_MS);
  expect(statusIn(hall)).toBe('running');
  expectTrueBoard(hall, thread);
});

test('a game that ended while its thread was locked shows its end at the next press', async () => {
  const { hall, thread } = await hallInThread();
  hall.discord.archiveThread(thread, { locked: true });
  hall.bot.hall.referee.close(1, 'stopped');
  await hall.pass(2 * STEP_MS, STEP_MS);
  hall.discord.archiveThread(thread, { archived: false });
  await hall.press(hall.ann, hall.board(thread), 'Spin');
  expect(choicesOf(hall.board(thread))).toEqual(['Rematch', 'Try a party']);
});

test('a gateway outage forfeits nobody’s turn', async () => {
  const hall = await hallWithGame();
  hall.discord.settings.maxConcurrency = 0;
  hall.discord.dropGateway({ resumable: false });
  await expect.poll(() => hall.bot.connection.isUp()).toBe(false);
  await hall.pass(10 * TIMEOUT_MS, TIMEOUT_MS);
  hall.discord.settings.maxConcurrency = 1000;
  await expect.poll(() => hall.bot.connection.isUp(), { timeout: 60_000 }).toBe(true);
  await hall.pass(TIMEOUT_MS - 1000);
  expect(spinsIn(hall)).toEqual([0, 0]);
  await hall.pass(1000);
  expect(spinsIn(hall)).toEqual([1, 0]);
});

test('a replaced board is deleted once, however many presses on it were on their way', async () => {
  const hall = await hallWithGame();
  const old = hall.board();
  const held = hall.discord.fault({ on: ['tokenDelete', 'channelDelete'], hold: true, times: Infinity });
  await hall.discord.run(hall.ann, hall.channel, 'chutes show');
  await held.struck;
  await hall.discord.run(hall.bob, hall.channel, 'chutes leave');
  for (const user of [hall.ann, hall.bob, hall.cat]) await hall.discord.press(user, old, 'Spin');
  held.release();
  await hall.pass(STEP_MS);
  expect(hall.discord.requests.filter(({ method }) => method === 'DELETE')).toHaveLength(1);
  expect(publicIds(hall)).toEqual([hall.board().id]);
});
