import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { inspectDatabase, openDatabase } from '../../src/db/open.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import { SAVED_PARTS } from '../../src/games/saved.ts';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';

const SAVED = {
  state: "SELECT state FROM sessions WHERE game = 'gold' ORDER BY id",
  facts: "SELECT facts FROM results WHERE game = 'gold' ORDER BY id",
  tally: "SELECT tally FROM standings WHERE board = 'gold' ORDER BY user_id, period",
  career: "SELECT careers -> 'gold' FROM players WHERE careers -> 'gold' IS NOT NULL ORDER BY user_id",
};

function column(path, sql) {
  const db = new Sqlite(path, { readonly: true });
  return [db.prepare(sql).pluck().all(), db.close()][0];
}
const numberOf = (path) => column(path, 'PRAGMA user_version')[0];
const savedIn = (path, part) => column(path, SAVED[part]).map((json) => JSON.parse(json));
const open = (path, listed) => openDatabase(path, listed).close();

function currentDatabase() {
  const path = join(scratchFolder(), 'goldhall.sqlite');
  copyFileSync(join(ROOT, 'test/fixtures/format-1-varied.sqlite'), path);
  open(path, games);
  return path;
}

/** The hunt as a later release might have it, with one part wrapped in a box. */
function later(part, upgrade = (inside) => ({ inside })) {
  const game = { ...gold, schemas: { ...gold.schemas, [part]: z.object({ inside: z.looseObject({}) }) } };
  if (part === 'state') return { ...game, upgrades: [...gold.upgrades, upgrade] };
  const recordUpgrades = { ...gold.recordUpgrades, [part]: [...(gold.recordUpgrades?.[part] ?? []), upgrade] };
  return { ...game, recordUpgrades, ranking: { ...gold.ranking, score: () => [77, 5] } };
}

test.each(SAVED_PARTS)('a new form of %s is a new format: backed up, upgraded once, and refused after', (part) => {
  const path = currentDatabase();
  const [number, saved] = [numberOf(path), savedIn(path, part)];
  const [earlier, backup] = ['', '-2'].map((nth) => `${path}.format-${number}${nth}.backup`);
  writeFileSync(earlier, 'an earlier copy');
  expect(saved).not.toEqual([]);
  expect([games, [later(part)]].map((listed) => inspectDatabase(path, listed).isOlder)).toEqual([false, true]);

  open(path, [later(part)]);
  open(path, [later(part)]);
  expect([numberOf(path), savedIn(path, part)]).toEqual([number + 1, saved.map((inside) => ({ inside }))]);
  expect([numberOf(backup), savedIn(backup, part)]).toEqual([number, saved]);
  expect(existsSync(`${path}.format-${number + 1}.backup`)).toBe(false);
  expect(readFileSync(earlier, 'utf8')).toBe('an earlier copy');

  const bytes = readFileSync(path);
  expect(() => open(path, games)).toThrow(new RegExp(`newer release.*gold ${part}`));
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test("an upgraded tally is scored afresh, and other games' are left alone", () => {
  const path = currentDatabase();
  open(path, [later('tally')]);
  expect(column(path, 'SELECT DISTINCT board FROM standings WHERE score = 77 AND tiebreak = 5')).toEqual(['gold']);
});

test('a game that is taken off the list neither locks the file nor lowers its number, nor hides a newer part', () => {
  const path = currentDatabase();
  open(path, [later('state')]);
  const number = numberOf(path);
  open(path, [{ ...gold, id: 'other', upgrades: [(saved) => saved], recordUpgrades: {} }]);
  expect(numberOf(path)).toBe(number + 1);
  expect(() => open(path, [later('facts')])).toThrow(/newer release.*gold state/);
});

test('a session that cannot be upgraded stays as it is, and the rest go on', () => {
  const path = currentDatabase();
  const [first, second] = savedIn(path, 'state');
  open(path, [later('state', (inside) => (inside.difficulty === first.difficulty ? 'nonsense' : { inside }))]);
  expect(savedIn(path, 'state')).toEqual([first, { inside: second }]);
  const formats = column(path, "SELECT format FROM sessions WHERE game = 'gold' ORDER BY id");
  expect(formats).toEqual([gold.upgrades.length, gold.upgrades.length + 1]);
});

test.each(['facts', 'tally', 'career'])('a bad upgrade of %s fails in plain words, and changes nothing', (part) => {
  const path = currentDatabase();
  const bytes = readFileSync(path);
  const { upgrades, schemas } = later('state');
  const game = later(part, () => 'nonsense');
  expect(() => open(path, [{ ...game, upgrades, schemas: { ...game.schemas, state: schemas.state } }])).toThrow(
    new RegExp(`^Cannot upgrade the gold ${part} .*nothing was changed`),
  );
  expect(existsSync(`${path}.format-${numberOf(path)}.backup`)).toBe(false);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('nothing is upgraded without a backup', () => {
  const path = currentDatabase();
  const bytes = readFileSync(path);
  mkdirSync(`${path}.format-${numberOf(path)}.backup.${process.pid}.partial`);
  expect(() => open(path, [later('state')])).toThrow(/Cannot back up/);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test.each(['facts', 'tally', 'career'])('%s that the schema refuses is never written', async (part) => {
  const hall = await openHall({ games: [{ ...gold, schemas: { ...gold.schemas, [part]: z.never() } }] });
  await playHunt(hall, hall.ann);
  expect(hall.takeErrors()).not.toEqual([]);
  expect(savedIn(hall.databasePath, part)).toEqual([]);
});

test("a removal of scores from format 29 is dated by the person's next result, or else as late as any zone had it", () => {
  const path = join(scratchFolder(), 'goldhall.sqlite');
  copyFileSync(join(ROOT, 'test/fixtures/format-29.sqlite'), path);
  const [{ at, day }] = new Sqlite(path)
    .exec(`INSERT INTO score_removals SELECT scope, user_id, result.id - value, (day * 24 + 12) * 3600000
      FROM (SELECT * FROM results ORDER BY id DESC LIMIT 1) result, json_each('[1, 0]')`)
    .prepare('SELECT at, at / 86400000 day FROM score_removals')
    .all();
  const db = openDatabase(path, games);
  expect(db.prepare('SELECT at, day FROM score_removals ORDER BY up_to').all()).toEqual([
    { at, day },
    { at, day: day + 1 },
  ]);
  db.close();
});
