import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.ts';
import { isDamaged } from '../../src/db/backup.ts';
import { createDailyBackups } from '../../src/db/daily-backups.ts';
import { lockDatabase, refuseSharedBackups } from '../../src/db/lock.ts';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { games } from '../../src/games/list.ts';
import { createLog } from '../../src/runtime/log.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

const DEFAULTS = { env: { BACKUP_DAYS: '' } };
const RELEASED = join(ROOT, 'test/fixtures/format-15.sqlite');

function column(path, sql) {
  const db = new Sqlite(path, { readonly: true });
  return [db.prepare(sql).pluck().all(), db.close()][0];
}

const inBackups = (hall, name = '') => join(hall.folder, 'backups', name);
const dailyOf = (hall, date) => inBackups(hall, `goldhall.daily-${date}.sqlite`);
const dates = (hall) =>
  readdirSync(inBackups(hall)).flatMap((name) => /^goldhall\.daily-20(.*)\.sqlite$/.exec(name)?.[1] ?? []);
const removed = (hall) => hall.logs.filter(({ msg }) => msg === 'Removed an old backup').map(({ file }) => file);
const run = (hall, ...args) => goldhall(args, { env: hall.settings }).exited;
const ageIn = async (hall) => /^goldhall_backup_age_seconds (.*)/m.exec(await hall.bot.metrics.registry.metrics())?.[1];

test('with nothing set, the bot keeps seven daily backups by count, also after two months down', async () => {
  const hall = await openHall(DEFAULTS);
  await hall.run(hall.ann, 'gold start');
  hall.bot.hall.store.dailyMarks.add({ scope: hall.guild.id, gameId: 'gold', day: 99_999 }, hall.bob.id);
  await hall.pass(7 * DAY_MS, DAY_MS);
  expect(dates(hall)).toEqual([10, 11, 12, 13, 14, 15, 16].map((day) => `30-01-${day}`));
  const copy = dailyOf(hall, '2030-01-10');
  expect(column(copy, 'SELECT user_id FROM seats')).toEqual([hall.ann.id]);
  expect([hall.rows('SELECT 1 FROM daily_marks').length, column(copy, 'SELECT 1 FROM daily_marks')]).toEqual([1, []]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);

  await hall.stop();
  await hall.pass(60 * DAY_MS);
  await hall.start();
  await hall.bot.settle();
  expect(dates(hall)).toEqual([...[11, 12, 13, 14, 15, 16].map((day) => `30-01-${day}`), '30-03-17']);
  expect(removed(hall)).toEqual([dailyOf(hall, '2030-01-09'), copy]);
});

test('BACKUP_DAYS=0 makes none, and `doctor` and /privacy say so', async () => {
  const hall = await openHall();
  expect(textOf((await hall.run(hall.ann, 'privacy')).message)).toContain("backup that the bot's operator has made");
  expect([existsSync(inBackups(hall)), await ageIn(hall)]).toEqual([false, undefined]);
  expect((await run(hall, 'doctor')).output).toContain('warn  Daily backups are off');
});

test('the default deletes no copy of an earlier release, and a number that is set does', async () => {
  const hall = await openHall({ copyOf: RELEASED });
  const older = [dailyOf(hall, '2029-01-01'), inBackups(hall, 'goldhall.replaced-2029-01-01-1.sqlite')];
  older.push(`${hall.databasePath}.format-4.backup`);
  const others = ['goldhall-2020-01-01.sqlite', 'goldhall2.daily-2020-01-01.sqlite'].map((name) =>
    inBackups(hall, name),
  );
  const unfinished = `${dailyOf(hall, '2030-01-08')}.7.partial`;
  mkdirSync(inBackups(hall));
  for (const path of [...older, ...others, unfinished]) copyFileSync(RELEASED, path);
  async function restartWith(BACKUP_DAYS) {
    await hall.stop();
    Object.assign(hall.settings, { BACKUP_DAYS });
    await hall.start();
    await hall.bot.settle();
  }

  await restartWith('');
  await hall.pass(4 * DAY_MS, DAY_MS);
  expect([removed(hall), existsSync(unfinished)]).toEqual([[], false]);
  await hall.pass(2 * DAY_MS, DAY_MS);
  expect(removed(hall)).toEqual([`${hall.databasePath}.format-15.backup`]);
  const warning = /^warn {2}These copies never expire.*/m.exec((await run(hall, 'doctor')).output)[0];
  expect([...older, ...others].map((path) => warning.includes(path))).toEqual([true, true, true, false, false]);

  await restartWith('7');
  expect([...older, ...others].map((path) => existsSync(path))).toEqual([false, false, false, true, true]);
});

