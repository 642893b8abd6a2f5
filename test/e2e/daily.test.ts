import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { choicesOf, isPrivate, textOf } from '../support/messages.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const playDaily = (hall, user, findAt = 1) => playHunt(hall, user, { command: 'gold daily', findAt });

test('the daily hunt is private by command and by form, resumes in any channel, and has no game ID', async () => {
  const hall = await openHall();
  const other = hall.discord.addChannel(hall.guild);
  await playHunt(hall, hall.ann);
  const before = hall.discord.messages(hall.channel);
  expect(textOf((await hall.run(hall.ann, 'gold daily')).message)).toContain('200 seconds left');
  const hunt = hall.state('daily');
  expect(isPrivate((await guess(hall, hall.ann, miss(hunt, 1))).message)).toBe(true);
  const { message } = await hall.run(hall.ann, 'gold daily', {}, other);
  expect(textOf(message)).toContain('190 seconds left');
  const won = await guessByForm(hall, hall.ann, message, hunt.gold);

  expect(textOf(won.message)).toContain('Congratulations!');
  expect(textOf(won.message)).not.toContain('Game ID');
  expect([hall.discord.messages(hall.channel), hall.discord.messages(other)]).toEqual([before, []]);
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toContain('19 tries on classic');
});

test('the gold lies elsewhere for each player and day, and a restart does not move it', async () => {
  const hall = await openHall();
  const places = [];
  for (const user of [hall.ann, hall.bob]) {
    await hall.run(user, 'gold daily');
    places.push(hall.state('daily').gold);
  }
  // With the session lost, only the stored secret can give the same place again.
  hall.bot.hall.store.db.exec('DELETE FROM sessions');
  await hall.stop();
  await hall.start();
  await playDaily(hall, hall.ann);
  expect(hall.state('daily').gold).toEqual(places[0]);
  await hall.pass(DAY);
  await hall.run(hall.ann, 'gold daily');
  expect(new Set([...places, hall.state('daily').gold].map(String)).size).toBe(3);
});

test('there is one attempt a day, even after giving up without a guess', async () => {
  const hall = await openHall();
  await hall.run(hall.ann, 'gold daily');
  await hall.press(hall.ann, (await hall.run(hall.ann, 'gold quit')).message, 'Yes');
  expect(hall.discord.messages(hall.channel, hall.ann).map(textOf)).toEqual([expect.stringContaining('gave up')]);
  expect(choicesOf((await hall.run(hall.ann, 'gold daily')).message)).toEqual([
    'Challenge',
    'Standings',
    'Clip',
    'Share',
    'Review',
  ]);
  const byHelp = await hall.press(hall.ann, (await hall.run(hall.ann, 'help')).message, 'Daily hunt');
  expect(textOf(byHelp.message)).toBe(
    `You have played today's hunt. The next begins at <t:${Date.parse('2030-01-10T00:00:00Z') / 1000}:t>.`,
  );
  expect(hall.rows('SELECT id FROM sessions')).toHaveLength(1);
});

test('Share posts the day, the tries, a strip and the streak, and no room', async () => {
  const hall = await openHall();
  const board = await playDaily(hall, hall.ann, 3);
  const { message } = await hall.press(hall.ann, board, 'Share');
  expect(isPrivate(message)).toBe(false);
  expect(textOf(message)).toMatch(
    /^🌅 Daily hunt, 9 January 2030\n\*\*Ann\*\* · \*\*3\/20\*\* \D+💰 · Streak: \*\*1 day\*\*$/u,
  );
  expect(message.files).toEqual([]);
  const joined = await hall.press(hall.bob, message, "Play today's");
  expect([isPrivate(joined.message), hall.state('daily').host.name]).toEqual([true, 'Bob']);
});

test('Share posts once, when pressed twice at once, later, or after a restart', async () => {
  const hall = await openHall();
  const { discord, ann, channel } = hall;
  const board = await playDaily(hall, ann);
  const held = discord.fault({ on: 'callback', hold: true });
  const first = discord.press(ann, board, 'Share');
  await held.struck;
  const during = await discord.press(ann, board, 'Share');
  held.release();
  const { message: post } = await first;
  await hall.bot.settle();
  expect([during.type, (await hall.press(ann, board, 'Share')).type]).toEqual([6, 6]);
  await hall.pass(MINUTE);
  await hall.stop();
  await hall.start();
  const { message: again } = await hall.press(ann, (await hall.run(ann, 'gold daily')).message, 'Share');
  expect([isPrivate(again), textOf(again)]).toEqual([true, expect.stringContaining(`/${channel.id}/${post.id}`)]);
  expect(discord.messages(channel)).toEqual([post]);
});

