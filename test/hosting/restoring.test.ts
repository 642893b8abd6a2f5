import {
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { copyDatabaseFile, isGoodCopy } from '../../src/db/backup.ts';
import { watchDatabaseFile } from '../../src/db/moved-file.ts';
import { openDatabase } from '../../src/db/open.ts';
import { restoreDatabase } from '../../src/db/restore.ts';
import { games } from '../../src/games/list.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { bytesOf, deleteData } from '../support/privacy.ts';
import { goldhall } from '../support/process.ts';
import { DAY, holdersOf, MINUTE, openRitual, passTo, playDaily, titlesIn } from '../support/ritual.ts';
import { addCast } from './cast.ts';

const NOW = Date.parse('2030-01-09T12:00:00Z');
const RELEASED = join(ROOT, 'test/fixtures/format-15.sqlite');

function column(path, sql) {
  const db = new Sqlite(path, { readonly: true });
  return [db.prepare(sql).pluck().all(), db.close()][0];
}

const run = (hall, ...args) => goldhall(args, { env: hall.settings }).exited;
const ledgerOf = (hall) => join(hall.folder, 'backups/goldhall.ledger');
const peopleIn = (path) => column(path, 'SELECT DISTINCT user_id FROM seats ORDER BY user_id');

function backUp(hall, name = 'copy.sqlite') {
  const copy = join(hall.folder, 'backups', name);
  copyDatabaseFile(hall.databasePath, copy);
  return copy;
}

function loseDatabase({ databasePath }) {
  for (const suffix of ['', '-wal', '-shm']) rmSync(databasePath + suffix, { force: true });
}

async function restore(hall, copy) {
  const { code, output } = await run(hall, 'restore', copy);
  expect(code, output).toBe(0);
}

/** Each gets a stopped bot and a backup in its folder of backups. */
const WAYS = [
  ['over the live database', restore],
  ['after the database was lost', (hall, copy) => [loseDatabase(hall), restore(hall, copy)][1]],
  ['by copying the file', (hall, copy) => [loseDatabase(hall), copyFileSync(copy, hall.databasePath)]],
  ['after the ledger was lost', (hall, copy) => [rmSync(ledgerOf(hall)), restore(hall, copy)][1]],
  [
    'from another disk, after the whole folder was lost',
    async (hall, copy) => {
      const elsewhere = scratchFolder();
      cpSync(dirname(copy), elsewhere, { recursive: true });
      rmSync(dirname(copy), { recursive: true });
      loseDatabase(hall);
      await restore(hall, copy.replace(dirname(copy), elsewhere));
    },
  ],
];

test.each(WAYS)('a restore %s repeats the deletions since the backup, and no earlier one', async (_way, putBack) => {
  const hall = await openHall();
  const { ann, bob, cat, mod } = hall;
  for (const user of [ann, bob, cat, mod]) await playHunt(hall, user);
  await deleteData(hall, ann);
  await playHunt(hall, ann);
  const copy = backUp(hall);
  await deleteData(hall, bob);
  expect((await run(hall, 'forget', cat.id)).code).toBe(0);
  await hall.stop();
  expect(readFileSync(ledgerOf(hall), 'utf8')).not.toMatch(new RegExp([ann.id, bob.id, cat.id].join('|')));

  await putBack(hall, copy);
  await hall.start();
  expect([ann, bob, cat, mod].map(({ id }) => bytesOf(hall).includes(id))).toEqual([true, false, false, true]);
  await playHunt(hall, bob);
  await hall.stop();
  await hall.start();
  expect(peopleIn(hall.databasePath)).toEqual([ann.id, bob.id, mod.id]);
});

test.each(WAYS)(
  "a restore %s on Monday from Sunday's backup repeats no post, and leaves one champion",
  async (_way, putBack) => {
    const hall = await openRitual();
    const { ann, bob, cat } = hall;
    await playDaily(hall, ann);
    await passTo(hall, '2030-01-20T09:00Z');
    await playDaily(hall, cat, 15);
    const copy = backUp(hall);
    for (const _hunt of [1, 2]) await playHunt(hall, bob);
    await passTo(hall, '2030-01-21T09:00Z');
    await hall.pass(10 * MINUTE, MINUTE);
    const posted = titlesIn(hall);
    expect([posted.slice(-2), holdersOf(hall)]).toEqual([
      ['🏆 The week of 14 January 2030', '🌅 Daily hunt, 20 January 2030'],
      ['Bob'],
    ]);

    await hall.stop();
    await putBack(hall, copy);
    await hall.start();
    await hall.pass(10 * MINUTE, MINUTE);
    expect([titlesIn(hall), holdersOf(hall)]).toEqual([posted, ['Bob']]);
    await playDaily(hall, ann);
    await hall.pass(7 * DAY, DAY);
    await hall.pass(2000);
    expect([titlesIn(hall).length, holdersOf(hall)]).toEqual([posted.length + 2, ['Ann']]);
  },
);

test('`restore` waits for the bot to stop, keeps what it replaces, and deletes again at once', async () => {
  const hall = await openHall();
  await guess(hall, hall.ann, [1, 2, 3]);
  const { gold: place } = hall.state('gold');
  await hall.run(hall.bob, 'gold start');
  const copy = backUp(hall);
  await deleteData(hall, hall.bob);
  await hall.run(hall.cat, 'gold start');
  const refused = await run(hall, 'restore', copy);
  expect(refused).toEqual({ code: 1, output: expect.stringMatching(/already running.*nothing was restored/) });

  await hall.stop();
  const { output } = await run(hall, 'restore', copy);
  expect(output).toMatch(/\n1 person has deleted their data since this backup. It is deleted again.\n$/);
  expect(peopleIn(/kept as (.*)\./.exec(output)[1])).toEqual([hall.ann.id, hall.cat.id]);
  expect([peopleIn(hall.databasePath), bytesOf(hall).includes(hall.bob.id)]).toEqual([[hall.ann.id], false]);
  await hall.start();
  expect(textOf((await guess(hall, hall.ann, place)).message)).toContain('Congratulations!');
});

test("an earlier release's backup stays in its format, with the deletions noted for whichever release starts", async () => {
  const hall = await openHall({ copyOf: RELEASED, at: '2030-01-09T12:30:00Z' });
  const { dee, eli } = addCast(hall);
  const copy = `${hall.databasePath}.format-15.backup`;
  expect(hall.logs.filter(({ msg }) => /upgrad/i.test(msg))).toMatchObject([{ file: copy }, { from: 15 }]);
  expect((await run(hall, 'forget', eli.id)).code).toBe(0);
  await hall.stop();
  expect((await run(hall, 'restore', copy)).output).toContain('The next start deletes it again');
  const stored = ['PRAGMA user_version', 'SELECT user_id FROM forgettings'].map((sql) =>
    column(hall.databasePath, sql),
  );
  expect(stored).toEqual([[15], [eli.id]]);
  await hall.start();
  expect([peopleIn(hall.databasePath), existsSync(copy.replace('15', '15-2'))]).toEqual([[dee.id], true]);
});

test('deletions from before there was a ledger are listed, as far as the replaced database shows them', async () => {
  const hall = await openHall({ copyOf: RELEASED, at: '2030-01-09T12:30:00Z' });
  const { eli } = addCast(hall);
  await hall.stop();
  await run(hall, 'forget', eli.id);
  rmSync(ledgerOf(hall));
  new Sqlite(hall.databasePath).exec('DELETE FROM deletions').close();
  expect((await run(hall, 'restore', RELEASED)).output).toMatch(new RegExp(`goldhall forget.*:\n${eli.id}\n$`));
});

test("on a new host that has run once, a restore lists nobody to delete, and asks for the backup's ledger", async () => {
  const hall = await openHall();
  await deleteData(hall, hall.ann);
  await hall.stop();
  const { output } = await run(hall, 'restore', RELEASED);
  expect(output).toMatch(/ledger was not found.*before you start\.\n$/);
});

test('a deletion finds what a damaged index of the restored backup had lost', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold start');
  const copy = backUp(hall);
  await deleteData(hall, hall.ann);
  await hall.stop();
  const [page] = column(copy, "SELECT rootpage FROM sqlite_schema WHERE name = 'seats_of_user'");
  const bytes = readFileSync(copy);
  bytes[bytes.indexOf(hall.ann.id, (page - 1) * column(copy, 'PRAGMA page_size')[0])] ^= 2;
  writeFileSync(copy, bytes);
  expect(column(copy, 'PRAGMA integrity_check')).toEqual([expect.stringContaining('seats_of_user')]);
  await restore(hall, copy);
  expect(bytesOf(hall).includes(hall.ann.id)).toBe(false);
});

