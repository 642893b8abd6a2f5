import { describe, expect, test } from 'vitest';
import { inviteLink } from '../../src/discord/gateway/application.ts';
import { readDay, readTime } from '../../src/features/night-schedule/typed-times.ts';
import { forgetPerson } from '../../src/features/privacy/forgetting.ts';
import { allCatalogues } from '../../src/language/catalogues.ts';
import { openNightHall } from '../games/night/in-discord.ts';
import { isPrivate, labelsOf, textOf } from '../support/messages.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** It begins at noon on Wednesday 9 January 2030. */
async function openSchedule(options) {
  const hall = await openNightHall(options);
  const pinged = [];
  hall.discord.onMessage(({ kind, message }) => kind === 'create' && pinged.push(...message.pinged));
  return Object.assign(hall, {
    pinged,
    async schedule(values, user = hall.mod, where = hall.channel) {
      return textOf(
        hall.discord.original(await hall.run(user, 'night schedule', { day: 'friday', time: '8pm', ...values }, where)),
      );
    },
    /** The last seconds pass one by one, so that what follows from the first step is done too. */
    async passTo(time) {
      await hall.pass(Date.parse(time) - hall.now());
      await hall.pass(6000, 2000);
    },
    invitations: () => hall.publicMessages().filter(({ content }) => content.includes('**Game night**')),
    lobby: () => hall.publicMessages().findLast((message) => labelsOf(message).includes('Join')),
    eventTimes: () => hall.discord.events(hall.guild).map(({ startsAt }) => new Date(startsAt).toISOString()),
    async restart(downMs = 0) {
      await hall.stop();
      if (downMs) await hall.pass(downMs);
      await hall.start();
    },
  });
}

/** Tonight at 20:00, with its invitation posted. */
async function openInvited() {
  const hall = await openSchedule();
  await hall.schedule({ day: 'today' });
  await hall.pass(4000, 2000);
  return hall;
}

async function setRemoved(hall, isRemoved) {
  hall.discord[isRemoved ? 'removeBot' : 'restoreGuild'](hall.guild);
  await expect.poll(() => hall.bot.hall.store.servers.isRemoved(hall.guild.id)).toBe(isRemoved);
}

test('a night is announced a day before, pings once, opens its lobby and starts by itself, across restarts', async () => {
  const hall = await openSchedule();
  const { ann, bob, cat } = hall;
  expect(await hall.schedule({ rounds: 1, teams: 2 })).toContain(
    `Scheduled for **<t:${Date.parse('2030-01-11T20:00Z') / 1000}:F>**`,
  );
  expect(hall.discord.events(hall.guild)).toMatchObject([
    { name: 'Game night', location: expect.stringContaining(hall.channel.id) },
  ]);
  await hall.passTo('2030-01-10T19:59Z');
  expect(hall.invitations()).toEqual([]);
  await hall.passTo('2030-01-10T20:00Z');
  await hall.restart();
  const [invitation] = hall.invitations();
  for (const person of [ann, bob, bob, cat])
    expect(isPrivate((await hall.press(person, invitation, "I'm in")).message)).toBe(true);
  await hall.press(cat, invitation, "I'm out");
  await hall.pass(4000);
  expect(hall.invitations().map(textOf)).toEqual([expect.stringContaining('1 round · 2 teams\nSigned up: **2**')]);

  await hall.passTo('2030-01-11T19:50Z');
  await hall.restart();
  await hall.pass(4000, 2000);
  expect(hall.pinged.sort()).toEqual([ann.id, bob.id].sort());
  expect(hall.invitations().map(labelsOf)).toEqual([[]]);
  expect(labelsOf(hall.lobby())).toEqual(['Join', 'Scores', 'Leave', 'Host']);
  await hall.press(ann, hall.lobby(), 'Join');
  await hall.press(ann, hall.lobby(), 'Leave');
  for (const person of [ann, cat]) await hall.press(person, hall.lobby(), 'Join');
  expect(textOf((await hall.run(ann, 'night end')).message)).toContain('Manage Events');
  await hall.passTo('2030-01-11T19:59:50Z');
  expect(hall.stage()).toBe('lobby');
  await hall.passTo('2030-01-11T20:00Z');
  await hall.playRound(cat, ann);
  expect(textOf(hall.publicMessages().at(-1))).toContain('🥇 **');
  await hall.pass(8 * DAY, DAY);
  expect([
    hall.rows('SELECT * FROM scheduled_nights'),
    hall.rows('SELECT * FROM sign_ups'),
    hall.eventTimes().length,
  ]).toEqual([[], [], 1]);
});

