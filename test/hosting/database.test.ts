import { closeSync, openSync, readFileSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { migrations } from '../../src/db/migrations.ts';
import { explainStorageError, openDatabase } from '../../src/db/open.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import { scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';

function newDatabase() {
  const path = join(scratchFolder(), 'goldhall.sqlite');
  openDatabase(path, games).exec("INSERT INTO servers (scope) VALUES ('1')").close();
  return path;
}

function scribbleOn(path) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096, 0xab), 0, 4096, 3 * 4096);
  closeSync(file);
}

test.each([
  ['scribbled on', scribbleOn, /is damaged/],
  ['cut short', (path) => truncateSync(path, 5 * 4096), /is damaged/],
  ['not a database', (path) => writeFileSync(path, 'Dear diary, '.repeat(100)), /is damaged/],
  ['from a newer release', (path) => new Sqlite(path).exec('PRAGMA user_version = 999').close(), /newer release/],
  ["another program's", (path) => new Sqlite(path).exec('PRAGMA application_id = 0').close(), /another program/],
])('a database that is %s is refused untouched', (_how, spoil, words) => {
  const path = newDatabase();
  spoil(path);
  const before = readFileSync(path);
  expect(() => openDatabase(path, games)).toThrow(words);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a migration backs up first, and one that fails changes nothing', () => {
  const path = newDatabase();
  const number = openDatabase(':memory:', games).pragma('user_version', { simple: true });
  const step = "UPDATE servers SET scope = '2';";
  expect(() => openDatabase(path, games, { steps: [...migrations, `${step} SELECT nonsense`] })).toThrow();
  const scopeIn = (db) => [db.prepare('SELECT scope FROM servers').pluck().get(), db.close()][0];
  expect(scopeIn(openDatabase(path, games))).toBe('1');
  expect(scopeIn(openDatabase(path, games, { steps: [...migrations, step] }))).toBe('2');
  expect(scopeIn(openDatabase(`${path}.format-${number}.backup`, games))).toBe('1');
});

test("a state saved in an older format is brought up to date by its game's upgrades, once", async () => {
  const listed = [gold];
  const hall = await openHall({ games: listed });
  await hall.run(hall.ann, 'gold start');
  listed[0] = { ...gold, upgrades: [...gold.upgrades, (saved) => ({ ...saved, tries: saved.tries + 5 })] };
  await guess(hall, hall.ann, [1, 1, 1]);
  expect(textOf((await guess(hall, hall.ann, [2, 2, 2])).message)).toContain('230 seconds left');
});

test('a backup of a running bot restores to a bot that plays on, and never overwrites a file', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.bob);
  await guess(hall, hall.ann, [1, 2, 3]);
  const { gold: place } = hall.state('gold');
  const copy = join(hall.folder, 'copy.sqlite');
  expect((await goldhall(['backup', copy], { env: hall.settings }).exited).code).toBe(0);
  for (const target of [copy, hall.databasePath]) {
    const refused = await goldhall(['backup', target], { env: hall.settings }).exited;
    expect(refused).toEqual({ code: 1, output: expect.stringContaining('exists already') });
  }

  await hall.stop();
  hall.settings.DATABASE_PATH = copy;
  await hall.start();
  expect(textOf((await guess(hall, hall.ann, place)).message)).toMatch(/Congratulations!.*20 seconds/);
  expect(textOf((await hall.run(hall.ann, 'leaderboard')).message)).toMatch(/Bob[\s\S]*Ann/);
});

test.each([
  [['backup', 'copy.sqlite'], 'There is no database'],
  [['forget', '123456789012345678'], 'There is no database'],
  [['forget', 'Ann'], '17 to 20 digits'],
])('`goldhall %j` in the wrong folder or with a bad argument says so', async (args, words) => {
  expect(await goldhall(args).exited).toEqual({ code: 1, output: expect.stringContaining(words) });
});

test('another path is suggested only where the database that cannot be written does not exist yet', () => {
  const path = join(scratchFolder(), 'goldhall.sqlite');
  const advice = () => explainStorageError(path, new Error('permission denied')).message;
  expect(advice()).toContain('Set DATABASE_PATH');
  writeFileSync(path, '');
  expect(advice()).not.toContain('DATABASE_PATH');
});