test('a Share whose post failed can be tried again', async () => {
  const hall = await openHall();
  const board = await playDaily(hall, hall.ann);
  hall.discord.fault({ on: 'callback', fail: { status: 403, code: 50001 } });
  expect(textOf((await hall.press(hall.ann, board, 'Share')).message)).toContain("I can't post here");
  await hall.press(hall.ann, board, 'Share');
  expect(hall.discord.messages(hall.channel).map(textOf)).toEqual([expect.stringContaining('1/20')]);
});

test("yesterday's unfinished hunt says so, and once finished leads on to today's", async () => {
  const hall = await openHall({ at: '2030-01-09T23:59:00Z' });
  expect(textOf((await hall.run(hall.ann, 'gold daily')).message)).not.toContain('yesterday');
  await hall.pass(2 * MINUTE);
  const { message: old } = await hall.run(hall.ann, 'gold daily');
  expect(textOf(old)).toContain("This is **yesterday's** hunt");
  const { message: won } = await guessByForm(hall, hall.ann, old, hall.state('daily').gold);
  expect(textOf(won)).toContain("Streak: **1 day**\nToday's hunt is waiting");
  expect(textOf(won)).not.toContain('next hunt');
  expect(textOf((await hall.press(hall.ann, won, "Play today's")).message)).toMatch(/10 January[\s\S]*200 seconds/);
});

test('a hunt that is kept going past a missed day neither stakes nor shows a streak', async () => {
  const hall = await openHall({ at: '2030-01-08T23:00:00Z' });
  await playDaily(hall, hall.ann);
  await hall.pass(DAY);
  const { message } = await hall.run(hall.ann, 'gold daily');
  const hunt = hall.state('daily');
  for (const nth of [1, 2]) {
    await hall.pass(0.6 * DAY);
    await guessByForm(hall, hall.ann, message, miss(hunt, nth));
  }
  expect(textOf((await hall.press(hall.ann, message, 'Skip')).message)).toMatch(/^Skip to(?!.*streak)/s);
  const { message: won } = await guessByForm(hall, hall.ann, message, hunt.gold);
  expect(textOf(won)).toMatch(/Congratulations(?!.*Streak)/s);
});

test("skipping yesterday's hunt asks first, names the streak, and gives up that one only", async () => {
  const hall = await openHall({ at: '2030-01-08T23:59:00Z' });
  const { ann } = hall;
  await playDaily(hall, ann);
  await hall.pass(DAY);
  await hall.run(ann, 'gold daily');
  await hall.pass(2 * MINUTE);
  const { message: old } = await hall.run(ann, 'gold daily');
  const { message: question } = await hall.press(ann, old, 'Skip');
  expect(textOf(question)).toMatch(/9 January.*streak of \*\*1 day/);
  expect(hall.state('daily').ending).toBeNull();
  expect(textOf((await hall.press(ann, question, 'Yes')).message)).toMatch(/10 January[\s\S]*200 seconds/);
  await hall.press(ann, question, 'Yes', { stale: true });
  expect(textOf((await hall.press(ann, old, 'Skip')).message)).toMatch(/10 January[\s\S]*200 seconds/);
  expect(hall.rows("SELECT state ->> 'ending' ending FROM sessions").map(({ ending }) => ending)).toEqual([
    'won',
    'quit',
    null,
  ]);
});

test("the day's standings are the server's, best first", async () => {
  const hall = await openHall();
  await playDaily(hall, hall.ann, 5);
  const board = await playDaily(hall, hall.bob, 2);
  expect(textOf(board)).toContain('takes first place for the day');
  expect(textOf((await hall.press(hall.bob, board, 'Standings')).message)).toMatch(
    /today\n🥇 Bob.*2 tries\*\*\n🥈 Ann.*5 tries/,
  );
  await hall.pass(DAY);
  expect(textOf((await hall.run(hall.ann, 'leaderboard', { game: 'daily' })).message)).toContain(
    'Nobody is on this leaderboard',
  );
});

