import { expect, test } from 'vitest';
import { setChannel } from '../../src/features/ritual/announcements.ts';
import { openRitual as openRow } from '../../src/features/ritual/morning.ts';
import { addCatalogue } from '../../src/language/catalogues.ts';
import { loadCatalogue } from '../../src/language/load.ts';
import { ALL_TRIES, failuresIn } from '../support/faults.ts';
import { playHunt } from '../support/hunts.ts';
import { isPrivate, textOf } from '../support/messages.ts';
import {
  CHANNEL_MENU,
  choose,
  DAY,
  HOUR,
  killAt,
  MINUTE,
  openRitual,
  passTo,
  playDaily,
  restartAt,
  titlesIn,
} from '../support/ritual.ts';

const THURSDAY = '2030-01-10T00:00Z';
const RECAP = '🌅 Daily hunt, 9 January 2030';
const open = (options) => openRitual({ role: false, ...options });
const frontPage = async (hall) => textOf((await hall.run(hall.mod, 'settings')).message);

test('nothing is posted until a channel is chosen, about a day or week that nobody played, or after it is cleared', async () => {
  const hall = await open({ channel: false });
  await playDaily(hall, hall.ann);
  await hall.pass(14 * DAY);
  await choose(hall, CHANNEL_MENU, [hall.news]);
  await hall.pass(7 * DAY, DAY);
  await playDaily(hall, hall.ann);
  expect(await choose(hall, CHANNEL_MENU, [])).toContain('**Announcements:** off');
  await hall.pass(7 * DAY, DAY);
  expect(hall.discord.requests.filter(({ route }) => route === 'channelSend')).toEqual([]);
});

test("the recap lists yesterday's results, its Play begins the daily, and it pings only those who ask", async () => {
  const hall = await open();
  const { ann, bob, cat, discord } = hall;
  const loud = discord.addMember(hall.guild, { name: '@everyone <@1>' });
  for (const [user, findAt] of [
    [ann, 2],
    [bob, 1],
    [loud, 2],
  ])
    await playDaily(hall, user, findAt);
  await hall.pass(DAY);
  const recap = hall.board(hall.news);
  expect(textOf(recap)).toMatch(/🥇 Bob .*\n🥈 Ann .*\n🥈 \\@everyone .*\n\n🔥 Play today to make it two days/);
  expect(recap.pinged).toEqual([]);

  const { message } = await hall.press(cat, recap, 'Play');
  expect([isPrivate(message), hall.state('daily').host.id]).toEqual([true, cat.id]);
  for (const user of [ann, bob, bob]) await hall.press(user, recap, 'Remind me');
  await playDaily(hall, ann);
  await hall.pass(DAY);
  expect(hall.board(hall.news).pinged).toEqual([ann.id, bob.id]);

  await hall.press(ann, recap, 'Stop pings');
  await hall.press(bob, (await hall.run(bob, 'remind')).message, 'Stop pings');
  await hall.press(cat, (await hall.run(cat, 'remind')).message, 'Remind me');
  await hall.pass(DAY);
  await playDaily(hall, ann);
  await hall.pass(DAY);
  expect(hall.board(hall.news).pinged).toEqual([cat.id]);
  expect(discord.message(recap).edits).toBe(0);
});

test('more reminders than a message holds are each pinged once, even across a kill', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  const ids = Array.from({ length: 130 }, (_, index) => `9000000000000000${100 + index}`);
  const { store } = hall.bot.hall;
  store.transaction(() => ids.map((id) => store.reminders.add(hall.guild.id, id)));
  await killAt(hall, THURSDAY, 'channelSend', 'after');
  await restartAt(hall, '2030-01-10T01:00Z');
  expect(hall.discord.messages(hall.news).flatMap(({ pinged }) => pinged)).toEqual(ids);
  expect(titlesIn(hall)).toEqual([RECAP, '🌅 Daily hunt', '🌅 Daily hunt']);
});

test('after a long downtime only the last week is told, and no day is told twice', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  await restartAt(hall, '2030-01-17T12:00Z');
  expect(titlesIn(hall)).toEqual(['🏆 The week of 7 January 2030']);
  hall.bot.hall.store.rituals.setNextMorningAt(hall.guild.id, 0);
  await hall.pass(HOUR);
  await playDaily(hall, hall.ann);
  await restartAt(hall, '2030-03-01T12:00Z');
  expect(titlesIn(hall)).toHaveLength(1);
});

test.each(['before', 'after'])(
  'an outage that strikes %s a post takes effect, and outlasts its nonce, leaves one post',
  async (when) => {
    const hall = await open();
    await playDaily(hall, hall.ann);
    const outage = hall.discord.fault({ on: 'channelSend', when, fail: { status: 502 }, times: 2 * ALL_TRIES });
    await passTo(hall, THURSDAY);
    await hall.pass(30_000);
    expect(outage.hits).toBe(2 * ALL_TRIES);
    await hall.pass(10 * MINUTE, 5 * MINUTE);
    expect(titlesIn(hall)).toEqual([RECAP]);
  },
);