test('a database that is a link is restored at its target, unless that folder is missing', async () => {
  const folder = scratchFolder();
  const [link, target] = ['link.sqlite', 'disk/hall.sqlite'].map((name) => join(folder, name));
  const options = { env: { DATABASE_PATH: link } };
  symlinkSync(target, `${link}.between`);
  symlinkSync(`${link}.between`, link);
  for (const args of [['doctor'], ['restore', RELEASED]])
    expect(await goldhall(args, options).exited).toEqual({ code: 1, output: expect.stringContaining('Mount its') });
  mkdirSync(dirname(target));
  await goldhall(['restore', RELEASED], options).exited;
  expect(isGoodCopy(target)).toBe(true);
});

test.each(['data/hall.sqlite', 'second.sqlite'])(
  '%s, whose disk is missing behind a link, is refused',
  async (name) => {
    const folder = scratchFolder();
    symlinkSync('disk/data', join(folder, 'data'));
    symlinkSync('disk/hall.sqlite', join(folder, 'first.sqlite'));
    symlinkSync('first.sqlite', join(folder, 'second.sqlite'));
    const run = await goldhall(['restore', RELEASED], { env: { DATABASE_PATH: join(folder, name) } }).exited;
    expect(run).toEqual({ code: 1, output: expect.stringContaining('Mount its') });
  },
);

