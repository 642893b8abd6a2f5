// A disk that is full or locked, and rows and games that are broken.
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { chutes } from '../../src/games/chutes/game.ts';
import {
  expectPrivate,
  expectTrueBoard,
  hallWithGame,
  spinsIn,
  statusIn,
  tableIn,
} from '../games/chutes/in-discord.ts';
import { TIMEOUT_MS } from '../games/chutes/table.ts';
import { failuresIn } from '../support/faults.ts';
import { openHall } from '../support/hall.ts';
import { guess, miss } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';

const APOLOGY = /can't save anything just now, so that didn't count/;
const STEP_MS = 2000;

/** Takes the write lock as another program would, and gives the function that lets go. */
function lock(hall) {
  const db = new Sqlite(hall.databasePath);
  db.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void db.close());
  return () => db.close();
}

function expectOnlyStorageErrors(hall, code) {
  expect(new Set(hall.takeErrors().map(({ error }) => error.code))).toEqual(new Set([code]));
}

async function restartWith(hall, sql) {
  await hall.stop();
  new Sqlite(hall.databasePath).exec(sql).close();
  await hall.start();
}

/** Ann and Bob's game, with a part of its rules that throws from now on. */
async function hallWithBroken(part) {
  const original = chutes[part];
  const hall = await hallWithGame();
  chutes[part] = () => {
    throw new Error(`${part} is broken`);
  };
  const mend = () => void Object.assign(chutes, { [part]: original });
  onTestFinished(mend);
  return { hall, mend };
}

async function expectChannelFree(hall) {
  await hall.run(hall.cat, 'chutes start');
  expect(tableIn(hall).hostId).toBe(hall.cat.id);
  expect(textOf(hall.board())).toContain('**Cat**');
}