test('two hundred who signed up are each pinged once, though the answer to a ping is lost', async () => {
  const hall = await openSchedule();
  await hall.schedule({ day: 'today' });
  await hall.pass(2000);
  const people = Array.from({ length: 200 }, () => hall.discord.addMember(hall.guild, { name: 'Guest' }));
  await Promise.all(people.map((person) => hall.discord.press(person, hall.invitations()[0], "I'm in")));
  const { store, referee } = hall.bot.hall;
  await forgetPerson(store, referee, people.pop().id);
  // The library would wait out a rate limit on the real clock, which the stand-in does not follow here.
  hall.discord.settings.rateLimits = false;
  hall.discord.fault({ on: 'channelSend', when: 'after', reset: true, times: 2 });
  await hall.passTo('2030-01-09T19:50Z');
  await hall.pass(MINUTE, 5000);
  expect(hall.pinged.sort()).toEqual(people.map(({ id }) => id).sort());
});

test('a weekly night keeps its hour across daylight saving, and is called off with a word if too few come', async () => {
  const hall = await openSchedule({ at: '2030-03-27T12:00:00Z' });
  hall.bot.hall.store.servers.setZone(hall.guild.id, 'Europe/London', hall.now());
  await hall.schedule({ weekly: true });
  for (const time of ['12:00', '19:50']) await hall.passTo(`2030-03-29T${time}Z`);
  await hall.press(hall.ann, hall.lobby(), 'Join');
  await hall.passTo('2030-03-29T20:00Z');
  expect(textOf(hall.publicMessages().at(-1))).toContain('fewer than two people came');
  expect(hall.eventTimes()).toEqual(['2030-03-29T20:00:00.000Z', '2030-04-05T19:00:00.000Z']);
  await hall.pass(20_000, 5000);
  expect(textOf(hall.publicMessages()[0])).toContain('It is cancelled.\nOther weeks go ahead');
});

test('a cancellation that is confirmed as the lobby opens ends the later weeks, and says how to end this one', async () => {
  const hall = await openSchedule();
  const { mod } = hall;
  await hall.schedule({ day: 'today', weekly: true });
  await hall.passTo('2030-01-09T19:49Z');
  const { message } = await hall.run(mod, 'night list');
  await hall.select(mod, message, 'Cancel a night', ['1']);
  await hall.passTo('2030-01-09T19:50Z');
  expect(textOf((await hall.press(mod, message, 'Yes')).message)).toMatch(/later weeks are cancelled.*`\/night end`/s);
  expect(hall.bot.hall.store.scheduledNights.upcoming(hall.guild.id)).toEqual([]);
  await hall.press(mod, (await hall.run(mod, 'night end')).message, 'Yes');
  await hall.pass(20_000, 5000);
  expect(textOf(hall.invitations()[0])).toMatch(/It is cancelled\.$/);
});

test('a weekly night is refused if it would fall on another in the weeks when only one zone has changed its clocks', async () => {
  const hall = await openSchedule();
  const setZone = (zone) => hall.bot.hall.store.servers.setZone(hall.guild.id, zone, hall.now());
  setZone('Europe/London');
  await hall.schedule({ weekly: true });
  setZone('America/New_York');
  expect(await hall.schedule({ time: '4pm', weekly: true })).toContain('already scheduled');
  expect(await hall.schedule({ time: '4pm' })).toContain('Scheduled for');
});

