// What a release stored, and the buttons that it left in Discord, must work in every later release.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { copyDatabase } from '../../src/db/backup.ts';
import { migrations } from '../../src/db/migrations.ts';
import { IN_MEMORY, openDatabase } from '../../src/db/open.ts';
import { games } from '../../src/games/list.ts';
import { formatOf, SAVED_PARTS } from '../../src/games/saved.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { controlsOf, textOf } from '../support/messages.ts';
import { addCast, pressOldButton } from './cast.ts';

const FOLDER = join(ROOT, 'test/fixtures');
const fresh = openDatabase(IN_MEMORY, games);
const TODAY = join(FOLDER, `format-${fresh.pragma('user_version', { simple: true })}`);
const frozen = readdirSync(FOLDER).filter((name) => /^format-\d+\.sqlite$/.test(name));
const notesOn = (file) => JSON.parse(readFileSync(join(FOLDER, file.replace(/sqlite$/, 'json')), 'utf8'));

/** Every saved form, with the number that must rise when it changes. */
function todaysForms() {
  const sql = fresh.prepare('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name').pluck().all();
  const schema = sql.map((statement) => statement.replace(/--.*/g, '').replace(/\s+/g, ' '));
  const forms = { tables: { format: migrations.length, schema } };
  for (const game of games) {
    for (const part of SAVED_PARTS.filter((each) => game.schemas[each])) {
      const schema = z.toJSONSchema(game.schemas[part], { io: 'input' });
      forms[`${game.id} ${part}`] = { format: formatOf(game, part), schema };
    }
  }
  return JSON.parse(JSON.stringify(forms));
}

async function freeze(path) {
  const hall = await openHall();
  const { where, lounge, dee, eli } = addCast(hall);
  const buttons = {};
  const keep = (message, label) => {
    const isMeant = (control) => (control.label ?? control.emoji.name) === label;
    buttons[label] = controlsOf(hall.discord.message(message)).find(isMeant).custom_id;
  };
  await hall.press(dee, (await hall.run(dee, 'settings', {}, where)).message, 'cmd:settings:pings:on', {
    unchecked: true,
  });
  keep(await playHunt(hall, eli, { findAt: 3, where }), 'Review');
  for (const name of ['gold race', 'night start']) {
    const { message } = await hall.run(dee, name, {}, lounge);
    await hall.press(eli, message, 'Join');
    await hall.press(dee, message, 'Start');
    keep(message, name === 'gold race' ? 'Open my board' : 'Scores');
  }
  await hall.pass(14_000, 2000);
  await hall.run(eli, 'gold daily', {}, where);
  keep((await guess(hall, dee, [50, 50, 50], where)).message, 'Guess');
  for (const [name, label] of [
    ['chutes start', 'Spin'],
    ['dungeon start', '⬆️'],
  ]) {
    const { message } = await hall.run(dee, name, {}, where);
    await hall.press(eli, message, 'Join');
    await hall.press(dee, message, 'Start');
    await hall.press(dee, message, label);
    keep(message, label);
  }
  const challenge = (await hall.run(eli, 'duel', { opponent: dee }, lounge)).message;
  keep(challenge, 'Accept');
  await hall.press(dee, challenge, 'Accept');
  await hall.pass(8000, 1000);
  copyDatabase(hall.bot.hall.store.db, `${path}.sqlite`);
  writeFileSync(`${path}.json`, `${JSON.stringify({ buttons, forms: todaysForms() }, null, 2)}\n`);
}

test("today's format has a frozen database (FREEZE=1 makes a missing one)", async () => {
  if (process.env.FREEZE && !existsSync(`${TODAY}.sqlite`)) await freeze(TODAY);
  expect(existsSync(`${TODAY}.sqlite`)).toBe(true);
});

test.each(games)('$id has a schema for all that it saves', (game) => {
  const parts = SAVED_PARTS.filter((part) => part !== 'career' || game.career);
  expect(parts.filter((part) => !game.schemas[part])).toEqual([]);
});

test.each(frozen)('no saved form differs from that in %s without an upgrade', (file) => {
  const today = todaysForms();
  for (const [name, { format, schema }] of Object.entries(notesOn(file).forms)) {
    if (!today[name] || today[name].format > format) continue;
    const advice = `The saved form of "${name}" has changed, but its format has not risen. Append an entry to the game's \`upgrades\` (state) or \`recordUpgrades\`, or to db/migrations.ts (tables), even one that changes nothing. Then run this file with FREEZE=1`;
    expect.soft(today[name], advice).toEqual({ format, schema });
  }
});

test.each(frozen)('%s opens whole, and each live game plays on from its old button', async (file) => {
  const hall = await openHall({ copyOf: join(FOLDER, file), at: '2030-01-09T12:30:00Z' });
  const { where, dee, eli } = addCast(hall);
  const { buttons } = notesOn(file);
  const pressOld = (user, label) => pressOldButton(hall, user, buttons[label], where);

  expect(textOf((await hall.run(dee, 'settings', {}, where)).message)).toContain('**Turn pings:** on');
  expect(textOf((await hall.run(dee, 'leaderboard', { game: 'gold' }, where)).message)).toContain(
    'Eli · **1 win**, in 3',
  );
  expect(textOf((await pressOld(eli, 'Review')).message)).toContain('1,000,000');

  const [x, y, z] = hall.state('gold').gold.map(String);
  const won = await hall.submit(dee, (await pressOld(dee, 'Guess')).modal, { x, y, z });
  expect(textOf(won.message)).toMatch(/Congratulations!.*20 seconds/);
  expect(textOf((await guess(hall, eli, hall.state('daily').gold, where)).message)).toContain('Streak: **1 day**');
  expect(textOf((await pressOld(eli, 'Spin')).message)).toMatch(/Dee\W* spun[\s\S]*Eli\W* spun/);
  expect(textOf((await pressOld(eli, buttons['Pick up'] ? 'Pick up' : '⬆️')).message)).toMatch(
    /^(?=.*Dee\W* \d+\S* gold)(?=.*Eli\W* \d+\S* gold)/s,
  );

  // With nobody pressing, only the bots can leave new trails.
  const trails = () => JSON.stringify(hall.state('dungeon')).match(/"trail":"\w*"/g);
  const before = trails();
  await hall.pass(8000, 1000);
  expect(trails()).not.toEqual(before);
  expect(hall.rows("SELECT id FROM sessions WHERE status = 'broken'")).toEqual([]);
});

test.each(frozen.filter((file) => notesOn(file).buttons.Scores))(
  'the race and the night in %s play on',
  async (file) => {
    const hall = await openHall({ copyOf: join(FOLDER, file), at: '2030-01-09T12:30:00Z' });
    const { lounge, eli } = addCast(hall);
    const pressOld = (label) => pressOldButton(hall, eli, notesOn(file).buttons[label], lounge);
    expect(textOf((await pressOld('Open my board')).message)).toContain('Your board: racer F');
    expect(textOf((await pressOld('Scores')).message)).toContain('no points yet');
    expect(hall.state('night').stage.is).toBe('round');
    await hall.pass(300_000, 15_000);
    expect(hall.state('night').stage.is).toBe('countdown');
  },
);