test('a restore to a path that leads through a file says so plainly', async () => {
  const path = join(newHost().copy, 'hall.sqlite');
  expect(await goldhall(['restore', RELEASED], { env: { DATABASE_PATH: path } }).exited).toEqual({
    code: 1,
    output: expect.stringMatching(/^[^\n]*Set DATABASE_PATH[^\n]*\n$/),
  });
});

test('a ledger in its first format is read', async () => {
  const hall = await openHall();
  await hall.stop();
  const [key, digest] = ['a-key', '4QWhensACvqCyX_USyylApzsEomyxngIC21alxyRZyA'];
  const champion = { scope: hall.guild.id, userId: hall.ann.id, roleId: '5', status: 'held' };
  const rituals = [{ scope: hall.guild.id, state: '{"day":21923}' }];
  mkdirSync(dirname(ledgerOf(hall)));
  writeFileSync(
    ledgerOf(hall),
    JSON.stringify({
      format: 1,
      version: 9,
      deletions: [{ at: 1, key, digest }],
      rituals,
      announcements: [],
      champions: [champion],
    }),
  );
  copyFileSync(RELEASED, hall.databasePath);
  const { dee } = addCast(hall);
  await hall.start();
  expect([peopleIn(hall.databasePath), hall.bot.hall.store.champions.all()]).toEqual([[dee.id], [champion]]);
});

test('a damaged ledger stops a restore and fails `doctor`, but not the bot, which never writes over it', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  const copy = backUp(hall);
  await hall.stop();
  writeFileSync(ledgerOf(hall), '{"format":1,"vers');
  for (const args of [['restore', copy], ['doctor'], ['forget', hall.ann.id]]) {
    expect(await run(hall, ...args)).toEqual({ code: 1, output: expect.stringMatching(/goldhall\.ledger.*damaged/) });
  }
  await hall.start();
  await deleteData(hall, hall.ann);
  await hall.pass(MINUTE, 10_000);
  expect(hall.discord.directMessages().map(textOf)).toEqual([expect.stringMatching(/ledger cannot be saved.*damaged/)]);
  await hall.stop();
  expect(hall.takeErrors()[0].msg).toContain('ledger could not be saved');
  expect(readFileSync(ledgerOf(hall), 'utf8')).toBe('{"format":1,"vers');

  rmSync(ledgerOf(hall));
  await hall.start();
  await hall.stop();
  loseDatabase(hall);
  await restore(hall, copy);
  expect(peopleIn(hall.databasePath)).toEqual([]);
});

function newHost() {
  const folder = scratchFolder();
  const [path, copy] = [join(folder, 'hall.sqlite'), join(folder, 'copy')];
  openDatabase(path, games).close();
  copyDatabaseFile(path, copy);
  return { folder, path, copy };
}

test.each([
  ['empty', (copy) => writeFileSync(copy, '')],
  ['damaged', (copy) => writeFileSync(copy, readFileSync(copy).subarray(0, 5 * 4096))],
  [
    'damaged .its last page is incomplete',
    (copy) => {
      new Sqlite(copy).exec("CREATE TABLE padding AS SELECT printf('%.*c', 40000, 'x')").close();
      writeFileSync(copy, readFileSync(copy).subarray(0, -10));
    },
  ],
  ['from a newer release', (copy) => new Sqlite(copy).exec('PRAGMA user_version = 999').close()],
  ["another program's", (copy) => new Sqlite(copy).exec('PRAGMA application_id = 0').close()],
])('a backup that is %s is not restored', async (finding, spoil) => {
  const { folder, path, copy } = newHost();
  const before = readFileSync(path);
  spoil(copy);
  await expect(restoreDatabase(copy, path, games, NOW)).rejects.toThrow(
    new RegExp(`copy is ${finding}.*nothing was restored`),
  );
  expect([readFileSync(path).equals(before), readdirSync(folder).includes('backups')]).toEqual([true, false]);
});

