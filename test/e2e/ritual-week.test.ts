import { expect, test } from 'vitest';
import { textOf } from '../support/messages.ts';
import {
  holdersOf,
  killAt,
  openRitual,
  passTo,
  playDaily,
  restartAt,
  ritualPage,
  titlesIn,
} from '../support/ritual.ts';

test('eight days across a change of clocks, with kills around midnight, give one recap a day, one podium and one champion', async () => {
  // From a Tuesday to a Tuesday. New York's clocks go forward on Sunday the 10th, and its midnight from 05:00 to 04:00.
  const hall = await openRitual({ at: '2030-03-05T17:00Z' });
  const { ann, bob, mod, discord } = hall;
  const page = await ritualPage(hall);
  await hall.press(mod, page, 'Time zone');
  await hall.select(mod, page, 'Part of the world', ['The Americas']);
  await hall.select(mod, page, 'The time there now', ['Tuesday 12:00']);
  const cities = discord.message(page).components.map((row) => row.components[0]);
  const menu = cities.find(({ options }) => options?.some(({ label }) => label === 'New York'));
  await hall.select(mod, page, menu.custom_id, ['New York']);
  expect(textOf(discord.message(page))).toContain('**Time zone:** New York. Today ends in 12 hours.');

  const killed = (on, when, backAt) => async (midnight) => {
    await killAt(hall, midnight, on, when);
    await restartAt(hall, midnight.replace(/:00Z/, backAt));
  };
  const nights = {
    '2030-03-06T05:00Z': (midnight) => passTo(hall, midnight),
    '2030-03-07T05:00Z': killed('channelSend', 'before', ':01Z'),
    '2030-03-08T05:00Z': killed('channelSend', 'after', ':01Z'),
    // By then Discord has forgotten the nonce.
    '2030-03-09T05:00Z': killed('channelSend', 'before', ':45Z'),
    '2030-03-10T05:00Z': killed('channelSend', 'after', ':45Z'),
    async '2030-03-11T04:00Z'(midnight) {
      const roleWaits = discord.fault({ on: 'giveRole', fail: { status: 503 }, times: Infinity });
      await killAt(hall, midnight, 'channelSend', 'after');
      roleWaits.release();
      await passTo(hall, '2030-03-11T04:30Z');
      const starting = hall.start();
      await killAt(hall, '2030-03-11T04:30Z', 'giveRole', 'after', starting);
      await restartAt(hall, '2030-03-11T04:31Z');
    },
    '2030-03-12T04:00Z': (midnight) => restartAt(hall, midnight.replace('T04', 'T09')),
    '2030-03-13T04:00Z': (midnight) => passTo(hall, midnight),
  };

  const seen = [];
  for (const [index, [midnight, live]] of Object.entries(nights).entries()) {
    const before = discord.messages(hall.news).length;
    await passTo(hall, new Date(Date.parse(midnight) - 60_000).toISOString());
    await playDaily(hall, ann);
    if (index % 2 === 0) await playDaily(hall, bob, 2);
    expect(discord.messages(hall.news)).toHaveLength(before);
    await live(midnight);
    seen.push([titlesIn(hall).slice(before), holdersOf(hall)]);
  }

  const recap = (date) => `🌅 Daily hunt, ${date} March 2030`;
  expect(seen).toEqual([
    ...[5, 6, 7, 8, 9].map((date) => [[recap(date)], []]),
    [['🏆 The week of 4 March 2030', recap(10)], ['Ann']],
    ...[11, 12].map((date) => [[recap(date)], ['Ann']]),
  ]);
  const posts = discord.messages(hall.news);
  expect(textOf(posts[5])).toMatch(/🥇 Ann .*\n🥈 Bob .*\n\n👑 \*\*Ann\*\* is the champion/);
  expect(textOf(posts.at(-1))).toContain("This server's streak: **8 days**");
  expect(posts.flatMap(({ pinged }) => pinged)).toEqual([]);
  expect(textOf((await hall.run(ann, 'profile')).message)).toContain('Streak: 8 days');
});
