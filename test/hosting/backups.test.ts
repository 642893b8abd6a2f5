import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.ts';
import { copyDatabaseFile } from '../../src/db/backup.ts';
import { createDailyBackups } from '../../src/db/daily-backups.ts';
import { openDatabase } from '../../src/db/open.ts';
import { restoreDatabase } from '../../src/db/restore.ts';
import { DAY_MS } from '../../src/games/calendar.ts';
import { games } from '../../src/games/list.ts';
import { forgetPerson } from '../../src/referee/forgetting.ts';
import { createLog } from '../../src/runtime/log.ts';
import { scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

const NOW = Date.parse('2030-01-09T12:00:00Z');
const TODAYS = 'hall.daily-2030-01-09.sqlite';

function column(path, sql) {
  const db = new Sqlite(path, { readonly: true });
  return [db.prepare(sql).pluck().all(), db.close()][0];
}

function newHost(inBackups = []) {
  const folder = scratchFolder();
  const [path, backups] = [join(folder, 'hall.sqlite'), join(folder, 'backups')];
  openDatabase(path, games).close();
  mkdirSync(backups);
  for (const name of inBackups) writeFileSync(join(backups, name), '');
  const host = { folder, path, backups, now: NOW, errors: [], listed: () => readdirSync(backups).sort() };
  const log = createLog('error', undefined, { write: (line) => host.errors.push(line) });
  const daily = (days) =>
    createDailyBackups(parseConfig({ DATABASE_PATH: path, BACKUP_DAYS: days }), () => host.now, log);
  return Object.assign(host, { daily });
}

const run = (daily) => [daily.runDue(), daily.drain()][1];

test('a running bot backs up each day, without the daily marks and for its owner alone', async () => {
  const hall = await openHall({ env: { BACKUP_DAYS: '1' } });
  await hall.run(hall.ann, 'gold start');
  hall.bot.hall.store.dailyMarks.add({ scope: hall.guild.id, gameId: 'gold', day: 99_999 }, hall.bob.id);
  await hall.pass(DAY_MS);
  expect(readdirSync(join(hall.folder, 'backups'))).toEqual(['goldhall.daily-2030-01-10.sqlite']);
  const copy = join(hall.folder, 'backups/goldhall.daily-2030-01-10.sqlite');
  expect(column(copy, 'SELECT user_id FROM seats')).toEqual([hall.ann.id]);
  expect([hall.rows('SELECT 1 FROM daily_marks').length, column(copy, 'SELECT 1 FROM daily_marks')]).toEqual([1, []]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
});

test("the bot's own copies expire, unfinished ones go, and no other file is touched", async () => {
  const staying = ['hall-2020-01-01.sqlite', 'hall.daily-2030-01-07.sqlite', 'hall2.daily-2020-01-01.sqlite'];
  const going = ['hall.daily-2030-01-06.sqlite', 'hall.replaced-2030-01-06-1.sqlite', `${TODAYS}.7.partial`];
  const host = newHost([...staying, ...going]);
  const beforeUpgrades = [2, 3].map((age) => {
    const path = `${host.path}.format-${age}.backup`;
    writeFileSync(path, '');
    utimesSync(path, new Date(NOW - age * DAY_MS), new Date(NOW - age * DAY_MS));
    return path;
  });
  await run(host.daily(undefined));
  expect(host.listed()).toEqual([...staying, ...going].sort());
  await run(host.daily('3'));
  expect(host.listed()).toEqual([...staying, TODAYS].sort());
  expect(beforeUpgrades.map(existsSync)).toEqual([true, false]);
});

test('a backup that fails keeps the older ones, says so once, and is tried again in an hour', async () => {
  const host = newHost(['hall.daily-2020-01-01.sqlite']);
  const [daily, sound] = [host.daily('3'), readFileSync(host.path)];
  writeFileSync(host.path, 'Dear diary, '.repeat(100));
  await run(daily);
  await run(daily);
  expect([host.listed(), host.errors]).toEqual([
    ['hall.daily-2020-01-01.sqlite'],
    [expect.stringContaining('not a database')],
  ]);
  writeFileSync(host.path, sound);
  host.now += 60 * 60_000;
  await run(daily);
  expect(host.listed()).toEqual([TODAYS]);
});

test('a backup that is held up does not hold up the bot, and leaves nothing when stopped halfway', async () => {
  const host = newHost();
  const holder = new Sqlite(host.path).exec('PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE');
  const daily = host.daily('3');
  daily.runDue();
  await expect.poll(host.listed).toEqual([expect.stringMatching(/\.partial$/)]);
  await daily.stop();
  holder.close();
  expect([host.listed(), host.errors]).toEqual([[], []]);
});

test('`restore` waits for the bot to stop, keeps what it replaces, and names whom it brings back', async () => {
  const hall = await openHall();
  await guess(hall, hall.ann, [1, 2, 3]);
  const { gold: place } = hall.state('gold');
  await hall.run(hall.bob, 'gold start');
  const copy = join(hall.folder, 'new/folder/copy.sqlite');
  copyDatabaseFile(hall.databasePath, copy);
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.bob.id);
  await hall.run(hall.cat, 'gold start');
  expect(() => restoreDatabase(copy, hall.databasePath, games, NOW)).toThrow(/already running.*nothing was restored/);

  await hall.stop();
  const { code, output } = await goldhall(['restore', copy], { env: hall.settings }).exited;
  expect([code, output]).toEqual([0, expect.stringMatching(new RegExp(`goldhall forget.*\n.*:\n${hall.bob.id}\n$`))]);
  const people = (path) => column(path, 'SELECT user_id FROM seats ORDER BY user_id');
  expect(people(/kept as (.*)\./.exec(output)[1])).toEqual([hall.ann.id, hall.cat.id]);
  expect(people(hall.databasePath)).toEqual([hall.ann.id, hall.bob.id]);
  await hall.start();
  expect(textOf((await guess(hall, hall.ann, place)).message)).toContain('Congratulations!');
});

test.each([
  ['empty', (copy) => writeFileSync(copy, '')],
  ['damaged', (copy) => writeFileSync(copy, readFileSync(copy).subarray(0, 5 * 4096))],
  ['from a newer release', (copy) => new Sqlite(copy).exec('PRAGMA user_version = 999').close()],
  ["another program's", (copy) => new Sqlite(copy).exec('PRAGMA application_id = 0').close()],
])('a backup that is %s is not restored', (finding, spoil) => {
  const { folder, path, listed } = newHost();
  const [copy, before] = [join(folder, 'copy'), readFileSync(path)];
  copyDatabaseFile(path, copy);
  spoil(copy);
  expect(() => restoreDatabase(copy, path, games, NOW)).toThrow(new RegExp(`copy is ${finding}.*nothing was restored`));
  expect([readFileSync(path).equals(before), listed()]).toEqual([true, []]);
});

test('a restore mends a damaged or lost database, never writes over a kept one, and refuses the database itself', () => {
  const { folder, path } = newHost();
  const copy = join(folder, 'copy');
  copyDatabaseFile(path, copy);
  const diaries = ['Dear diary, '.repeat(100), 'Dear me, '.repeat(100)];
  const kept = diaries.map((diary) => {
    writeFileSync(path, diary);
    return restoreDatabase(copy, path, games, NOW).keptAt;
  });
  expect(kept.map((each) => readFileSync(each, 'utf8'))).toEqual(diaries);
  rmSync(path);
  expect(restoreDatabase(copy, path, games, NOW).keptAt).toBeUndefined();
  expect(column(path, 'PRAGMA user_version')).toEqual(column(copy, 'PRAGMA user_version'));
  expect(() => restoreDatabase(path, path, games, NOW)).toThrow('is the database itself');
});