test('a restore that fails while it prepares the backup replaces nothing, and leaves no copy behind', async () => {
  const { folder, path, copy } = newHost();
  const before = readFileSync(path);
  new Sqlite(copy).exec('ALTER TABLE players RENAME COLUMN secret TO other').close();
  await expect(restoreDatabase(copy, path, games, NOW)).rejects.toThrow('Cannot restore');
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder, { recursive: true }).filter((name) => /replaced|partial/.test(name))).toEqual([]);
});

test('a database whose last page was cut off by a crash is sound while its log holds that page', () => {
  const [path, crashed] = ['live', 'crashed'].map((name) => join(scratchFolder(), name));
  const db = openDatabase(path, games);
  db.exec("CREATE TABLE padding AS SELECT printf('%.*c', 40000, 'x')");
  copyFileSync(`${path}-wal`, `${crashed}-wal`);
  db.close();
  writeFileSync(crashed, readFileSync(path).subarray(0, -10));
  expect(isGoodCopy(crashed)).toBe(true);
  rmSync(`${crashed}-wal`);
  expect(isGoodCopy(crashed)).toBe(false);
});

test.skipIf(process.getuid?.() !== 0).each([
  ['forget', () => '123456789012345678', ['goldhall.sqlite.lock']],
  ['backup', (folder) => join(folder, 'backups/copy.sqlite'), ['backups']],
])("what `%s` makes for the bot as root belongs to the bot's user", async (command, argumentIn, made) => {
  const folder = scratchFolder();
  const path = join(folder, 'goldhall.sqlite');
  openDatabase(path, games).close();
  chownSync(path, 1234, 1234);
  const { code, output } = await goldhall([command, argumentIn(folder)], { env: { DATABASE_PATH: path } }).exited;
  expect(code, output).toBe(0);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(made));
  expect(readdirSync(folder).filter((name) => statSync(join(folder, name)).uid !== 1234)).toEqual([]);
});

test('an export that cannot read a result blames the database, and leaves no file', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  await hall.stop();
  new Sqlite(hall.databasePath).exec("UPDATE results SET facts = '{'").close();
  const file = join(hall.folder, 'ann.json');
  const { code, output } = await run(hall, 'export', hall.ann.id, file);
  expect([code, output, existsSync(file)]).toEqual([1, expect.stringContaining('Cannot read what'), false]);
});

test('a restore mends a damaged or lost database, never writes over a kept one, and refuses the database itself', async () => {
  const { path, copy } = newHost();
  const diaries = ['Dear diary, '.repeat(100), 'Dear me, '.repeat(100)];
  const kept = [];
  for (const diary of diaries) {
    writeFileSync(path, diary);
    kept.push((await restoreDatabase(copy, path, games, NOW)).keptAt);
  }
  expect(kept.map((each) => readFileSync(each, 'utf8'))).toEqual(diaries);
  rmSync(path);
  expect((await restoreDatabase(copy, path, games, NOW)).keptAt).toBeUndefined();
  expect(column(path, 'PRAGMA user_version')).toEqual(column(copy, 'PRAGMA user_version'));
  await expect(restoreDatabase(path, path, games, NOW)).rejects.toThrow('is the database itself');
});

test('a restore repeats the deletion of those who only challenged, were challenged or turned challenges off', async () => {
  const hall = await openHall();
  const { ann, bob, cat, mod } = hall;
  await hall.run(ann, 'duel', { opponent: mod });
  await hall.run(mod, 'duel', { opponent: bob });
  await hall.press(cat, (await hall.run(cat, 'duel')).message, 'Turn challenges off');
  const copy = backUp(hall);
  for (const user of [ann, bob, cat]) await deleteData(hall, user);
  await hall.stop();
  await restore(hall, copy);
  await hall.start();
  expect([ann, bob, cat].filter(({ id }) => bytesOf(hall).includes(id))).toEqual([]);
});