test('a time in the morning is pointed out', async () => {
  const hall = await openSchedule();
  expect(await hall.schedule({ time: '7:05' })).toMatch(/in the morning.*19:05/);
  expect(await hall.schedule({ time: '19:05' })).not.toContain('morning');
});

test('after downtime a night opens up to half an hour late, and later than that is skipped', async () => {
  const hall = await openSchedule();
  const nights = () => hall.rows('SELECT status FROM sessions');
  await hall.schedule({ weekly: true });
  await hall.passTo('2030-01-11T12:00Z');
  await hall.restart(11 * HOUR);
  await hall.pass(6000, 2000);
  expect([nights(), hall.invitations().map(textOf)]).toEqual([[], [expect.stringContaining('it was skipped')]]);

  await hall.restart(Date.parse('2030-02-01T20:20Z') - hall.now());
  await hall.pass(6000, 2000);
  expect(nights()).toEqual([{ status: 'running' }]);
  for (const person of [hall.ann, hall.bob]) await hall.press(person, hall.lobby(), 'Join');
  await hall.restart(3 * HOUR);
  await hall.pass(5 * MINUTE, 30_000);
  expect(hall.state('night')).toMatchObject({ hasBegun: false, end: 'stopped' });
  expect(hall.rows("SELECT starts_at at FROM scheduled_nights WHERE status = 'planned'")).toEqual([
    { at: Date.parse('2030-02-08T20:00Z') },
  ]);
});

test("a scheduled night takes a member's night's place, and waits for a moderator's that is under way", async () => {
  const hall = await openSchedule();
  await hall.schedule({ day: 'today', time: '12:15' });
  await hall.open([hall.bob], 9);
  await hall.passTo('2030-01-09T12:05Z');
  expect(hall.state('night').openedBy).toBe('schedule');
  await hall.passTo('2030-01-09T12:16Z');

  await hall.open([hall.mod, hall.ann], 1);
  await hall.schedule({ day: 'today', time: '12:20' });
  await hall.pass(4000, 2000);
  expect(hall.state('night').openedBy).toBe('organiser');
  await hall.playRound(hall.ann, hall.mod);
  await hall.pass(12_000, 2000);
  expect(hall.state('night').openedBy).toBe('schedule');
});

test('/night list shows a sign-up at once, and a second tap does not undo it', async () => {
  const hall = await openSchedule();
  await hall.schedule();
  const { message } = await hall.run(hall.bob, 'night list');
  const list = () => hall.discord.message(message);
  for (const stale of [false, true]) await hall.press(hall.bob, message, "I'm in for the next one", { stale });
  expect(textOf(list())).toMatch(/Signed up: \*\*1\*\*, including you.*You are in/s);
  expect(textOf((await hall.run(hall.ann, 'night list')).message)).toMatch(/Signed up: \*\*1\*\*(?!,)/);
  await hall.press(hall.bob, list(), "I'm out");
  expect([textOf(list()), labelsOf(list())]).toEqual([
    expect.stringContaining('Signed up: **0**'),
    ["I'm in for the next one"],
  ]);
});

