// Duels, scheduled nights and pages in private channels, and in threads, which can be private, archived or locked.
import { expect, test } from 'vitest';
import { MOST_UNACCEPTED } from '../../src/features/duels/challenges.ts';
import { scheduleNight } from '../../src/features/night-schedule/steps.ts';
import { beginDuel, challenge, huntInDuel } from '../support/duels.ts';
import { openHall } from '../support/hall.ts';
import { playHunt } from '../support/hunts.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { DAY, HOUR, MINUTE } from '../support/ritual.ts';

const IN_NEXT = "I'm in for the next one";

async function openWithThread({ isPrivate = false } = {}) {
  const hall = await openHall({ standIn: { rateLimits: false } });
  const parent = hall.discord.addChannel(hall.guild);
  const thread = hall.discord.addChannel(hall.guild, { kind: 'thread', parent, isPrivate });
  return Object.assign(hall, {
    parent,
    thread,
    newestFor: (user) => textOf(hall.discord.messages(thread, user).at(-1)),
    async schedule(time, where) {
      await hall.run(hall.mod, 'night schedule', { day: 'today', time }, where);
      await hall.pass(4000, 2000);
      return hall.board(where);
    },
  });
}

const listFor = async (hall, user, where) => (await hall.run(user, 'night list', {}, where)).message;
const signUpsIn = (hall) => hall.rows('SELECT night_id, user_id FROM sign_ups ORDER BY 1').map(Object.values);

test("a private thread's night is no event, and is listed outside it only to moderators, who cannot sign up there", async () => {
  const hall = await openWithThread({ isPrivate: true });
  const { ann, cat, mod, thread, channel } = hall;
  await hall.schedule('20:00', thread);
  expect(hall.discord.events(hall.guild)).toEqual([]);
  expect(textOf(await listFor(hall, cat, channel))).toContain('No night is scheduled');
  const own = await listFor(hall, mod, channel);
  expect(textOf(own)).toContain(`<#${thread.id}>`);
  expect(labelsOf(own)).not.toContain(IN_NEXT);
  await hall.press(mod, own, 'cmd:night:in:1', { unchecked: true });

  const invitation = await hall.schedule('21:00', channel);
  // After a restore, an old invitation's button can hold the number of another night.
  await hall.press(mod, invitation, 'cmd:night:in:1', { unchecked: true });
  expect(textOf(hall.discord.message(invitation))).toBe(textOf(invitation));
  await hall.press(cat, await listFor(hall, cat, channel), IN_NEXT);
  await hall.schedule('19:00', channel);
  await hall.press(ann, await listFor(hall, ann, thread), IN_NEXT);
  expect(signUpsIn(hall)).toEqual([
    [1, ann.id],
    [2, cat.id],
  ]);
  expect(hall.discord.events(hall.guild)).toHaveLength(2);
});