test('a ledger that goes missing under a running bot is written again', async () => {
  const hall = await openHall();
  await deleteData(hall, hall.ann);
  const before = readFileSync(ledgerOf(hall), 'utf8');
  rmSync(ledgerOf(hall));
  await expect.poll(() => existsSync(ledgerOf(hall)) && readFileSync(ledgerOf(hall), 'utf8')).toBe(before);
});

test('`export` from a backup that was put back by hand holds nothing that has been deleted since', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  const copy = backUp(hall);
  await deleteData(hall, hall.ann);
  await hall.stop();
  copyFileSync(copy, hall.databasePath);
  const file = join(hall.folder, 'export.json');
  await run(hall, 'export', hall.ann.id, file);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ profiles: [], results: [], games: [] });
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['replaced by a copy of itself', (path) => [cpSync(path, `${path}.away`), renameSync(`${path}.away`, path)]],
])('nothing is lost where the database is %s under the bot', async (_how, lose) => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  lose(hall.databasePath);
  await hall.pass(MINUTE, 10_000);
  const [first, saved] = [1, 2].map((nth) => join(hall.folder, `backups/goldhall.rescued-2030-01-09-${nth}.sqlite`));
  expect(peopleIn(first)).toEqual([hall.ann.id]);
  await hall.run(hall.bob, 'gold start');
  await hall.stop();
  expect(hall.takeErrors()).toMatchObject([{ file: first }, { file: saved }]);
  expect(existsSync(first)).toBe(false);
  await restoreDatabase(saved, hall.databasePath, games, NOW);
  expect(peopleIn(hall.databasePath)).toEqual([hall.ann.id, hall.bob.id].sort());
});

test('a rescued copy is kept where a later one could not be restored', () => {
  const path = join(scratchFolder(), 'watched.sqlite');
  const db = openDatabase(path, games);
  const errors = [];
  const file = watchDatabaseFile(db, () => NOW, { error: (fields) => errors.push(fields) });
  rmSync(path);
  file.check();
  db.pragma('application_id = 0');
  file.saveIfMoved();
  db.close();
  expect(errors.map(({ file }) => isGoodCopy(file))).toEqual([true, false]);
  expect(existsSync(errors[1].file)).toBe(false);
});

test('a restore keeps a write-ahead log whose database has been moved away', async () => {
  const path = join(scratchFolder(), 'goldhall.sqlite');
  writeFileSync(`${path}-wal`, 'the latest play');
  const { keptAt } = await restoreDatabase(RELEASED, path, games, NOW);
  expect(readFileSync(`${keptAt}-wal`, 'utf8')).toBe('the latest play');
});

test("a start that finds no database names the rescued copy, which has left the day's backup as it was", async () => {
  const hall = await openHall();
  const daily = backUp(hall, 'goldhall.daily-2030-01-09.sqlite');
  await playHunt(hall, hall.ann);
  rmSync(hall.databasePath);
  await hall.stop();
  expect(hall.takeErrors()).toHaveLength(1);
  await expect(hall.start()).rejects.toThrow(/goldhall restore \S+rescued-2030-01-09-1/);
  expect(peopleIn(daily)).toEqual([]);
});

test.each(['data', 'data/backups'])('a restore that is run inside %s makes no stray database', async (inside) => {
  const root = scratchFolder();
  const [path, copy] = ['data/goldhall.sqlite', 'data/backups/copy.sqlite'].map((name) => join(root, name));
  openDatabase(path, games).close();
  copyDatabaseFile(path, copy);
  rmSync(path);
  const cwd = join(root, inside);
  expect(await goldhall(['restore', copy], { cwd }).exited).toEqual({
    code: 1,
    output: expect.stringContaining("nothing was restored. Run it in the bot's folder"),
  });
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test('a restore finishes although its reader goes away and Ctrl-C is pressed', async () => {
  const { folder, path, copy } = newHost();
  new Sqlite(copy).exec('CREATE TABLE padding AS SELECT zeroblob(20000000)').close();
  const run = goldhall(['restore', copy], { env: { DATABASE_PATH: path } });
  run.child.stdout.destroy();
  const watcher = watch(folder, (_event, name) => {
    if (name.endsWith('.partial') && !run.child.killed) run.child.kill('SIGINT');
  });
  const { code } = await run.exited.finally(() => watcher.close());
  expect([code, run.child.killed, column(path, 'SELECT count(*) FROM padding')]).toEqual([0, true, [1]]);
  expect(readdirSync(folder, { recursive: true }).filter((name) => name.includes('partial'))).toEqual([]);
});