test('a file that cannot be opened does not count as damaged', () => {
  const [folder, cut] = [scratchFolder(), join(scratchFolder(), 'cut')];
  writeFileSync(cut, readFileSync(RELEASED).subarray(0, -8192));
  expect([folder, cut].map(isDamaged)).toEqual([false, true]);
});

test('a damaged backup expires like the others by default', async () => {
  const hall = await openHall(DEFAULTS);
  await hall.pass(DAY_MS);
  writeFileSync(dailyOf(hall, '2030-01-09'), 'Dear diary, '.repeat(100));
  await hall.pass(6 * DAY_MS, DAY_MS);
  expect(removed(hall)).toEqual([dailyOf(hall, '2030-01-09')]);
});

test('a bot is refused while another runs whose backups have the same names as its own would', async () => {
  const hall = await openHall();
  const sibling = join(hall.folder, 'goldhall.db');
  writeFileSync(sibling, '');
  await hall.stop();
  const unlock = lockDatabase(sibling);
  await expect(hall.start()).rejects.toThrow(/goldhall\.db, whose backups have the same names/);
  unlock();
  await hall.start();
});

test("a start is not refused for its own lock, however its path is written, or for another program's", () => {
  const folder = scratchFolder();
  const path = `${folder}/./goldhall.sqlite`;
  for (const name of ['goldhall.sqlite', 'goldhall', 'goldhall.lock'])
    writeFileSync(join(folder, name), '1234'.repeat(100));
  const unlock = lockDatabase(path);
  expect(() => refuseSharedBackups(path)).not.toThrow();
  unlock();
});

test("a damaged backup does not count, and today's is made again", async () => {
  const hall = await openHall({ env: { BACKUP_DAYS: '3' } });
  await hall.pass(2 * DAY_MS, DAY_MS);
  writeFileSync(dailyOf(hall, '2030-01-11'), '');
  await hall.pass(DAY_MS);
  expect(dates(hall)).toEqual(['30-01-09', '30-01-10', '30-01-11', '30-01-12']);
  await hall.stop();
  writeFileSync(dailyOf(hall, '2030-01-12'), 'Dear diary, '.repeat(100));
  await hall.start();
  await hall.pass(DAY_MS);
  expect(dates(hall)).toEqual(['30-01-10', '30-01-11', '30-01-12', '30-01-13']);
  expect(column(dailyOf(hall, '2030-01-12'), 'PRAGMA quick_check')).toEqual(['ok']);
});

test('a failing backup keeps the older ones, shows in `doctor` and the metrics, and is tried again in an hour', async () => {
  const hall = await openHall({ env: { BACKUP_DAYS: '1' } });
  await hall.pass(3 * 3_600_000);
  expect((await run(hall, 'doctor')).output).toMatch(/^ok {4}The last good backup is 3 hours old: .*01-09/m);
  mkdirSync(join(dailyOf(hall, '2030-01-10'), 'in the way'), { recursive: true });
  await hall.pass(9 * 3_600_000);
  await hall.pass(120_000);
  expect(hall.takeErrors()).toMatchObject([{ msg: expect.stringContaining('daily backup failed') }]);
  expect([existsSync(dailyOf(hall, '2030-01-09')), await ageIn(hall)]).toEqual([true, '43320']);
  const failing = /^FAIL {2}The daily backup failed 2 minutes ago.* is 12 hours old/m;
  expect(await run(hall, 'doctor')).toEqual({ code: 1, output: expect.stringMatching(failing) });

  rmSync(dailyOf(hall, '2030-01-10'), { recursive: true });
  await hall.pass(3_600_000);
  expect([dates(hall), await ageIn(hall), (await run(hall, 'doctor')).code]).toEqual([['30-01-10'], '0', 0]);
  await hall.stop();
  await hall.pass(3 * DAY_MS);
  expect((await run(hall, 'doctor')).output).toContain('warn  The last good backup is 3 days old');
});

test('with no folder for backups, the metrics show an endless age and `doctor` fails', async () => {
  const hall = await openHall();
  await hall.stop();
  writeFileSync(inBackups(hall), '');
  hall.settings.BACKUP_DAYS = '';
  await hall.start();
  await hall.bot.settle();
  expect([hall.takeErrors().length, await ageIn(hall)]).toEqual([1, '+Inf']);
  expect(await run(hall, 'doctor')).toEqual({ code: 1, output: expect.stringContaining('FAIL  Cannot write backups') });
});