test.each([
  ['before', false, [RECAP]],
  ['after', false, [RECAP]],
  ['before', true, []],
])(
  'with no right to read history, a kill %s posting never doubles a post (talk since: %s)',
  async (when, hasTalk, recaps) => {
    const hall = await open();
    hall.discord.denyBot(hall.news, ['ReadMessageHistory']);
    await playDaily(hall, hall.ann);
    await killAt(hall, THURSDAY, 'channelSend', when);
    if (hasTalk)
      hall.discord.restoreMessage({
        ...hall.discord.messages(hall.channel, hall.ann)[0],
        id: '9000000000000000000',
        channelId: hall.news.id,
        privateTo: null,
        embeds: [],
        content: 'Morning!',
      });
    await restartAt(hall, '2030-01-10T01:00Z');
    expect(titlesIn(hall).filter(Boolean)).toEqual(recaps);
  },
);

test('a channel that the bot cannot post in is refused, and a lost permission is shown and not retried', async () => {
  const hall = await open();
  const shut = hall.discord.addChannel(hall.guild);
  hall.discord.denyBot(shut, ['SendMessages']);
  expect(await choose(hall, CHANNEL_MENU, [shut])).toContain(
    `❌ I need View Channel and Send Messages in <#${shut.id}>`,
  );

  hall.discord.denyBot(hall.news, ['ViewChannel']);
  for (const _day of [1, 2]) {
    await playDaily(hall, hall.ann);
    await hall.pass(DAY);
  }
  expect(failuresIn(hall)).toHaveLength(1);
  expect(await frontPage(hall)).toContain(`⚠️ I need View Channel and Send Messages in <#${hall.news.id}>`);

  hall.discord.denyBot(hall.news, ['EmbedLinks']);
  expect(await choose(hall, 'Check again')).not.toContain('⚠️');
  await playDaily(hall, hall.ann);
  await hall.pass(DAY);
  expect(hall.discord.messages(hall.news).map(({ content }) => content)).toEqual([
    expect.stringContaining('**3 days**'),
  ]);
});

test.each([true, false])('a deleted channel shows in /settings (the bot running: %s)', async (isRunning) => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  if (!isRunning) await hall.stop();
  hall.discord.deleteChannel(hall.news);
  if (!isRunning) await hall.start();
  expect(await frontPage(hall)).toContain('⚠️ The announcement channel was deleted.');
  await hall.pass(DAY);
  expect(failuresIn(hall)).toEqual([]);
  expect(await choose(hall, 'Check again')).not.toContain('⚠️');
});

test("posts are in the server's language, and go without names that AutoMod refuses", async () => {
  addCatalogue(loadCatalogue('sv-SE', 'en-GB', (text) => text.replaceAll('in a row', 'svit')));
  const hall = await open({ locale: 'sv-SE' });
  await playDaily(hall, hall.ann);
  hall.discord.fault({ on: 'channelSend', fail: { status: 400, code: 200_000 } });
  await hall.pass(DAY);
  expect(textOf(hall.board(hall.news))).toMatch(/9 januari 2030\n🥇 Someone .*svit/s);
});

test('servers that share a midnight are told ten a second, and play goes on meanwhile', async () => {
  const hall = await open({ standIn: {} });
  const { discord } = hall;
  const channels = Array.from({ length: 70 }, () => discord.addChannel(discord.addGuild()));
  await playDaily(hall, hall.ann);
  const { store } = hall.bot.hall;
  store.transaction(() => {
    for (const { id, guildId } of channels) {
      store.servers.changeSettings(guildId, { recapHour: 0 });
      openRow(store, guildId, hall.now());
      setChannel(store, guildId, id);
      for (const [table, change] of [
        ['results', ', id = NULL, session_id = random()'],
        ['standings', ''],
      ]) {
        store.db.exec(`CREATE TEMP TABLE copy AS SELECT * FROM ${table} WHERE scope = '${hall.guild.id}';
          UPDATE copy SET scope = '${guildId}' ${change}; INSERT INTO ${table} SELECT * FROM copy; DROP TABLE copy`);
      }
    }
  });
  const told = () => [hall.news, ...channels].flatMap((channel) => discord.messages(channel)).length;
  await passTo(hall, THURSDAY);
  expect(told()).toBe(11);
  expect(textOf(await playHunt(hall, hall.bob))).toContain('Congratulations!');
  await hall.pass(5000, 500);
  expect(told()).toBe(61);
  await hall.pass(2000, 1000);
  expect(told()).toBe(71);
});
