import { expect, test } from 'vitest';
import { games } from '../../src/games/list.ts';
import { pointsFor } from '../../src/rankings/points.ts';
import { rebuildStandings } from '../../src/rankings/standings.ts';
import { beginRaid, playOn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { guess, playHunt } from '../support/hunts.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const leaderboard = async (hall, user, options, where) => (await hall.run(user, 'leaderboard', options, where)).message;
const namesOn = (message) => [...message.embeds[0].description.matchAll(/^\S+ (.+?) ·/gm)].map(([, name]) => name);

test('every empty leaderboard says how to get on it', async () => {
  const hall = await openHall();
  for (const game of ['overall', ...games.map(({ id }) => id)]) {
    expect(textOf(await leaderboard(hall, hall.ann, { game }))).toMatch(/Nobody is on this leaderboard yet\. .*`\/\w+/);
  }
});

test('gold ranks classic hunts by wins, then by mean tries, then by who got there first', async () => {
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
  expect(textOf(board)).toContain('A tie goes to whoever got there first');
});

test("pages turn with buttons and always show the caller's rank, and a bystander gets a copy", async () => {
  const hall = await openHall();
  const people = Array.from({ length: 12 }, (_, index) =>
    hall.discord.addMember(hall.guild, { name: `P${index + 1}` }),
  );
  for (const user of people) await playHunt(hall, user);
  const first = await leaderboard(hall, people[11]);
  expect(namesOn(first)).toHaveLength(10);
  expect(textOf(first)).toContain('**P12** is **#12**');
  const copy = (await hall.press(people[2], first, 'Next')).message;
  expect([isPrivate(copy), textOf(copy)]).toEqual([true, expect.stringContaining('**P3** is **#3**')]);
  const second = (await hall.press(people[11], first, 'Next')).message;
  expect([second.id, namesOn(second)]).toEqual([first.id, ['P11', 'P12']]);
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

test.each([
  [{ ending: 'won' }, 2],
  [{ ending: 'won', peopleBeaten: 3 }, 5],
  [{ ending: 'won', pushover: true }, 0],
  [{ ending: 'won', ranked: false }, 0],
  [{ ending: 'lost' }, 0],
  [{ ending: 'quit' }, -1],
])('the result %j earns %d points', (result, points) => {
  expect(pointsFor({ ranked: true, peopleBeaten: 0, ...result })).toBe(points);
});

test('a finished board tells of a personal best and of taking first place, and only then', async () => {
  const hall = await openHall();
  expect(textOf(await playHunt(hall, hall.ann, { findAt: 4 }))).toContain('**Ann** takes first place');
  expect(textOf(await playHunt(hall, hall.bob, { findAt: 5 }))).not.toMatch(/first place|personal best/);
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
  const profile = textOf((await hall.run(hall.ann, 'profile', { user: hall.bob })).message);
  for (const words of [
    '**Bob** · 3 games, 2 wins',
    '**3 points**',
    'Best: 4 tries',
    'Streak: 1 day',
    '19 tries on classic',
  ]) {
    expect(profile).toContain(words);
  }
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
  expect(kept.length).toBeGreaterThan(40);
  const { store } = hall.bot.hall;
  store.db.exec('UPDATE standings SET score = 99');
  rebuildStandings(store, games, hall.guild.id);
  expect(hall.rows('SELECT * FROM standings')).toEqual(kept);
});

test('each button of /help starts its game, in a server and in a DM', async () => {
  const hall = await openHall();
  for (const where of [hall.channel, hall.discord.addDm(hall.ann)]) {
    const { message } = await hall.run(hall.ann, 'help', {}, where);
    expect(textOf(message)).toContain('for a ranked win');
    expect(labelsOf(message)).toEqual(games.map(({ title }) => title));
    for (const { title } of games)
      expect(textOf((await hall.press(hall.ann, message, title)).message)).toContain(title);
  }
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(2 * games.length);
});