test.each([
  ['missing', (path) => rmSync(path)],
  ['empty', (path) => writeFileSync(path, '')],
])('a database that is %s beside its backups is refused, and both cures work', async (state, lose) => {
  const hall = await openHall(DEFAULTS);
  await playHunt(hall, hall.ann);
  await hall.pass(2 * DAY_MS, DAY_MS);
  await hall.stop();
  writeFileSync(dailyOf(hall, '2030-01-11'), '');
  lose(hall.databasePath);
  const before = readdirSync(hall.folder, { recursive: true });
  const newest = dailyOf(hall, '2030-01-10');
  const words = `is ${state}, but it has backups. The newest is ${newest}. To restore it, run \`goldhall restore ${newest}\`. To start afresh on purpose, move ${inBackups(hall)} elsewhere`;
  for (const args of [['start'], ['doctor'], ['backup', 'copy']]) {
    expect(await run(hall, ...args)).toEqual({ code: 1, output: expect.stringContaining(words) });
  }
  expect(readdirSync(hall.folder, { recursive: true })).toEqual(before);

  expect((await run(hall, 'restore', newest)).code).toBe(0);
  await hall.start();
  expect(textOf((await hall.run(hall.bob, 'leaderboard')).message)).toContain('Ann');
  await hall.stop();
  lose(hall.databasePath);
  renameSync(inBackups(hall), join(hall.folder, 'former'));
  await hall.start();
  expect(hall.rows('SELECT * FROM results')).toEqual([]);
});

test('a missing database whose backups are all damaged is refused, with no advice to restore one', async () => {
  const hall = await openHall(DEFAULTS);
  await hall.pass(3_600_000);
  await hall.stop();
  writeFileSync(dailyOf(hall, '2030-01-09'), 'damaged');
  rmSync(hall.databasePath);
  const { code, output } = await run(hall, 'start');
  expect([code, output]).toEqual([1, expect.stringContaining('it has backups. None of them can be read')]);
  expect(output).not.toContain('2030-01-09');
});

test('a backup that is held up does not hold up the bot, and leaves nothing when stopped halfway', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'hall.sqlite');
  openDatabase(path, games).close();
  const listed = () => (existsSync(join(folder, 'backups')) ? readdirSync(join(folder, 'backups')) : []);
  const holder = new Sqlite(path).exec('PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE');
  const errors = [];
  const log = createLog('error', undefined, { write: (line) => errors.push(line) });
  const store = createStore(openDatabase(':memory:', games));
  const daily = createDailyBackups(parseConfig({ DATABASE_PATH: path }), store, Date.now, log);
  daily.runDue();
  await expect.poll(listed).toEqual([expect.stringMatching(/\.partial$/)]);
  await daily.stop();
  holder.close();
  expect([listed(), errors]).toEqual([[], []]);
});

test('a bulk deletion waits while a backup reads, and then goes on', async () => {
  const hall = await openHall(DEFAULTS);
  const { store } = hall.bot.hall;
  await hall.bot.settle();
  const result = { scope: hall.guild.id, playerId: hall.ann.id, gameId: 'gold', day: 0, ending: 'won', facts: {} };
  store.transaction(() => {
    for (let sessionId = -1; sessionId >= -5000; sessionId--)
      store.results.insert({ ...result, sessionId, ranked: true, peopleBeaten: 0 });
    store.resets.reset(hall.guild.id);
  });
  const countIn = (path) => column(path, 'SELECT count(*) FROM results')[0];
  await hall.stop();
  await hall.pass(DAY_MS);
  await hall.start();
  await hall.bot.settle();
  expect(countIn(dailyOf(hall, '2030-01-10'))).toBeGreaterThan(3000);
  await expect.poll(() => countIn(hall.databasePath)).toBe(0);
});

test('the partial files of any killed copy are removed, but not one that is being written', async () => {
  const hall = await openHall();
  const killed = [
    `${hall.databasePath}.7.partial`,
    `${hall.databasePath}.format-15.backup.7.partial`,
    ...['-2030-01-01.sqlite.7.partial', '.replaced-2030-01-01-1.sqlite.7.partial-journal'].map((ending) =>
      inBackups(hall, `goldhall${ending}`),
    ),
  ];
  const [others, current] = ['goldhall2.sqlite.7.partial', 'goldhall-2030-01-09.sqlite.8.partial'].map((name) =>
    inBackups(hall, name),
  );
  mkdirSync(inBackups(hall));
  for (const path of [...killed, others, current]) writeFileSync(path, '');
  for (const path of [...killed, others]) utimesSync(path, 0, 0);
  await hall.stop();
  Object.assign(hall.settings, DEFAULTS.env);
  await hall.start();
  await hall.pass(1000);
  expect([...killed, others, current].filter(existsSync)).toEqual([others, current]);
});
