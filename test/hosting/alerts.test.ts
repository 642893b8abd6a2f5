// What the application's owner is told by direct message, with nothing configured.
import fs, { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copyDatabase } from '../../src/db/backup.ts';
import { onHost } from '../boards/hosts.ts';
import { openHall } from '../support/hall.ts';
import { DAY, HOUR, MINUTE } from '../support/ritual.ts';

const toldTo = (hall, user?) => hall.discord.directMessages(user).map(({ content }) => content);

function fillDisk() {
  const statfs = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 12_000, bsize: 1000 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
}

test('a bot that is well tells its owner nothing', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'help');
  await hall.pass(2 * DAY, DAY);
  expect(hall.discord.requests.filter(({ route }) => route === 'openDm')).toEqual([]);
});

test('a nearly full disk is told once a day, however often the bot restarts', async () => {
  const hall = await openHall();
  fillDisk();
  await hall.pass(MINUTE);
  expect(toldTo(hall)).toEqual([expect.stringMatching(/only 12 MB free.*at least 200 MB/)]);
  await hall.stop();
  await hall.start();
  await hall.pass(23 * HOUR, HOUR);
  expect(toldTo(hall)).toHaveLength(1);
  await hall.pass(2 * HOUR, HOUR / 2);
  expect(toldTo(hall)).toHaveLength(2);
});

test("a wrong clock is told to a team's owner, beside another cause on the same day", async () => {
  let aheadMs = 0;
  const hall = await openHall({ build: onHost((now) => ({ now: () => now() + aheadMs })) });
  await hall.stop();
  hall.discord.settings.teamOwnerId = hall.cat.id;
  aheadMs = HOUR;
  fillDisk();
  await hall.start();
  await hall.pass(MINUTE, 10_000);
  expect(toldTo(hall)).toEqual([]);
  expect(toldTo(hall, hall.cat).sort()).toEqual([
    expect.stringContaining('MB free'),
    expect.stringMatching(/clock is wrong by .*time synchronisation/),
  ]);
});

test('a failed backup is told with its cause', async () => {
  const hall = await openHall({ env: { BACKUP_DAYS: '' } });
  await hall.pass(MINUTE);
  const folder = join(hall.folder, 'backups');
  rmSync(folder, { recursive: true, force: true });
  writeFileSync(folder, '');
  await hall.pass(DAY);
  await hall.pass(MINUTE);
  expect(toldTo(hall)).toEqual([expect.stringMatching(/daily backup failed: `.*backups.*`.*goldhall doctor/s)]);
  rmSync(folder);
  mkdirSync(folder);
  expect(hall.takeErrors()).not.toEqual([]);
});

async function failFor(hall, minutes, plan = { fail: { status: 503 } }) {
  const outage = hall.discord.fault({ times: Infinity, ...plan });
  await hall.pass(1000);
  await hall.bot.troubles();
  await hall.pass(4000, 1000);
  await hall.pass(minutes * MINUTE, MINUTE);
  outage.release();
}

test.each([
  [5, []],
  [15, [expect.stringMatching(/began <t:18941904\d\d:R> is over.*Requests fail: .*503/)]],
])('the end of an outage is told only if it lasted over ten minutes (%i)', async (minutes, told) => {
  const hall = await openHall();
  await failFor(hall, minutes);
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual(told);
});

test.each([
  [1, [expect.stringMatching(/began <t:18941904\d\d:R>.*status 403/)]],
  [12, []],
])('stoppages %i minutes apart add up only if that is short, and the cause is the lasting one', async (gap, told) => {
  const hall = await openHall();
  await failFor(hall, 7);
  await hall.pass(10_000, 2000);
  await hall.pass(gap * MINUTE, MINUTE);
  await failFor(hall, 7, { cloudflare: 403 });
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual(told);
});

test('a long outage that ends with a restart is told afterwards, and not before', async () => {
  const hall = await openHall();
  await failFor(hall, 15);
  await hall.stop();
  expect(toldTo(hall)).toEqual([]);
  await hall.start();
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual([expect.stringMatching(/is over.*Requests fail: .*503/)]);
});

test.each([
  ['a power cut', 60, [expect.stringMatching(/began <t:18941904\d\d:R> is over.*did not stop cleanly/)]],
  ['a power cut', 5, []],
  ['a stop', 60, []],
])('after %s of %i minutes, the owner is told only of a long one that nobody asked for', async (how, minutes, told) => {
  const hall = await openHall();
  await hall.pass(5000);
  const asCutOff = hall.bot.hall.store.db.serialize();
  await hall.stop();
  if (how === 'a power cut') writeFileSync(hall.databasePath, asCutOff);
  await hall.pass(minutes * MINUTE);
  await hall.start();
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual(told);
});

