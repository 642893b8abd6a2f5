// A hall whose ritual is on, and ways to stop its bot at the worst moment.
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openHall } from './hall.ts';
import { playHunt } from './hunts.ts';
import { textOf } from './messages.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const CHANNEL_MENU = 'Announcement channel (none is off)';
export const ROLE_MENU = "Champion's role (none is off)";

export const playDaily = (hall, user, findAt = 1) => playHunt(hall, user, { command: 'gold daily', findAt });
export const passTo = (hall, time) => hall.pass(Date.parse(time) - hall.now());
export const titlesIn = (hall, where = hall.news) => hall.discord.messages(where).map(({ embeds }) => embeds[0]?.title);
export const holdersOf = (hall, role = hall.role) =>
  [hall.ann, hall.bob, hall.cat].flatMap((user) =>
    hall.discord.rolesOf(hall.guild, user).some(({ id }) => id === role.id) ? user.name : [],
  );

export async function ritualPage(hall, user = hall.mod) {
  const { message } = await hall.run(user, 'settings');
  return (await hall.press(user, message, 'Daily ritual')).message;
}

/** Uses a menu of the ritual's page, or without `picks` a button, and gives the page's text afterwards. */
export async function choose(hall, which, picks, user = hall.mod) {
  const page = await ritualPage(hall, user);
  await (picks ? hall.select(user, page, which, picks) : hall.press(user, page, which));
  return textOf(hall.discord.message(page));
}

export const setZone = (hall, zone) => hall.bot.hall.store.servers.setZone(hall.guild.id, zone, hall.now());

/** `hall.news` takes the announcements, and `hall.role` can be given. Each is chosen unless told. Its morning is at midnight. */
export async function openRitual({ channel = true, role = true, recapHour = 0, ...options } = {}) {
  const hall = await openHall({ standIn: { rateLimits: false }, ...options });
  const { discord, guild } = hall;
  hall.bot.hall.store.servers.changeSettings(guild.id, { pictures: false, recapHour });
  hall.news = discord.addChannel(guild, { name: 'news' });
  hall.role = discord.addRole(guild, { name: 'Champion' });
  discord.allowBot(guild, ['ManageRoles']);
  if (channel) await choose(hall, CHANNEL_MENU, [hall.news]);
  if (role) await choose(hall, ROLE_MENU, [hall.role]);
  return hall;
}

/**
 * Moves the clock to `time`, and ends the bot as a kill would while its next request on that route is `before` or
 * `after` taking effect: the next bot finds the file as it was at that moment. `starting` is a start under way.
 */
export async function killAt(hall, time, on, when, starting) {
  const fail = when === 'before' ? { status: 503 } : undefined;
  const held = hall.discord.fault({ on, when, hold: true, fail });
  const rest = hall.discord.fault({ on, fail: { status: 503 }, times: Infinity });
  await starting;
  const passing = passTo(hall, time);
  await held.struck;
  const copy = join(hall.folder, 'killed.sqlite');
  rmSync(copy, { force: true });
  hall.bot.hall.store.db.prepare('VACUUM INTO ?').run(copy);
  const stopping = hall.stop();
  held.release();
  await Promise.all([stopping, passing.catch(() => undefined)]);
  rest.release();
  copyFileSync(copy, hall.databasePath);
}

export async function restartAt(hall, time) {
  await hall.stop();
  await passTo(hall, time);
  await hall.start();
  await hall.bot.settle();
}