test('a full disk gives an apology, loses nothing, and recovers', async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  const { db } = hall.bot.hall.store;
  const crowd = Array.from({ length: 40 }, (_, nth) => hall.discord.addMember(hall.guild, { name: `Guest ${nth}` }));
  await hall.run(hall.ann, 'gold start');
  const hunt = hall.state('gold');
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  const answers = await Promise.all(crowd.map((user) => hall.run(user, 'gold start')));
  const refused = crowd.filter((_, nth) => APOLOGY.test(textOf(answers[nth].message)));
  expect(refused.length).toBeGreaterThan(10);
  const owners = () => hall.rows('SELECT owner_id id FROM sessions ORDER BY id').map(({ id }) => id);
  expect(owners()).toEqual([hall.ann, ...crowd.filter((user) => !refused.includes(user))].map(({ id }) => id));

  db.pragma('max_page_count = 1000000');
  await hall.pass(STEP_MS);
  expect(textOf((await guess(hall, hall.ann, miss(hunt, 1))).message)).toContain('190 seconds left');
  await hall.run(refused[0], 'gold start');
  expect(owners()).toContain(refused[0].id);
  expect(hall.rows('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expectOnlyStorageErrors(hall, 'SQLITE_FULL');
});

test('a locked database is waited for once, however many press, and each gets an apology', async () => {
  const hall = await hallWithGame();
  const waitMs = () => hall.bot.hall.store.db.pragma('busy_timeout', { simple: true });
  const unlock = lock(hall);
  expectPrivate(await hall.press(hall.ann, hall.board(), 'Spin'), APOLOGY);
  expect(waitMs()).toBe(0);
  const presses = Array.from({ length: 50 }, () => hall.press(hall.ann, hall.board(), 'Spin'));
  for (const answer of await Promise.all(presses)) expectPrivate(answer, APOLOGY);
  expect(waitMs()).toBe(0);
  unlock();
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(spinsIn(hall)).toEqual([1, 0]);
  expect(waitMs()).toBeGreaterThan(0);
  expectTrueBoard(hall);
  expectOnlyStorageErrors(hall, 'SQLITE_BUSY');
});

test('a turn does not run out while moves cannot be saved', async () => {
  const hall = await hallWithGame();
  const unlock = lock(hall);
  await hall.pass(3 * TIMEOUT_MS, 10_000);
  unlock();
  await hall.pass(5 * STEP_MS, STEP_MS);
  expect(spinsIn(hall)).toEqual([0, 0]);
  await hall.pass(TIMEOUT_MS);
  expect(spinsIn(hall)).toEqual([1, 0]);
  expectOnlyStorageErrors(hall, 'SQLITE_BUSY');
});

test.each([
  ['shut out', { status: 403, code: 50001 }, 'paused'],
  ['whose channel is gone', { status: 404, code: 10003 }, 'finished'],
])('a board %s is not tried again while the disk keeps it from being given up', async (_why, fail, status) => {
  const hall = await hallWithGame();
  const refusal = hall.discord.fault({ on: 'tokenEdit', times: Infinity, hold: true, fail });
  const passing = hall.pass(TIMEOUT_MS);
  await refusal.struck;
  const unlock = lock(hall);
  refusal.release();
  hall.discord.fault({ on: 'tokenEdit', times: Infinity, fail });
  await passing;
  await hall.pass(10 * STEP_MS, STEP_MS);
  expect(statusIn(hall)).toBe('running');
  unlock();
  await hall.pass(10 * STEP_MS, STEP_MS);
  expect(statusIn(hall)).toBe(status);
  expect(failuresIn(hall)).toHaveLength(1);
  expectOnlyStorageErrors(hall, 'SQLITE_BUSY');
});

test('a board posted while the database is locked is saved afterwards', async () => {
  const hall = await hallWithGame();
  hall.discord.deleteMessage(hall.board());
  await hall.pass(TIMEOUT_MS);
  const unlock = lock(hall);
  await hall.pass(2 * STEP_MS, STEP_MS);
  expectTrueBoard(hall);
  unlock();
  await hall.pass(STEP_MS);
  expect(hall.rows('SELECT message_id id FROM boards')).toEqual([{ id: hall.board().id }]);
  expectOnlyStorageErrors(hall, 'SQLITE_BUSY');
});

test.each(["state = '{'", "state = '{}'", "dice = 'x'", 'format = 99'])(
  'a row with %s is set aside, and blocks neither start-up nor its channel',
  async (damage) => {
    const hall = await hallWithGame();
    await restartWith(hall, `UPDATE sessions SET ${damage}, due_at = 0, shown_version = 0`);
    await hall.pass(STEP_MS);
    expect(statusIn(hall)).toBe('broken');
    expectPrivate(await hall.press(hall.ann, hall.board(), 'Spin'), /is over/);
    await expectChannelFree(hall);
    expect(hall.takeErrors()).toHaveLength(1);
  },
);

test('a board’s row that cannot be read costs its game nothing', async () => {
  const hall = await hallWithGame();
  await restartWith(hall, "UPDATE boards SET abilities = '{'");
  await hall.press(hall.ann, hall.board(), 'Spin');
  expect(spinsIn(hall)).toEqual([1, 0]);
  expectTrueBoard(hall);
});

test.each([
  ['tick', (hall) => hall.pass(TIMEOUT_MS)],
  ['close', (hall) => hall.bot.hall.referee.close(1, 'stopped')],
  ['outcome', (hall) => hall.run(hall.ann, 'chutes leave')],
])('a game that throws in %s is set aside, with no result', async (part, reachIt) => {
  const { hall, mend } = await hallWithBroken(part);
  await reachIt(hall);
  mend();
  expect(statusIn(hall)).toBe('broken');
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
  await expectChannelFree(hall);
  expect(hall.takeErrors()).toHaveLength(1);
});

test.each(['start', 'outcome', 'view'])('a new game that throws in %s leaves no ghost', async (part) => {
  const { hall, mend } = await hallWithBroken(part);
  const other = hall.discord.addChannel(hall.guild);
  expectPrivate(await hall.run(hall.ann, 'chutes start', {}, other), /Sorry/);
  await hall.pass(3 * STEP_MS, STEP_MS);
  expect(hall.rows('SELECT 1 FROM sessions WHERE channel_id = ? AND ended_at IS NULL', other.id)).toEqual([]);
  mend();
  expect(hall.takeErrors()).not.toEqual([]);
});

test('a game that cannot be drawn pauses, and can be left', async () => {
  const { hall, mend } = await hallWithBroken('view');
  await hall.pass(5 * TIMEOUT_MS, 10_000);
  expect(statusIn(hall)).toBe('paused');
  expect(hall.takeErrors()).toHaveLength(2);
  expectPrivate(await hall.run(hall.ann, 'chutes leave'), /left the game/);
  mend();
  await expectChannelFree(hall);
  hall.takeErrors();
});
