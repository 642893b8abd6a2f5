// What a stop of the bot, or of the games' clocks, leaves in a channel.
import { expect, test } from 'vitest';
import { changeSetting, hallWithGame, seatAndStart } from '../games/chutes/in-discord.ts';
import { ALL_TRIES } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { textOf } from '../support/messages.ts';

const DOWN_MS = 95_000;
const deadlineIn = (hall) => Number(/<t:(\d+):R>/.exec(textOf(hall.board()))[1]) * 1000;
const pingsIn = (hall) => hall.discord.messages(hall.channel).filter(({ components }) => components.length === 0);

async function restart(hall, downMs = DOWN_MS) {
  await hall.stop();
  await hall.pass(downMs);
  await hall.start();
}

async function failDisk(hall) {
  const { store } = hall.bot.hall;
  const { isFailing } = store;
  store.isFailing = () => true;
  await hall.pass(DOWN_MS);
  store.isFailing = isFailing;
}

async function dropGateway(hall) {
  hall.discord.settings.maxConcurrency = 0;
  hall.discord.dropGateway({ resumable: false });
  await expect.poll(() => hall.bot.connection.isUp()).toBe(false);
  await hall.pass(DOWN_MS);
  hall.discord.settings.maxConcurrency = 1000;
  await expect.poll(() => hall.bot.connection.isUp(), { timeout: 60_000 }).toBe(true);
}

test.each([
  ['a restart', restart],
  ['a failing disk', failDisk],
  ['a gateway outage', dropGateway],
])('after %s a deadline on a board has moved by the time lost, in one edit', async (_what, standStill) => {
  const hall = await hallWithGame();
  const [deadline, { edits }] = [deadlineIn(hall), hall.board()];
  await standStill(hall);
  await hall.pass(20_000, 2000);
  expect(deadlineIn(hall)).toBe(deadline + DOWN_MS);
  expect(hall.board().edits).toBe(edits + 1);
});

test('a restart edits no board that shows no deadline, even one that an upgrade marked as showing one', async () => {
  const hall = await hallWithGame();
  hall.bot.hall.referee.pause(1);
  await hall.run(hall.ann, 'gold start');
  await hall.pass(3000);
  await restart(hall);
  expect(hall.bot.hall.store.boards.showingTime(0, 10)).toEqual([]);
  hall.bot.hall.store.db.exec('UPDATE boards SET shows_time = 1');
  const before = hall.discord.messages(hall.channel).map(({ edits }) => edits);
  await restart(hall);
  await hall.pass(20_000, 2000);
  expect(hall.discord.messages(hall.channel).map(({ edits }) => edits)).toEqual(before);
  expect(hall.bot.hall.store.boards.showingTime(0, 10)).toEqual([]);
});

async function hallWithPings() {
  const hall = await openHall();
  await changeSetting(hall, 'Turn pings on');
  await seatAndStart(hall, [hall.ann, hall.bob]);
  return hall;
}

test('a ping outlasts a restart, is not sent again, names nobody on disk, and goes when the turn moves on', async () => {
  const hall = await hallWithPings();
  await hall.pass(5000);
  const [ping] = pingsIn(hall);
  expect(hall.rows("SELECT data ->> 'messageId' id FROM outbox")).toEqual([{ id: ping.id }]);
  expect(JSON.stringify(hall.rows('SELECT * FROM outbox'))).not.toContain(hall.ann.id);
  await restart(hall);
  // This saves the game within the same turn.
  hall.bot.hall.referee.erase([1], hall.cat.id);
  await hall.pass(6000);
  expect(pingsIn(hall).map(({ id }) => id)).toEqual([ping.id]);
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(pingsIn(hall)).toEqual([]);
  await hall.pass(1000);
  expect(hall.rows('SELECT * FROM outbox WHERE tried_at IS NOT NULL')).toEqual([]);
});

test('a ping whose id was never learnt is found after a restart, and not sent twice', async () => {
  const hall = await hallWithPings();
  hall.discord.fault({ on: 'channelSend', when: 'after', times: ALL_TRIES, reset: true });
  await hall.pass(5000);
  expect(hall.rows("SELECT data ->> 'messageId' id FROM outbox")).toEqual([{ id: null }]);
  await restart(hall);
  await hall.pass(6000);
  expect(pingsIn(hall).map(({ pinged }) => pinged)).toEqual([[hall.ann.id]]);
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(pingsIn(hall)).toEqual([]);
});

test.each([
  ['a restart', (hall) => restart(hall, 30_000)],
  ['half a minute', (hall) => hall.pass(30_000)],
])('a ping that could not be deleted goes after %s', async (_what, wait) => {
  const hall = await hallWithPings();
  await hall.pass(5000);
  const [ping] = pingsIn(hall);
  hall.discord.fault({ on: /^DELETE/, times: ALL_TRIES, fail: { status: 502 } });
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(pingsIn(hall)).toHaveLength(1);
  await wait(hall);
  await hall.pass(1000);
  expect(pingsIn(hall).map(({ id }) => id)).not.toContain(ping.id);
});

test('a ping that never arrived is not posted once its turn is over, and the next turn gets its own', async () => {
  const hall = await hallWithPings();
  hall.discord.fault({ on: 'channelSend', times: ALL_TRIES, fail: { status: 502 } });
  await hall.pass(5000);
  await hall.stop();
  await hall.pass(10 * 60_000);
  hall.discord.fault({ on: 'channelHistory', times: ALL_TRIES, fail: { status: 502 } });
  await hall.start();
  await hall.bot.settle();
  await hall.press(hall.ann, hall.board(), 'Spin');
  await hall.pass(6000);
  const sent = hall.discord.requests.filter(({ route, status }) => route === 'channelSend' && status === 200);
  expect(sent.map(({ body }) => body.allowed_mentions.users)).toEqual([[hall.bob.id]]);
});
