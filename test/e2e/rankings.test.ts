import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS as DAY, dayOf } from '../../src/games/calendar.ts';
import { games } from '../../src/games/list.ts';
import { beginRaid, playOn } from '../games/dungeon/playing.ts';
import { rebuildStandings } from '../rankings/rebuild.ts';
import { ROOT } from '../support/folders.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const leaderboard = async (hall, user, options, where) => (await hall.run(user, 'leaderboard', options, where)).message;
const namesOn = (message) => [...message.embeds[0].description.matchAll(/^\S+ (.+?) ·/gm)].map(([, name]) => name);
const marksOn = (message) => message.embeds[0].description.match(/^\S+/gm);

test('every empty leaderboard says how to get on it', async () => {
  const hall = await openHall();
  for (const game of ['overall', ...games.map(({ id }) => id)]) {
    expect(textOf(await leaderboard(hall, hall.ann, { game }))).toMatch(/Nobody is on this leaderboard yet\. .*`\/\w+/);
  }
});

test('gold ranks classic hunts by wins, then by mean tries, and lists equals by who got there first', async () => {
  const hall = await openHall();
  const { ann, bob, cat, mod } = hall;
  for (const [user, findAt] of [
    [mod, 3],
    [ann, 3],
    [bob, 2],
    [cat, 9],
    [cat, 8],
  ])
    await playHunt(hall, user, { findAt });
  await playHunt(hall, ann, { options: { difficulty: 'easy' } });
  await playHunt(hall, mod, { findAt: Infinity });
  const board = await leaderboard(hall, ann, { game: 'gold' });
  expect(namesOn(board)).toEqual(['Cat', 'Bob', 'Mod', 'Ann']);
  expect(textOf(board)).toContain('8.5 tries on average');
  expect(marksOn(board)).toEqual(['🥇', '🥈', '🥉', '🥉']);
  expect(textOf(board)).toContain('Equal scores share a rank');
});

test("pages turn with buttons and always show the caller's rank, and a bystander gets a copy", async () => {
  const hall = await openHall();
  const people = Array.from({ length: 12 }, (_, index) =>
    hall.discord.addMember(hall.guild, { name: `P${index + 1}` }),
  );
  for (const user of [...people, ...people.slice(0, 2)]) await playHunt(hall, user);
  const first = await leaderboard(hall, people[11]);
  expect(namesOn(first)).toHaveLength(10);
  expect(textOf(first)).toContain('**P12** is **#3**');
  const copy = (await hall.press(people[2], first, 'Next')).message;
  expect([isPrivate(copy), textOf(copy)]).toEqual([true, expect.stringContaining('**P3** is **#3**')]);
  const second = (await hall.press(people[11], first, 'Next')).message;
  expect([second.id, namesOn(second)]).toEqual([first.id, ['P11', 'P12']]);
  expect([marksOn(first).slice(0, 3), marksOn(second)]).toEqual([
    ['🥇', '🥇', '🥉'],
    ['🥉', '🥉'],
  ]);
  expect(textOf((await hall.press(people[11], second, 'Previous')).message)).toBe(textOf(first));
});

test("the week's leaderboard starts afresh on Monday, and all time carries on", async () => {
  const hall = await openHall({ at: '2030-01-13T23:59:00Z' });
  await playHunt(hall, hall.ann);
  expect(namesOn(await leaderboard(hall, hall.ann, { period: 'week' }))).toEqual(['Ann']);
  await hall.pass(120_000);
  await playHunt(hall, hall.bob);
  const week = await leaderboard(hall, hall.ann, { period: 'week' });
  expect(namesOn(week)).toEqual(['Bob']);
  expect(namesOn((await hall.press(hall.ann, week, 'All time')).message)).toEqual(['Ann', 'Bob']);
});

test("one server never sees another's results", async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  const guild = hall.discord.addGuild();
  hall.discord.addMember(guild, hall.ann);
  const where = hall.discord.addChannel(guild);
  expect(textOf(await leaderboard(hall, hall.ann, {}, where))).toContain('Nobody');
  expect(textOf((await hall.run(hall.ann, 'profile', {}, where)).message)).toContain('**Ann** · No games yet');
});

test('a finished board tells of a personal best and of taking first place, and only then', async () => {
  const hall = await openHall();
  expect(textOf(await playHunt(hall, hall.ann, { findAt: 4 }))).toContain('**Ann** takes first place');
  expect(textOf(await playHunt(hall, hall.bob, { findAt: 4 }))).not.toMatch(/first place|personal best/);
  expect(textOf(await playHunt(hall, hall.bob, { findAt: 3 }))).toMatch(
    /personal best for \*\*Bob\*\*: 3 tries[\s\S]*first place/,
  );
  expect(textOf(await playHunt(hall, hall.bob, { findAt: 3 }))).not.toMatch(/first place|personal best/);
});

test("a profile shows anyone's games, wins, best, streak and next tries", async () => {
  const hall = await openHall();
  await playHunt(hall, hall.bob, { findAt: 4 });
  await playHunt(hall, hall.bob, { command: 'gold daily', findAt: 2 });
  await guess(hall, hall.bob, [1, 2, 3]);
  await hall.run(hall.bob, 'gold quit');
  await playHunt(hall, hall.bob, { options: { difficulty: 'easy' } });
  const profile = textOf((await hall.run(hall.ann, 'profile', { user: hall.bob })).message);
  for (const words of [
    '**Bob** · Ranked: 2 of 3 won\nUnranked: 1 of 1 won',
    '**11 points**',
    'Best: 4 tries',
    'Streak: 1 day',
    '19 tries on classic',
  ]) {
    expect(profile).toContain(words);
  }
  expect(profile).not.toContain('Chutes');
});

test('standings rebuilt from the results are the same as those kept along the way', async () => {
  const hall = await openHall();
  for (let round = 0; round < 6; round++) {
    const user = [hall.ann, hall.bob][round % 2];
    await playHunt(hall, user, { findAt: 1 + (round % 3) });
    await playHunt(hall, user, { command: 'gold daily' });
    await guess(hall, hall.cat, [1, 2, 3]);
    await hall.run(hall.cat, 'gold quit');
    await hall.pass(2 * 86_400_000);
  }
  for (const level of ['easy', 'hard']) await playOn(hall, [hall.ann], await beginRaid(hall, { level, size: 'small' }));
  expect(hall.rows("SELECT id FROM results WHERE game = 'dungeon' AND ranked")).toHaveLength(2);
  const kept = hall.rows('SELECT * FROM standings');
  expect(kept.length).toBeGreaterThan(20);
  const { store } = hall.bot.hall;
  store.db.exec('UPDATE standings SET score = 99');
  rebuildStandings(store, games, hall.guild.id, hall.now());
  expect(hall.rows('SELECT * FROM standings')).toEqual(kept);
});

test('each button of /help starts its game, in a server and in a DM', async () => {
  const listed = games.filter(({ id }) => id !== 'duel');
  const hall = await openHall();
  for (const where of [hall.channel, hall.discord.addDm(hall.ann)]) {
    const { message } = await hall.run(hall.ann, 'help', {}, where);
    expect(labelsOf(message).filter((label) => label !== 'Party Chutes')).toEqual([
      ...listed.map(({ title }) => title),
      'Duel',
      'More',
    ]);
    for (const { title } of listed)
      expect(textOf((await hall.press(hall.ann, message, title)).message)).toContain(title);
    const more = await hall.press(hall.ann, message, 'More');
    expect(textOf(more.message)).toContain('for each person you finish ahead of');
  }
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(2 * listed.length);
});

test("yesterday and last week can be asked for by the server's own days, and older standings go", async () => {
  const hall = await openHall({ at: '2030-01-13T23:00:00Z' });
  const { store } = hall.bot.hall;
  await playHunt(hall, hall.ann);
  await hall.pass(2 * 3_600_000);
  await playHunt(hall, hall.bob);
  const yesterday = await leaderboard(hall, hall.bob, { period: 'yesterday' });
  expect([namesOn(yesterday), textOf(yesterday)]).toEqual([['Ann'], expect.stringContaining('**Bob** was not on')]);
  await hall.pass(6 * DAY);
  expect(namesOn((await hall.press(hall.bob, yesterday, 'Last week')).message)).toEqual(['Ann']);
  expect(textOf((await hall.press(hall.bob, yesterday, 'Yesterday')).message)).toContain('Nobody was on');

  await hall.pass(DAY);
  const periods = () => hall.rows('SELECT DISTINCT period FROM standings ORDER BY 1').map(({ period }) => period);
  const kept = ['all', `month ${dayOf(Date.parse('2030-01-01'))}`, `week ${dayOf(Date.parse('2030-01-14'))}`];
  expect([periods(), hall.rows('SELECT * FROM payouts')]).toEqual([kept, []]);
  rebuildStandings(store, games, hall.guild.id, hall.now());
  expect(periods()).toEqual(kept);
});

test('no medal goes to someone without a win or a point', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.ann);
  await playHunt(hall, hall.bob, { findAt: Infinity });
  for (const game of ['overall', 'gold']) {
    expect(marksOn(await leaderboard(hall, hall.ann, { game }))).toEqual(['🥇', '`#2`']);
  }
});

test('a person is listed under the name last used, and a name that is unchanged is not written', async () => {
  const hall = await openHall();
  const { ann, bob, discord, guild } = hall;
  const listed = async () => namesOn(await leaderboard(hall, bob));
  await guess(hall, ann, [1, 2, 3]);
  const annie = discord.addMember(guild, { ...ann, name: 'Annie' });
  await guess(hall, annie, hall.state('gold').gold);
  expect(await listed()).toEqual(['Annie']);
  const anna = discord.addMember(guild, { ...ann, name: 'Anna' });
  await hall.run(anna, 'help');
  expect(await listed()).toEqual(['Anna']);

  const changes = () => hall.bot.hall.store.db.prepare('SELECT total_changes()').pluck().get();
  const before = changes();
  await hall.run(anna, 'help');
  expect([changes(), hall.rows('SELECT name FROM players')]).toEqual([before, [{ name: 'Anna' }]]);
});

test('a name with nothing visible in it falls back to the username', async () => {
  const hall = await openHall();
  await playHunt(hall, hall.discord.addMember(hall.guild, { name: 'ghost', nick: '\u2800' }));
  expect(namesOn(await leaderboard(hall, hall.ann))).toEqual(['ghost']);
});

test('outside the allowed channels, /leaderboard and /profile answer privately', async () => {
  const hall = await openHall();
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { channelIds: [hall.channel.id] });
  const other = hall.discord.addChannel(hall.guild);
  for (const name of ['leaderboard', 'profile']) {
    const isHidden = async (where) => isPrivate((await hall.run(hall.ann, name, {}, where)).message);
    expect([await isHidden(hall.channel), await isHidden(other)]).toEqual([false, true]);
  }
});