test("streaks count calendar days, and the next hunt shows in the reader's time", async () => {
  const hall = await openHall({ at: '2030-01-09T23:59:00Z' });
  const first = textOf(await playDaily(hall, hall.ann));
  expect(first).toContain(`in about 60 seconds, at <t:${Date.parse('2030-01-10T00:00:00Z') / 1000}:t>`);
  await hall.pass(2 * MINUTE);
  expect(textOf(await playDaily(hall, hall.ann))).toContain('Streak: **2 days**');
  await hall.pass(2 * DAY - 2 * MINUTE);
  expect(textOf(await playDaily(hall, hall.ann))).toContain('Streak: **3 days**');
  await hall.pass(DAY + 2 * MINUTE);
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toContain('Streak: 0 days (longest 3)');
  expect(textOf(await playDaily(hall, hall.ann))).toContain('Streak: **1 day**');
});

test('a hunt begun before midnight counts for the day and the week it began', async () => {
  const hall = await openHall({ at: '2030-01-13T23:59:00Z' });
  await hall.run(hall.ann, 'gold daily');
  await hall.pass(2 * MINUTE);
  expect(textOf(await playDaily(hall, hall.ann))).toContain('13 January');
  const standings = async (period) =>
    textOf((await hall.run(hall.ann, 'leaderboard', { game: 'daily', period })).message);
  expect(await standings('today')).toContain('Nobody');
  expect(await standings('week')).toContain('Nobody');
  expect(await standings('all')).toContain('Ann');
  expect(textOf(await playDaily(hall, hall.ann))).toMatch(/14 January[\s\S]*Streak: \*\*2 days/);
});

test('quick guesses on a private board land in order', async () => {
  const hall = await openHall();
  const { discord, ann } = hall;
  const { message } = await hall.run(ann, 'gold daily');
  const forms = [await hall.press(ann, message, 'Guess'), await hall.press(ann, message, 'Guess')];
  const x = String(miss(hall.state('daily'), 0)[0]);
  const held = discord.fault({ on: 'callback', hold: true });
  const slow = discord.submit(ann, forms[0].modal, { x, y: '1', z: '1' });
  await held.struck;
  await discord.submit(ann, forms[1].modal, { x, y: '2', z: '2' });
  held.release();
  await slow;
  await hall.bot.settle();
  expect(textOf(discord.message(message))).toContain('180 seconds left');
});

test('guesses by command leave one private board, not a pile', async () => {
  const hall = await openHall();
  const last = await playDaily(hall, hall.ann, 4);
  expect(hall.discord.messages(hall.channel, hall.ann)).toEqual([last]);
});

test('a private board catches up with a guess whose answer was late', async () => {
  const hall = await openHall();
  const { message } = await hall.run(hall.ann, 'gold daily');
  const { modal } = await hall.press(hall.ann, message, 'Guess');
  hall.discord.fault({ on: 'callback', fail: { status: 404, code: 10062 } });
  void hall.discord.submit(hall.ann, modal, { x: '1', y: '2', z: '3' });
  await expect.poll(() => textOf(hall.discord.message(message))).toContain('190 seconds left');
});

test('of two private boards that cross in flight, the newer stays', async () => {
  const hall = await openHall();
  const { discord, ann, channel } = hall;
  await hall.run(ann, 'gold daily');
  const held = discord.fault({ on: 'callback', hold: true });
  const slow = discord.run(ann, channel, 'gold guess', { x: 1, y: 1, z: 1 });
  await held.struck;
  await discord.run(ann, channel, 'gold guess', { x: 2, y: 2, z: 2 });
  await expect.poll(() => discord.requests.some(({ route }) => route === 'tokenDelete')).toBe(true);
  held.release();
  await slow;
  await hall.bot.settle();
  expect(discord.messages(channel, ann).map(textOf)).toEqual([expect.stringContaining('180 seconds left')]);
});

test('Standings on a hunt that was finished after midnight shows its own day', async () => {
  const hall = await openHall({ at: '2030-01-09T23:30:00Z' });
  await hall.run(hall.ann, 'gold daily');
  await hall.pass(60 * MINUTE);
  const { message: board } = await guess(hall, hall.ann, hall.state('daily').gold);
  expect(textOf((await hall.press(hall.ann, board, 'Standings')).message)).toMatch(/yesterday\n🥇 Ann/);
});

test('a profile keeps the streak while yesterday’s hunt can still be won, and no longer', async () => {
  const hall = await openHall({ at: '2030-01-09T23:50:00Z' });
  for (const user of [hall.ann, hall.bob]) await playDaily(hall, user);
  await hall.pass(DAY);
  await hall.run(hall.ann, 'gold daily');
  await hall.pass(20 * MINUTE);
  const streakOf = async (user) => textOf((await hall.run(user, 'profile')).message).match(/Streak: \D*(\d+)/)[1];
  expect([await streakOf(hall.ann), await streakOf(hall.bob)]).toEqual(['1', '0']);
});