test('only Manage Server or Manage Events schedules or cancels, and cancelling takes the event and the invitation back', async () => {
  const hall = await openSchedule();
  const { discord, guild, ann, bob } = hall;
  expect(await hall.schedule({}, ann)).toContain('Manage Events');
  discord.giveRole(guild, ann, discord.addRole(guild, { name: 'Events', permissions: ['ManageEvents'] }));
  await hall.schedule({ day: 'tomorrow', time: '9:00', weekly: true }, ann);
  await hall.pass(2000);
  expect(labelsOf((await hall.run(bob, 'night list')).message)).toEqual(["I'm in for the next one"]);
  const { message } = await hall.run(ann, 'night list');
  await hall.select(ann, message, 'Cancel a night', ['1']);
  const yes = discord.message(message).components[0].components[0].custom_id;
  const [invitation] = hall.invitations();
  expect(textOf((await hall.press(bob, invitation, yes, { unchecked: true })).message)).toContain('Manage Events');
  expect(textOf((await hall.press(ann, message, 'Yes')).message)).toMatch(/No night is scheduled.*Cancelled/s);
  await hall.pass(8 * DAY, 6 * HOUR);
  expect([hall.eventTimes(), hall.publicMessages().map(textOf)]).toEqual([
    [],
    [expect.stringMatching(/It is cancelled\.$/)],
  ]);
  expect(textOf((await hall.press(bob, invitation, "I'm in", { stale: true })).message)).toContain('over or cancelled');
});

test('without Create Events the night is still on, settings says what is missing, and a lost answer makes no second event', async () => {
  const hall = await openSchedule();
  const { discord, guild, mod } = hall;
  expect(BigInt(new URL(inviteLink('1')).searchParams.get('permissions')) >> 44n).toBe(1n);
  expect(textOf((await hall.run(mod, 'settings')).message)).not.toContain('I lack');
  discord.allowBot(guild, []);
  expect(await hall.schedule()).toMatch(/Scheduled for.*I lack \*\*Create Events/s);
  expect(textOf((await hall.run(mod, 'settings')).message)).toContain('I lack **Create Events**');
  discord.allowBot(guild, ['CreateEvents']);
  discord.fault({ on: 'createEvent', when: 'after', reset: true });
  await hall.run(mod, 'night list');
  await hall.pass(2 * MINUTE, 10_000);
  expect(hall.eventTimes()).toEqual(['2030-01-11T20:00:00.000Z']);
});

test('a night that cannot be held is refused with the cause, and a deleted channel cancels its nights', async () => {
  const hall = await openSchedule();
  const [shut, doomed] = [0, 1].map(() => hall.discord.addChannel(hall.guild));
  hall.discord.denyBot(shut, ['SendMessages']);
  for (const [values, cause] of [
    [{ day: 'soon*' }, 'read "soon\\*" as a day'],
    [{ time: '8' }, 'read "8" as a time'],
    [{ day: 'today', time: '11am' }, 'has passed'],
    [{ day: '2030-01-08' }, 'has passed'],
    [{ day: '2032-01-01' }, 'a year ahead'],
    [{ channel: shut }, "I can't post in"],
  ]) {
    expect(await hall.schedule(values)).toContain(cause);
  }
  expect(await hall.schedule({ day: 'wed', time: '11am', channel: doomed })).toContain('Scheduled');
  expect(await hall.schedule({ day: '2030-01-16', time: '11:00', channel: doomed })).toContain('already scheduled');
  hall.discord.deleteChannel(doomed);
  expect(textOf((await hall.run(hall.mod, 'night list')).message)).toContain('No night is scheduled');
});

async function joinLobbyAt(hall, time) {
  await hall.schedule({ day: 'today' });
  await hall.passTo(time);
  for (const person of [hall.ann, hall.bob]) await hall.press(person, hall.lobby(), 'Join');
}

test.each([
  [4, '20:00'],
  [32, '20:24'],
  [39, '20:31'],
])('a lobby that was down for %i minutes says that it starts at %s, and does', async (downMinutes, time) => {
  const hall = await openSchedule();
  await joinLobbyAt(hall, '2030-01-09T19:50Z');
  await hall.restart(downMinutes * MINUTE);
  await hall.pass(20_000, 2000);
  const promisedAt = 1000 * Number([...textOf(hall.lobby()).matchAll(/<t:(\d+):/g)].at(-1)[1]);
  expect(new Date(promisedAt).toISOString()).toContain(time);
  await hall.pass(promisedAt - hall.now() - 5000, 10_000);
  expect(hall.stage()).toBe('lobby');
  await hall.pass(6000, 2000);
  expect(hall.state('night')).toMatchObject({ hasBegun: true, end: null });
});