test('a finished board says what it paid, and why if nothing', async () => {
  const hall = await openHall();
  const play = async (options) => textOf(await playHunt(hall, hall.ann, options));
  expect(await play({ options: { difficulty: 'easy' } })).toContain('No points: this game was unranked');
  for (const _ of [1, 2, 3]) expect(await play()).toContain('Points: Ann\u00a0**+2**');
  expect(await play()).toContain('No points: only 3 solo or team wins a day pay');
  await hall.pass(DAY);
  expect(await play()).toContain('Points: Ann\u00a0**+2**');
});

test('points earned under the first formula stay as they are, also through a rebuild', async () => {
  const hall = await openHall({ copyOf: join(ROOT, 'test/fixtures/format-1-varied.sqlite') });
  const overall = () => hall.rows("SELECT * FROM standings WHERE board = 'overall' AND period = 'all'");
  const upgraded = overall();
  expect(upgraded.map(({ score }) => score).sort()).toEqual([2, 6]);
  rebuildStandings(hall.bot.hall.store, games, upgraded[0].scope, hall.now());
  expect(overall()).toEqual(upgraded);
});

test('team raids alone put nobody on the race ranking', async () => {
  const hall = await openHall();
  await playOn(hall, [hall.ann], await beginRaid(hall, { mode: 'team', size: 'small' }));
  expect(hall.rows('SELECT ranked FROM results')).toEqual([{ ranked: 1 }]);
  expect(textOf(await leaderboard(hall, hall.ann, { game: 'dungeon' }))).toContain('Nobody is on');
});

test('a win over a CPU, which pays nothing, is not called first place', async () => {
  const hall = await openHall();
  while (hall.rows("SELECT * FROM results WHERE ending = 'won'").length === 0) {
    await hall.run(hall.ann, 'chutes spin');
    await hall.pass(4000, 2000);
  }
  expect(textOf(hall.board())).toContain('No points: no real rival');
  expect(textOf(hall.board())).not.toContain('first place');
});