test.each([
  [1, 0],
  [4, 1],
])('after a long stop, %i crashes at the start, five minutes apart, bring %i alerts', async (crashes, alerts) => {
  const hall = await openHall();
  await hall.pass(5000);
  await hall.stop();
  await hall.pass(8 * HOUR);
  for (let crash = 0; crash < crashes; crash++) {
    await hall.start();
    const asCutOff = hall.bot.hall.store.db.serialize();
    await hall.stop();
    writeFileSync(hall.databasePath, asCutOff);
    await hall.pass(5 * MINUTE);
  }
  await hall.start();
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toHaveLength(alerts);
});

test('a copy that was made during an outage neither repeats its alert nor passes for a crash', async () => {
  const hall = await openHall();
  const copyPath = join(hall.folder, 'copy.sqlite');
  await failFor(hall, 15);
  copyDatabase(hall.bot.hall.store.db, copyPath);
  await hall.pass(30_000, 5000);
  await hall.stop();
  renameSync(copyPath, hall.databasePath);
  await hall.pass(HOUR);
  await hall.start();
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toHaveLength(1);
});

test('one of several hosts says which it is', async () => {
  fillDisk();
  const hall = await openHall({ env: { SHARD_COUNT: '4', SHARD_IDS: '2' } });
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual([expect.stringContaining('Goldhall on the host of shard 2:')]);
});

test('a bot that gave up on a rejected token tells of the outage once it is back', async () => {
  const hall = await openHall();
  await hall.pass(5000);
  const rejected = hall.discord.fault({ fail: { status: 401 }, times: Infinity });
  void hall.discord.run(hall.ann, hall.channel, 'help');
  await rejected.struck;
  await hall.bot.settle();
  await hall.bot.troubles();
  await hall.pass(10_000, 2000);
  await hall.bot.connection.lost;
  await hall.stop();
  rejected.release();
  await hall.pass(8 * HOUR);
  await hall.start();
  await hall.pass(30_000, 5000);
  expect(toldTo(hall)).toEqual([expect.stringContaining('did not stop cleanly')]);
});

test('a database that cannot be written is told while that lasts, and only once', async () => {
  const hall = await openHall();
  const other = new Sqlite(hall.databasePath).exec('BEGIN IMMEDIATE');
  onTestFinished(() => void other.close());
  await hall.run(hall.ann, 'chutes start');
  await hall.pass(30_000);
  expect(toldTo(hall)).toEqual([]);
  hall.discord.fault({ on: 'openDm', times: 2, cloudflare: 403 });
  await expect.poll(() => hall.pass(MINUTE).then(() => toldTo(hall))).not.toEqual([]);
  await hall.pass(HOUR, 10 * MINUTE);
  expect(toldTo(hall)).toEqual([expect.stringContaining('cannot be written')]);
  other.close();
  expect(hall.takeErrors()).not.toEqual([]);
});

test('a database file that is moved away under the bot is told', async () => {
  const hall = await openHall();
  renameSync(hall.databasePath, `${hall.databasePath}.moved`);
  await hall.pass(MINUTE, 10_000);
  renameSync(`${hall.databasePath}.moved`, hall.databasePath);
  expect(toldTo(hall)).toEqual([expect.stringContaining('moved or deleted')]);
  expect(hall.takeErrors()).toMatchObject([{ file: expect.stringContaining('rescued-2030-01-09') }]);
});

test('a message is tried again where Discord says that DMs are opened too fast', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'openDm', times: 2, fail: { status: 400, code: 40003 } });
  fillDisk();
  await hall.pass(2 * MINUTE, 30_000);
  expect(toldTo(hall)).toHaveLength(1);
});

test('a message that Discord refuses is logged with its text, and is not tried again that day', async () => {
  const hall = await openHall({ standIn: { refusesDms: true } });
  fillDisk();
  await hall.pass(5 * MINUTE, MINUTE);
  expect(hall.logs.filter(({ alert }) => alert)).toMatchObject([
    { level: 'warn', alert: expect.stringContaining('MB free') },
  ]);
  expect(hall.discord.requests.filter(({ route }) => route === 'channelSend')).toHaveLength(1);
});

test('a message whose answer is lost arrives once', async () => {
  const hall = await openHall();
  hall.discord.fault({ on: 'channelSend', when: 'after', reset: true, times: 4 });
  fillDisk();
  await hall.pass(10_000);
  await hall.pass(10 * MINUTE, 5 * MINUTE);
  expect(toldTo(hall)).toHaveLength(1);
});
