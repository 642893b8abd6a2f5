// One post and one attempt, whatever happens in between.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/db/backup.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { exportIn, pressExport } from '../support/privacy.ts';

const MINUTE = 60_000;
const playDaily = (hall, where) => playHunt(hall, hall.ann, { command: 'gold daily', where });

/** Starts again on the database as a kill would have left it, just before or after Discord took the post. */
async function killedWhileSharing(when) {
  const hall = await openHall();
  const board = await playDaily(hall);
  const fail = when === 'before' ? { status: 404, code: 10062 } : undefined;
  const held = hall.discord.fault({ on: 'callback', hold: true, when, fail });
  void hall.discord.press(hall.ann, board, 'Share');
  await held.struck;
  const atKill = join(hall.folder, 'at-kill.sqlite');
  copyDatabase(hall.bot.hall.store.db, atKill);
  held.release();
  await hall.stop();
  copyFileSync(atKill, hall.databasePath);
  await hall.start();
  const share = async () => textOf((await hall.press(hall.ann, board, 'Share')).message);
  return { hall, share, posts: () => hall.discord.messages(hall.channel) };
}

test('a Share that arrived just before a kill is not posted again', async () => {
  const { hall, share, posts } = await killedWhileSharing('after');
  await hall.pass(MINUTE);
  expect(await share()).toMatch(new RegExp(`already posted.*/${posts()[0].id}$`));
  expect(posts()).toHaveLength(1);
});

test('nor is it when Discord can no longer be asked', async () => {
  const { hall, share, posts } = await killedWhileSharing('after');
  await hall.pass(20 * MINUTE);
  expect(await share()).toContain('may be posted already');
  expect(posts()).toHaveLength(1);
});

test('a Share that a kill kept from arriving is posted at the next press', async () => {
  const { hall, share, posts } = await killedWhileSharing('before');
  await hall.pass(MINUTE);
  expect(posts()).toEqual([]);
  expect(await share()).toContain('1/20');
  expect(posts()).toHaveLength(1);
});

async function deleteData(hall) {
  const { message } = await hall.run(hall.ann, 'privacy');
  for (const label of ['Delete my data', 'Yes']) await hall.press(hall.ann, message, label);
}

test.each([
  ['finished', playDaily],
  ['begun', (hall) => hall.run(hall.ann, 'gold daily')],
])("deleting one's data gives no second attempt at a daily hunt that was %s", async (_, play) => {
  const hall = await openHall();
  const daily = async (user) => textOf((await hall.run(user, 'gold daily')).message);
  await play(hall);
  for (let round = 0; round < 2; round++) {
    await deleteData(hall);
    await hall.pass(MINUTE);
    expect(await daily(hall.ann)).toContain("You have played today's hunt");
  }
  expect(await daily(hall.bob)).toContain('200 seconds left');
  await hall.pass(12 * 60 * MINUTE);
  expect(await daily(hall.ann)).toContain('200 seconds left');
});

test('the mark holds no id, is in no export or backup, and leaves the files when its day is over', async () => {
  const hall = await openHall();
  const { store } = hall.bot.hall;
  await playDaily(hall);
  await playDaily(hall, hall.discord.addDm(hall.ann));
  const stranger = exportIn(await pressExport(hall, hall.cat));
  await deleteData(hall);
  await hall.run(hall.ann, 'gold daily');
  const marks = hall.rows('SELECT * FROM daily_marks');
  const backup = join(hall.folder, 'backup.sqlite');
  copyDatabase(store.db, backup);
  const live = () => Buffer.concat(['', '-wal'].map((suffix) => readFileSync(hall.databasePath + suffix)));
  const holds = (bytes) => [hall.ann.id, marks[0].key, marks[0].digest].map((part) => bytes.includes(part));

  expect(marks).toHaveLength(1);
  expect(exportIn(await pressExport(hall, hall.ann))).toEqual({ ...stranger, userId: hall.ann.id });
  expect(holds(live())).toEqual([false, true, true]);
  expect(holds(readFileSync(backup))).toEqual([false, false, false]);
  await hall.pass(12 * 60 * MINUTE);
  expect(holds(live())).toEqual([false, false, false]);
});

test("the day, the next hunt and the mark follow the server's midnight, not UTC's", async () => {
  const hall = await openHall({ at: '2030-01-08T12:00:00Z' });
  hall.bot.hall.store.servers.setZone(hall.guild.id, 'America/Mexico_City', hall.now());
  const daily = async () => textOf((await hall.run(hall.ann, 'gold daily')).message);
  const midnight = `<t:${Date.parse('2030-01-11T06:00:00Z') / 1000}:t>`;
  await hall.pass(Date.parse('2030-01-10T23:00:00Z') - hall.now());
  expect(textOf(await playDaily(hall))).toContain(`in about 7 hours, at ${midnight}`);
  await hall.pass(2 * 60 * MINUTE);
  expect(await daily()).toMatch(/10 January[\s\S]*in about 5 hours/);
  await deleteData(hall);
  await hall.pass(299 * MINUTE);
  expect(await daily()).toContain(`The next begins at ${midnight}`);
  await hall.pass(MINUTE);
  expect(await daily()).toMatch(/11 January[\s\S]*200 seconds left/);
  expect(hall.rows('SELECT * FROM daily_marks')).toEqual([]);
});
