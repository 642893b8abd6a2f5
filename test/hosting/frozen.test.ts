// What a release stored, and the buttons that it left in Discord, must work in every later release.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/db/backup.ts';
import { migrations } from '../../src/db/migrations.ts';
import { games } from '../../src/games/list.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { controlsOf, textOf } from '../support/messages.ts';

const FOLDER = join(ROOT, 'test/fixtures');
const [GUILD, CHANNEL, DEE, ELI] = [1, 2, 3, 4].map((digit) => `10000000000000000${digit}`);

function addCast({ discord }) {
  const guild = discord.addGuild({ id: GUILD });
  return {
    where: discord.addChannel(guild, { id: CHANNEL }),
    dee: discord.addMember(guild, { id: DEE, name: 'Dee', moderator: true }),
    eli: discord.addMember(guild, { id: ELI, name: 'Eli' }),
  };
}

async function freeze(path) {
  const hall = await openHall();
  const { where, dee, eli } = addCast(hall);
  const buttons = {};
  const keep = (message, label) => {
    buttons[label] = controlsOf(hall.discord.message(message)).find((control) => control.label === label).custom_id;
  };
  await hall.press(dee, (await hall.run(dee, 'settings', {}, where)).message, 'Turn pings on');
  keep(await playHunt(hall, eli, { findAt: 3, where }), 'Review');
  await hall.run(eli, 'gold daily', {}, where);
  keep((await guess(hall, dee, [50, 50, 50], where)).message, 'Guess');
  for (const [name, label] of [
    ['chutes start', 'Spin'],
    ['dungeon start', 'Pick up'],
  ]) {
    const { message } = await hall.run(dee, name, {}, where);
    await hall.press(eli, message, 'Join');
    await hall.press(dee, message, 'Start');
    await hall.press(dee, message, label);
    keep(message, label);
  }
  await hall.pass(8000, 1000);
  copyDatabase(hall.bot.hall.store.db, `${path}.sqlite`);
  writeFileSync(`${path}.json`, `${JSON.stringify(buttons, null, 2)}\n`);
}

test("today's format has a frozen database (FREEZE=1 makes a missing one)", async () => {
  const upgrades = games.reduce((sum, game) => sum + game.upgrades.length, 0);
  const path = join(FOLDER, `format-${migrations.length}.${upgrades}`);
  if (process.env.FREEZE && !existsSync(`${path}.sqlite`)) await freeze(path);
  expect(existsSync(`${path}.sqlite`)).toBe(true);
});

const frozen = readdirSync(FOLDER).filter((name) => name.endsWith('.sqlite'));

test.each(frozen)('%s opens whole, and each live game plays on from its old button', async (file) => {
  const hall = await openHall({ copyOf: join(FOLDER, file), at: '2030-01-09T12:30:00Z' });
  const { where, dee, eli } = addCast(hall);
  const buttons = JSON.parse(readFileSync(join(FOLDER, file.replace(/sqlite$/, 'json')), 'utf8'));
  // The old messages are not in this stand-in, so a new one carries each old button.
  async function pressOld(user, label) {
    const { message } = await hall.run(user, 'profile', {}, where);
    return hall.press(user, message, buttons[label], { unchecked: true });
  }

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
  expect(textOf((await pressOld(eli, 'Pick up')).message)).toMatch(/Dee.*gold[\s\S]*Eli.*gold/);

  const botPlaces = () =>
    hall
      .state('dungeon')
      .raiders.filter(({ bot }) => bot)
      .map(({ trail }) => trail);
  const before = botPlaces();
  await hall.pass(8000, 1000);
  expect(botPlaces()).not.toEqual(before);
  expect(hall.rows("SELECT id FROM sessions WHERE status = 'broken'")).toEqual([]);
});