test.for(['the channel', 'a public thread of it', 'the option'])(
  "a private channel's night is kept from the rest of the server, when scheduled from %s",
  async (from) => {
    const hall = await openHall();
    const { discord, guild, mod, cat } = hall;
    const hidden = discord.addChannel(guild, { isPrivate: true });
    const where = from.includes('thread') ? discord.addChannel(guild, { kind: 'thread', parent: hidden }) : hidden;
    const [values, typedIn] = from === 'the option' ? [{ channel: where }, hall.channel] : [{}, where];
    const scheduled = await hall.run(mod, 'night schedule', { day: 'friday', time: '20:00', ...values }, typedIn);
    expect(textOf(discord.original(scheduled))).toContain('`public: True`');
    await hall.pass(4000, 2000);
    expect(discord.events(guild)).toEqual([]);
    expect(textOf(await listFor(hall, cat, hall.channel))).toContain('No night is scheduled');
    await hall.run(mod, 'night schedule', { day: 'tomorrow', time: '20:00' });
    await hall.press(cat, await listFor(hall, cat, where), IN_NEXT);
    expect(signUpsIn(hall)).toEqual([[1, cat.id]]);
    const places = textOf(await listFor(hall, cat, hall.channel)).match(/(🔒 )?<#\d+>/g);
    expect(places).toEqual([`<#${hall.channel.id}>`, `🔒 <#${where.id}>`]);
  },
);

test.for([true, false])('`public: %s` overrides who can see the channel', async (isPublic) => {
  const hall = await openHall();
  const where = hall.discord.addChannel(hall.guild, { isPrivate: isPublic });
  const values = { day: 'friday', time: '20:00', public: isPublic };
  expect(textOf(hall.discord.original(await hall.run(hall.mod, 'night schedule', values, where)))).not.toContain(
    'public: True',
  );
  await hall.pass(4000, 2000);
  expect(hall.discord.events(hall.guild)).toHaveLength(isPublic ? 1 : 0);
  expect(textOf(await listFor(hall, hall.cat, hall.channel)).includes(`<#${where.id}>`)).toBe(isPublic);
});

test("a private thread's night cannot be made public", async () => {
  const hall = await openWithThread({ isPrivate: true });
  await hall.run(hall.mod, 'night schedule', { day: 'friday', time: '20:00', public: true }, hall.thread);
  expect(hall.newestFor(hall.mod)).toContain('It is private');
  expect(textOf(await listFor(hall, hall.cat, hall.channel))).toContain('No night is scheduled');
});

test('a night that was stored without `isPublic` is public in a channel and private in a thread', async () => {
  const hall = await openWithThread();
  const night = { zone: 'UTC', day: Math.floor(hall.now() / DAY) + 2, minute: 0, isWeekly: false, rounds: 1, teams: 0 };
  const { store } = hall.bot.hall;
  for (const place of [{ channelId: hall.parent.id }, { channelId: hall.thread.id, parentChannelId: hall.parent.id }])
    store.transaction(() => scheduleNight(store, hall.guild.id, { ...night, ...place }));
  expect(textOf(await listFor(hall, hall.cat, hall.channel)).match(/<#\d+>/g)).toEqual([`<#${hall.parent.id}>`]);
});

test("a public thread's weekly night is an event and open to all, in its second week too", async () => {
  const hall = await openWithThread();
  await hall.run(hall.mod, 'night schedule', { day: 'today', time: '20:00', weekly: true }, hall.thread);
  await hall.pass(DAY, 3 * HOUR);
  await hall.press(hall.cat, await listFor(hall, hall.cat, hall.channel), IN_NEXT);
  expect(signUpsIn(hall)).toEqual([[2, hall.cat.id]]);
  expect(hall.discord.events(hall.guild).at(-1).startsAt).toBe(Date.parse('2030-01-16T20:00Z'));
});

test("in a public thread the list signs up for that thread's night, and can sign out of it anywhere", async () => {
  const hall = await openWithThread();
  await hall.schedule('19:00', hall.channel);
  await hall.schedule('20:00', hall.thread);
  await hall.press(hall.ann, await listFor(hall, hall.ann, hall.thread), IN_NEXT);
  expect(signUpsIn(hall)).toEqual([[2, hall.ann.id]]);
  await hall.press(hall.ann, await listFor(hall, hall.ann, hall.channel), "I'm out");
  expect(signUpsIn(hall)).toEqual([]);
});

test("in a locked thread a moderator's night is neither scheduled nor put in the place of a member's", async () => {
  const hall = await openWithThread();
  await hall.run(hall.ann, 'night start', {}, hall.thread);
  hall.discord.archiveThread(hall.thread, { archived: false, locked: true });
  for (const [name, options] of [['night start'], ['night schedule', { day: 'friday', time: '20:00' }]]) {
    await hall.run(hall.mod, name, options, hall.thread);
    expect(hall.newestFor(hall.mod)).toContain('This thread is locked');
  }
  expect([hall.rows('SELECT status FROM sessions'), hall.rows('SELECT id FROM scheduled_nights')]).toEqual([
    [{ status: 'running' }],
    [],
  ]);
});

test('Accept in a locked thread starts no duel, and works once the thread is open', async () => {
  const hall = await openWithThread();
  const asked = await challenge(hall, hall.ann, hall.bob, undefined, hall.thread);
  hall.discord.archiveThread(hall.thread, { locked: true });
  await hall.press(hall.bob, asked, 'Accept');
  expect([hall.newestFor(hall.bob), hall.rows('SELECT id FROM sessions')]).toEqual([
    expect.stringContaining('This thread is locked'),
    [],
  ]);
  hall.discord.archiveThread(hall.thread, { archived: false });
  await hall.press(hall.bob, asked, 'Accept');
  expect(hall.rows('SELECT game FROM sessions')).toEqual([{ game: 'duel' }]);
});

test("/duel alone lists this channel's duels first, and says where the server's others are", async () => {
  const hall = await openWithThread();
  await beginDuel(hall, hall.ann, hall.bob);
  await beginDuel(hall, hall.ann, hall.cat, undefined, hall.thread);
  const page = (await hall.run(hall.ann, 'duel')).message;
  expect(labelsOf(page).slice(0, 2)).toEqual(['Bob', 'Cat']);
  expect(textOf((await hall.press(hall.ann, page, 'Cat')).message)).toContain(`in <#${hall.thread.id}>`);
});

test('a press corrects an invitation whose night was cancelled while its thread was archived', async () => {
  const hall = await openWithThread();
  const invitation = await hall.schedule('20:00', hall.thread);
  hall.discord.archiveThread(hall.thread);
  const { message } = await hall.run(hall.mod, 'night list');
  await hall.select(hall.mod, message, 'Cancel a night', ['1']);
  await hall.press(hall.mod, message, 'Yes');
  await hall.pass(10_000, 2000);
  hall.discord.archiveThread(hall.thread, { archived: false });
  await hall.press(hall.ann, invitation, "I'm in");
  await hall.pass(10_000, 2000);
  expect(textOf(hall.discord.message(invitation))).toContain('cancelled');
});

test('/night show brings out a scheduled lobby that could not be posted while its thread was locked', async () => {
  const hall = await openWithThread();
  await hall.schedule('13:00', hall.thread);
  await hall.pass(49 * MINUTE);
  hall.discord.archiveThread(hall.thread, { locked: true });
  await hall.pass(2 * MINUTE, 4000);
  hall.discord.archiveThread(hall.thread, { archived: false });
  await hall.run(hall.ann, 'night show', {}, hall.thread);
  for (const user of [hall.ann, hall.bob]) await hall.press(user, hall.board(hall.thread), 'Join');
  await hall.pass(9.5 * MINUTE, 10_000);
  expect(hall.state('night').hasBegun).toBe(true);
});

test('a challenge that Discord refuses to post holds up neither of the two', async () => {
  const hall = await openWithThread();
  const board = await beginDuel(hall, hall.ann, hall.bob, undefined, hall.thread);
  await huntInDuel(hall, hall.ann, board, 2);
  await huntInDuel(hall, hall.bob, board, 3);
  hall.discord.archiveThread(hall.thread, { locked: true });
  expect(textOf((await hall.press(hall.ann, hall.board(hall.thread), 'Rematch')).message)).toContain("can't post here");
  expect(labelsOf(await challenge(hall, hall.ann, hall.bob))).toEqual(['Accept', 'Decline']);
});

test('whoever is challenged in a place that has gone can ask back from another, but the challenger cannot', async () => {
  const hall = await openWithThread();
  await hall.press(hall.ann, await challenge(hall, hall.bob, hall.ann), 'Decline');
  await challenge(hall, hall.ann, hall.bob, undefined, hall.thread);
  hall.discord.deleteChannel(hall.parent);
  expect(textOf(await challenge(hall, hall.ann, hall.bob))).toContain(`is in <#${hall.thread.id}>`);
  await hall.press(hall.ann, await challenge(hall, hall.bob, hall.ann), 'Accept');
  expect(hall.rows('SELECT game, channel_id FROM sessions')).toEqual([{ game: 'duel', channel_id: hall.channel.id }]);
  expect(hall.rows("SELECT id FROM challenges WHERE status = 'open'")).toEqual([]);
});

test('asking back after a refusal is still held to the limit on challenges that were not accepted', async () => {
  const hall = await openWithThread();
  await hall.press(hall.ann, await challenge(hall, hall.bob, hall.ann), 'Decline');
  for (let sent = 1; sent < MOST_UNACCEPTED; sent++)
    await challenge(hall, hall.bob, hall.discord.addMember(hall.guild, { name: 'X' }));
  await challenge(hall, hall.ann, hall.bob, undefined, hall.thread);
  expect(textOf(await challenge(hall, hall.bob, hall.ann))).toContain('which is the most');
});

test('a challenge that was replaced by asking back says where the new one is', async () => {
  const hall = await openWithThread();
  const first = await challenge(hall, hall.ann, hall.bob);
  await challenge(hall, hall.bob, hall.ann, undefined, hall.thread);
  expect(textOf((await hall.press(hall.bob, first, 'Accept')).message)).toContain(`in <#${hall.thread.id}>`);
});

test('asking back where nobody sees it leaves the first challenge open', async () => {
  const hall = await openWithThread();
  const first = await challenge(hall, hall.ann, hall.bob);
  hall.discord.fault({ on: 'callback', fail: { status: 403, code: 160005 } });
  await challenge(hall, hall.bob, hall.ann, undefined, hall.thread);
  await hall.press(hall.bob, first, 'Accept');
  expect(hall.rows('SELECT game FROM sessions')).toEqual([{ game: 'duel' }]);
});

test('a press that cannot change its message in an archived thread is answered in private', async () => {
  const hall = await openWithThread();
  const asked = await challenge(hall, hall.ann, hall.bob, undefined, hall.thread);
  const { message } = await hall.run(hall.cat, 'privacy', {}, hall.thread);
  await hall.press(hall.cat, message, 'Delete my data');
  hall.discord.archiveThread(hall.thread);
  await hall.press(hall.bob, asked, 'Decline');
  await hall.press(hall.cat, message, 'Yes');
  expect([hall.newestFor(hall.bob), hall.newestFor(hall.cat)]).toEqual([
    expect.stringContaining('declined'),
    expect.stringContaining('Your data is deleted'),
  ]);
});

test('Clip in a locked thread says why there is none', async () => {
  const hall = await openWithThread();
  const board = await playHunt(hall, hall.ann, { findAt: 3, where: hall.thread });
  hall.discord.archiveThread(hall.thread, { locked: true });
  await hall.press(hall.ann, board, 'Clip');
  expect(hall.newestFor(hall.ann)).toContain('a thread must be open');
});

test.for([
  { who: 'ann', isInvitable: true, isPinged: true },
  { who: 'ann', isInvitable: false, isPinged: false },
  { who: 'mod', isInvitable: false, isPinged: true },
])(
  'a challenge in a private thread pings only if its sender may invite: %o',
  async ({ who, isInvitable, isPinged }) => {
    const hall = await openHall();
    const { discord, guild, bob } = hall;
    const thread = discord.addChannel(guild, { kind: 'thread', parent: hall.channel, isPrivate: true, isInvitable });
    const asked = await challenge(hall, hall[who], bob, undefined, thread);
    expect(asked.pinged).toEqual(isPinged ? [bob.id] : []);
    await hall.press(bob, asked, 'Accept');
    expect(labelsOf(hall.board(thread))).toContain('Open my board');
  },
);