test('a night that is ended in its lobby takes its event and its invitation back', async () => {
  const hall = await openInvited();
  await hall.passTo('2030-01-09T19:50Z');
  await hall.press(hall.mod, (await hall.run(hall.mod, 'night end')).message, 'Yes');
  await hall.pass(20_000, 2000);
  expect([hall.eventTimes(), hall.invitations().map(textOf)]).toEqual([[], [expect.stringContaining('cancelled')]]);
});

test.each([
  [{ weekly: true }, { day: '2030-01-25' }],
  [{ day: '2030-04-05' }, { weekly: true }],
])('%j and %j cannot share a channel, since they meet in a later week', async (first, second) => {
  const hall = await openSchedule();
  await hall.schedule(first);
  expect(await hall.schedule(second)).toContain('already scheduled');
  expect(await hall.schedule({ ...second, time: '9pm' })).toContain('Scheduled for');
});

test('a night goes with its thread, its thread’s channel, or a channel deleted while the bot was down', async () => {
  const hall = await openSchedule();
  const { discord, guild } = hall;
  const [parent, other] = [0, 1].map(() => discord.addChannel(guild));
  const threadIn = (channel) => discord.addChannel(guild, { kind: 'thread', parent: channel });
  const [doomed, kept] = [threadIn(hall.channel), threadIn(hall.channel)];
  for (const where of [doomed, threadIn(parent), other, kept]) await hall.schedule({}, hall.mod, where);
  for (const channel of [doomed, parent]) discord.deleteChannel(channel);
  await expect.poll(() => hall.rows("SELECT 1 FROM scheduled_nights WHERE status = 'planned'")).toHaveLength(2);
  await hall.stop();
  discord.deleteChannel(other);
  await hall.start();
  const listed = textOf((await hall.run(hall.mod, 'night list')).message);
  expect(listed.match(/<#\d+>/g)).toEqual([`<#${kept.id}>`]);
});

test('the invitation stops counting someone who deletes their data', async () => {
  const hall = await openInvited();
  for (const person of [hall.ann, hall.bob]) await hall.press(person, hall.invitations()[0], "I'm in");
  await hall.pass(8000, 2000);
  await forgetPerson(hall.bot.hall.store, hall.bot.hall.referee, hall.ann.id);
  await hall.pass(8000, 2000);
  expect(textOf(hall.invitations()[0])).toContain('Signed up: **1**');
});

test('nobody is invited while the settings forbid a night, and the list says why', async () => {
  const hall = await openSchedule();
  const allow = (channelIds) => hall.bot.hall.store.servers.changeSettings(hall.guild.id, { channelIds });
  await hall.schedule();
  allow([hall.discord.addChannel(hall.guild).id]);
  await hall.passTo('2030-01-10T20:00Z');
  expect(hall.invitations()).toEqual([]);
  expect(textOf((await hall.run(hall.mod, 'night list')).message)).toContain('Games are not allowed in');
  allow([]);
  await hall.passTo('2030-01-10T21:01Z');
  expect(hall.invitations()).toHaveLength(1);
});

describe('typed times', () => {
  test.each([
    '20:00',
    '8pm',
    '20.00',
    '20h',
    '8 PM',
    '8:00 p.m.',
    '20h00',
    '20 Uhr',
    '20時',
    '午後8時',
    '２０：００',
    '2000',
    '20',
  ])('%s is 20:00', (typed) => {
    expect(readTime(typed)).toBe(20 * 60);
  });

  test('noon, midnight and minutes are read, and what is unclear or impossible is not', () => {
    expect(['12am', '12pm', '0:30', '9h30', '8時15分', '0800', '20時半'].map(readTime)).toEqual([
      0, 720, 30, 570, 495, 480, 1230,
    ]);
    const unreadable = [
      '',
      '8',
      '8.',
      '8 Uhr',
      '8時',
      '20分',
      '830',
      '24:00',
      '20:60',
      '13pm',
      '0am',
      '20:0',
      'eight',
      '8-9pm',
      '-1',
    ];
    expect(unreadable.filter((typed) => readTime(typed) !== undefined)).toEqual([]);
  });

  test.each(allCatalogues())('days are read in $language and in English', ({ language }) => {
    const read = (typed) => readDay(typed, language, 100);
    for (const weekday of [0, 1, 2, 3, 4, 5, 6]) {
      for (const style of ['long', 'short']) {
        const name = new Intl.DateTimeFormat(language, { weekday: style, timeZone: 'UTC' }).format((4 + weekday) * DAY);
        expect(read(name.toLocaleUpperCase(language))).toEqual({ weekday });
      }
    }
    expect(read(new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(1, 'day'))).toEqual({ day: 101 });
    expect(['Friday', 'today', '1970-1-3'].map(read)).toEqual([{ weekday: 4 }, { day: 100 }, { day: 2 }]);
    expect(['', 'x', '3/4', '2030-02-30'].map(read)).toEqual([undefined, undefined, undefined, undefined]);
  });
});

test('an invitation that falls due while the bot is kicked is posted when it is invited back', async () => {
  const hall = await openSchedule();
  await hall.schedule();
  await setRemoved(hall, true);
  await hall.passTo('2030-01-10T20:00Z');
  await setRemoved(hall, false);
  await hall.pass(MINUTE);
  expect(hall.invitations()).toHaveLength(1);
});

test("a lost answer to deleting one night's event does not cost another night its own", async () => {
  const hall = await openSchedule();
  const { discord, mod } = hall;
  await hall.schedule();
  const block = discord.fault({ on: /GET .*scheduled-events/, cloudflare: 403, times: Infinity });
  const { message } = await hall.run(mod, 'night list');
  await hall.select(mod, message, 'Cancel a night', ['1']);
  await hall.press(mod, message, 'Yes');
  await hall.schedule({ day: 'saturday' });
  block.release();
  const lost = discord.fault({ on: /DELETE .*scheduled-events/, when: 'after', reset: true });
  await hall.pass(MINUTE);
  expect([lost.hits, hall.eventTimes()]).toEqual([1, ['2030-01-12T20:00:00.000Z']]);
});

async function switchOff(hall, gamesOff) {
  const { message } = await hall.run(hall.mod, 'settings');
  await hall.press(hall.mod, message, 'Games');
  const gamesOn = hall.bot.hall.games.map(({ id }) => id).filter((id) => !gamesOff.includes(id));
  await hall.select(hall.mod, message, labelsOf(hall.discord.message(message))[0], gamesOn);
}

test('an invitation that Discord refused is posted once the permission is back and the settings allow it', async () => {
  const hall = await openSchedule();
  await hall.schedule();
  hall.discord.denyBot(hall.channel, ['SendMessages']);
  await hall.passTo('2030-01-10T20:00Z');
  await switchOff(hall, ['night']);
  hall.discord.denyBot(hall.channel, []);
  await hall.pass(5 * MINUTE);
  expect(hall.invitations()).toEqual([]);
  await switchOff(hall, []);
  await hall.pass(5 * MINUTE);
  expect(hall.invitations()).toHaveLength(1);
});

test('a weekly night that the bot is shut out of is no event, and is listed with the reason until it can post', async () => {
  const hall = await openSchedule();
  const elsewhere = hall.discord.addChannel(hall.guild);
  const isWarned = async () =>
    textOf((await hall.run(hall.mod, 'night list', {}, elsewhere)).message).includes('could not post');
  await hall.schedule({ weekly: true });
  hall.discord.denyBot(hall.channel, ['SendMessages']);
  for (const time of ['2030-01-10T20:00Z', '2030-01-11T19:50Z', '2030-01-13T12:00Z']) {
    await hall.passTo(time);
    expect([hall.eventTimes(), await isWarned()]).toEqual([[], true]);
  }
  hall.discord.denyBot(hall.channel, []);
  await hall.passTo('2030-01-17T20:00Z');
  expect([hall.eventTimes(), await isWarned()]).toEqual([['2030-01-18T20:00:00.000Z'], false]);
});

test.each(['its lobby is posted', '/night list is used there'])(
  'a weekly night that the bot was shut out of is an event again once %s',
  async (how) => {
    const hall = await openSchedule();
    await hall.schedule({ weekly: true });
    hall.discord.denyBot(hall.channel, ['SendMessages']);
    await hall.passTo('2030-01-10T20:00Z');
    await hall.passTo('2030-01-11T19:47Z');
    if (how !== 'its lobby is posted') await hall.passTo('2030-01-12T12:00Z');
    hall.discord.denyBot(hall.channel, []);
    if (how === 'its lobby is posted') await hall.passTo('2030-01-11T19:50Z');
    else await hall.run(hall.mod, 'night list');
    await hall.pass(12_000, 2000);
    expect(hall.eventTimes()).toContain('2030-01-18T20:00:00.000Z');
  },
);

test('an invitation whose answer was lost is not posted again after a refusal', async () => {
  const hall = await openSchedule();
  await hall.schedule();
  const lost = hall.discord.fault({ on: 'channelSend', when: 'after', fail: { status: 503 }, times: Infinity });
  await hall.passTo('2030-01-10T20:00Z');
  lost.release();
  hall.discord.denyBot(hall.channel, ['SendMessages']);
  await hall.pass(MINUTE, 10_000);
  hall.discord.denyBot(hall.channel, []);
  await hall.pass(3 * HOUR, HOUR);
  expect(hall.invitations()).toHaveLength(1);
});

test('an invitation that AutoMod blocks is not sent again', async () => {
  const hall = await openSchedule();
  await hall.schedule();
  const blocked = hall.discord.fault({ on: 'channelSend', fail: { status: 400, code: 200000 }, times: Infinity });
  await hall.passTo('2030-01-10T20:00Z');
  await hall.pass(3 * HOUR, HOUR);
  expect(blocked.hits).toBe(1);
});

test('an open lobby is listed, cannot be scheduled again, and can be found from its invitation', async () => {
  const hall = await openInvited();
  await hall.passTo('2030-01-09T19:52Z');
  expect(textOf((await hall.run(hall.ann, 'night list')).message)).toContain(
    `\`/night show\` in <#${hall.channel.id}>`,
  );
  expect(textOf(hall.invitations()[0])).toContain('/night show');
  expect(await hall.schedule({ day: 'today' })).toContain('already scheduled');
});

test.each([[['night']], [['one', 'two', 'three']]])(
  'with %j switched off, a night is refused, promises no ping and takes its event back',
  async (gamesOff) => {
    const hall = await openInvited();
    await switchOff(hall, gamesOff);
    expect(await hall.schedule()).toContain('switched off');
    expect(textOf((await hall.press(hall.bob, hall.invitations()[0], "I'm in")).message)).toContain('switched off');
    await hall.passTo('2030-01-09T19:50Z');
    expect([hall.eventTimes(), hall.lobby()]).toEqual([[], undefined]);
    await hall.passTo('2030-01-09T20:31Z');
    expect(hall.invitations().map(textOf)).toEqual([expect.stringContaining('skipped')]);
  },
);

test('a night opens and pings if its games are switched on again after its lobby was due', async () => {
  const hall = await openInvited();
  await hall.press(hall.bob, hall.invitations()[0], "I'm in");
  await switchOff(hall, ['night']);
  await hall.passTo('2030-01-09T19:55Z');
  expect(hall.lobby()).toBeUndefined();
  await switchOff(hall, []);
  await hall.pass(20_000, 2000);
  expect([labelsOf(hall.lobby()), hall.pinged]).toEqual([expect.arrayContaining(['Join']), [hall.bob.id]]);
});

test("a member's night finishes its round before it gives way, and the organiser who led it does not win it", async () => {
  const hall = await openSchedule();
  const { ann, mod } = hall;
  await hall.open([ann, mod], 3);
  await hall.playRound(mod, ann);
  await hall.toRound();
  await hall.schedule({ day: 'today', time: '12:10' });
  await hall.pass(2000);
  await hall.playRound(mod, ann);
  await hall.pass(10_000);
  expect(hall.state('night').openedBy).toBe('schedule');
  expect(hall.rows("SELECT game = 'night' isNight, count(*) count FROM results GROUP BY 1")).toEqual([
    { isNight: 0, count: 4 },
  ]);
});

test('a server can plan ten nights and no more', async () => {
  const hall = await openSchedule();
  for (let hour = 10; hour < 20; hour++) await hall.schedule({ time: `${hour}:00`, public: false });
  expect(await hall.schedule()).toContain('can have 10 scheduled nights');
  expect(hall.rows('SELECT id FROM scheduled_nights')).toHaveLength(10);
});

test('a night opens late and pings if the bot is kicked over its opening and soon invited back', async () => {
  const hall = await openInvited();
  await hall.press(hall.ann, hall.invitations()[0], "I'm in");
  await setRemoved(hall, true);
  await hall.passTo('2030-01-09T19:50Z');
  await setRemoved(hall, false);
  await hall.pass(20_000, 2000);
  expect([textOf(hall.lobby()).includes('Game night'), hall.pinged]).toEqual([true, [hall.ann.id]]);
});

test('an invitation that outlived its night while the bot was kicked closes at a press', async () => {
  const hall = await openInvited();
  const [invitation] = hall.invitations();
  await setRemoved(hall, true);
  for (const time of ['2030-01-09T19:50Z', '2030-01-09T20:31Z', '2030-01-11T12:00Z']) await hall.passTo(time);
  await setRemoved(hall, false);
  await hall.press(hall.ann, invitation, "I'm in");
  const closed = hall.discord.message(invitation);
  expect([textOf(closed), labelsOf(closed)]).toEqual([expect.stringContaining('over or cancelled'), []]);
});

test('an invitation whose id Discord never gave counts from its first press', async () => {
  const hall = await openSchedule();
  hall.discord.denyBot(hall.channel, ['ReadMessageHistory']);
  const lost = hall.discord.fault({ on: 'channelSend', when: 'after', reset: true, times: Infinity });
  await hall.schedule({ day: 'today' });
  await hall.pass(3 * MINUTE, 30_000);
  lost.release();
  await hall.pass(MINUTE, 30_000);
  await hall.press(hall.ann, hall.invitations()[0], "I'm in");
  await hall.pass(6000, 2000);
  expect(hall.invitations().map(textOf)).toEqual([expect.stringContaining('Signed up: **1**')]);
});

test('those who signed up are pinged once a lobby that Discord refused is shown', async () => {
  const hall = await openInvited();
  await hall.press(hall.ann, hall.invitations()[0], "I'm in");
  await hall.passTo('2030-01-09T19:49Z');
  hall.discord.denyBot(hall.channel, ['ViewChannel']);
  await hall.passTo('2030-01-09T19:50Z');
  hall.discord.denyBot(hall.channel, []);
  await hall.run(hall.mod, 'night show');
  await hall.pass(4000, 2000);
  expect(hall.pinged).toEqual([hall.ann.id]);
});

test('a rate limit while scheduling is not reported as a fault of the bot', async () => {
  const hall = await openSchedule();
  hall.discord.fault({ on: 'getGuild', rateLimit: { retryAfterMs: HOUR } });
  expect(await hall.schedule()).toContain('Discord did not take a request');
});
