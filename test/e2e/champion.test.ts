import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failuresIn } from '../support/faults.ts';
import { labelsOf, textOf } from '../support/messages.ts';
import { choose, DAY, holdersOf, openRitual, playDaily, ROLE_MENU, restartAt, ritualPage } from '../support/ritual.ts';

const open = (options) => openRitual({ channel: false, ...options });
const frontPage = async (hall) => textOf((await hall.run(hall.mod, 'settings')).message);
const roleRequests = (hall) => hall.discord.requests.filter(({ route }) => /Role$/.test(route));

/** These people win equally, and a week goes by. */
async function weekOf(hall, ...winners) {
  for (const user of winners) await playDaily(hall, user);
  await hall.pass(7 * DAY);
  await hall.pass(2000);
  return holdersOf(hall);
}

test('the role moves to the winner, is shared by a tie, stays after an empty week, and follows the setting', async () => {
  const hall = await open({ channel: true });
  const { ann, bob, cat, discord, guild } = hall;
  expect(await weekOf(hall, ann)).toEqual(['Ann']);
  expect(await weekOf(hall, bob, cat)).toEqual(['Bob', 'Cat']);
  expect(textOf(hall.board(hall.news))).toMatch(/🥇 Bob .*🥇 Cat .*The title is shared/s);
  expect(await weekOf(hall)).toEqual(['Bob', 'Cat']);

  const other = discord.addRole(guild, { name: 'Laurels' });
  await choose(hall, ROLE_MENU, [other]);
  expect([holdersOf(hall), holdersOf(hall, other)]).toEqual([[], ['Bob', 'Cat']]);
  await hall.pass(2000);
  expect(await choose(hall, ROLE_MENU, [])).toContain("**Champion's role:** off");
  await weekOf(hall, ann);
  expect([holdersOf(hall), holdersOf(hall, other), hall.rows('SELECT * FROM champions')]).toEqual([[], [], []]);
});

test('a role that has a power, or that the bot or the chooser could not give, is refused with the reason', async () => {
  const hall = await open({ role: false });
  const { discord, guild, ann, bob } = hall;
  const role = (more) => discord.addRole(guild, { name: 'Role', ...more });
  const refusal = async (picks, user) => (await choose(hall, ROLE_MENU, picks, user)).split('\n')[1];
  const local = role();
  discord.allowRole(hall.news, local, ['ManageMessages']);
  discord.giveRole(guild, ann, role({ position: 15, permissions: ['ManageGuild'] }));
  discord.giveRole(guild, bob, role({ position: 3, permissions: ['ManageGuild', 'ManageRoles'] }));

  expect(await refusal([role({ permissions: ['KickMembers'] })])).toMatch(/^❌ .* has Kick Members\./);
  expect(await refusal([role({ permissions: ['Administrator'] })])).toContain('has Administrator');
  expect(await refusal([local])).toContain(`has Manage Messages in <#${hall.news.id}>`);
  expect(await refusal([guild])).toContain('Everyone has that role');
  expect(await refusal([role({ managed: true })])).toContain('belongs to a bot');
  expect(await refusal([role({ position: 11 })])).toContain('my own role must be above it');
  expect(await refusal([hall.role], ann)).toContain('You need Manage Roles');
  expect(await refusal([role({ position: 5 })], bob)).toContain('below your own highest');
  discord.allowBot(guild, []);
  expect(await refusal([hall.role])).toContain('my own role needs Manage Roles');
  expect([await weekOf(hall, ann), roleRequests(hall)]).toEqual([[], []]);

  discord.allowBot(guild, ['ManageRoles']);
  expect(await refusal([hall.role], bob)).toBe('✅ Saved the role.');
  expect(await refusal([], ann)).toContain('You need Manage Roles');
  discord.changeRole(guild, hall.role, { position: 5 });
  expect(await refusal([], bob)).toContain('below your own highest');
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test.each([
  ['in the server', (hall) => hall.discord.changeRole(hall.guild, hall.role, { permissions: ['BanMembers'] })],
  ['in a channel', (hall) => hall.discord.allowRole(hall.news, hall.role, ['ManageThreads'])],
  [
    'while the bot is down',
    async (hall) => {
      await hall.stop();
      hall.discord.changeRole(hall.guild, hall.role, { permissions: ['ModerateMembers'] });
      await hall.start();
    },
  ],
])('a role that gains a power %s is taken back, and given to nobody else', async (_where, empower) => {
  const hall = await open();
  await weekOf(hall, hall.ann);
  await empower(hall);
  expect(await frontPage(hall)).toMatch(/⚠️ .* has gained a moderating power/);
  expect([holdersOf(hall), await weekOf(hall, hall.bob)]).toEqual([[], []]);
});

test('a lost permission is shown and not retried, and Check again puts the role right', async () => {
  const hall = await open();
  await weekOf(hall, hall.ann);
  hall.discord.allowBot(hall.guild, []);
  await weekOf(hall, hall.bob);
  expect(await weekOf(hall, hall.cat)).toEqual(['Ann']);
  expect(failuresIn(hall)).toHaveLength(1);
  expect(await frontPage(hall)).toMatch(new RegExp(`needs Manage Roles.*\n⚠️ .* back from <@${hall.ann.id}>`));
  expect(await choose(hall, 'Check again')).toContain('❌');
  hall.discord.allowBot(hall.guild, ['ManageRoles']);
  expect(await choose(hall, 'Check again')).not.toContain('⚠️');
  expect(holdersOf(hall)).toEqual(['Cat']);
});

test('the crown passes over a winner who has left the server', async () => {
  const hall = await open({ channel: true });
  const dan = hall.discord.addMember(hall.guild, { name: 'Dan' });
  await playDaily(hall, dan);
  await hall.pass(DAY);
  for (const user of [dan, hall.ann]) await playDaily(hall, user);
  hall.discord.removeMember(hall.guild, dan);
  await hall.pass(6 * DAY, DAY);
  await hall.pass(4000, 2000);
  expect(holdersOf(hall)).toEqual(['Ann']);
  expect(hall.discord.messages(hall.news).map(textOf).join()).toMatch(/🥇 Dan .*The crown passes to \*\*Ann\*\*/s);
});

test('a champion who left, and a deleted role, are shown and not retried', async () => {
  const hall = await open();
  const { discord, guild } = hall;
  const dan = discord.addMember(guild, { name: 'Dan' });
  await playDaily(hall, dan);
  discord.removeMember(guild, dan);
  await hall.pass(7 * DAY, DAY);
  expect(await frontPage(hall)).toContain(`⚠️ The champion <@${dan.id}> has left`);
  expect(await weekOf(hall, hall.ann)).toEqual(['Ann']);
  expect(await frontPage(hall)).not.toContain('has left');

  discord.deleteRole(guild, hall.role);
  expect(await frontPage(hall)).toContain("⚠️ The champion's role was deleted.");
  await weekOf(hall, hall.bob);
  expect(roleRequests(hall).map(({ status }) => status)).toEqual([404, 204]);
});

test.each([true, false])(
  'a champion who deletes their data is forgotten (the role can be taken: %s)',
  async (canTake) => {
    const hall = await open({ channel: true });
    const { ann } = hall;
    await hall.press(ann, (await hall.run(ann, 'remind')).message, 'Remind me');
    await weekOf(hall, ann);
    if (!canTake) hall.discord.allowBot(hall.guild, []);
    const { message } = await hall.run(ann, 'privacy');
    await hall.press(ann, (await hall.press(ann, message, 'Delete my data')).message, 'Yes');
    await hall.pass(2000);
    expect(holdersOf(hall)).toEqual(canTake ? [] : ['Ann']);
    for (const ending of ['', '-wal']) expect(readFileSync(hall.databasePath + ending).includes(ann.id)).toBe(false);
  },
);

const CREATE = "Create a champion's role";
const ownRoles = ({ discord, guild }) => discord.roles(guild).filter(({ name }) => name === 'Goldhall Champion');

function addStaffChannel({ discord, guild, role }) {
  const staff = discord.addChannel(guild, { name: 'staff' });
  discord.denyBot(staff, ['ViewChannel']);
  discord.allowRole(staff, role, ['ManageMessages']);
  return staff;
}

test('beside a channel that it cannot see, the bot accepts no role but the one that it makes', async () => {
  const hall = await open({ role: false });
  const staff = addStaffChannel(hall);
  const labels = labelsOf(await ritualPage(hall));
  expect(labels.indexOf(CREATE)).toBe(labels.indexOf(ROLE_MENU) - 1);
  expect(await choose(hall, ROLE_MENU, [hall.role])).toMatch(/❌ I cannot see every channel.*create a role/);
  expect(await choose(hall, CREATE)).toContain('✅ Saved the role.');
  await hall.stop();
  await hall.start();
  await weekOf(hall, hall.ann);
  expect([holdersOf(hall), ownRoles(hall).map((role) => holdersOf(hall, role))]).toEqual([[], [['Ann']]]);
  expect(hall.discord.requests.find(({ route }) => route === 'createRole').body.permissions).toBe('0');
  expect(labelsOf(await ritualPage(hall))).not.toContain(CREATE);

  hall.discord.denyBot(staff, []);
  expect(await choose(hall, ROLE_MENU, [hall.role])).toContain(`has Manage Messages in <#${staff.id}>`);
  hall.discord.denyBot(staff, ['ViewChannel']);
  hall.discord.deleteChannel(staff);
  expect(await choose(hall, ROLE_MENU, [hall.role])).toContain('✅');
});

test.each([true, false])(
  'a role that can no longer be checked is taken back (the bot running: %s)',
  async (isRunning) => {
    const hall = await open();
    await weekOf(hall, hall.ann);
    if (!isRunning) await hall.stop();
    addStaffChannel(hall);
    if (!isRunning) await hall.start();
    expect(await frontPage(hall)).toContain('⚠️ I cannot see every channel');
    expect([holdersOf(hall), await weekOf(hall, hall.bob)]).toEqual([[], []]);
    expect(await choose(hall, CREATE)).not.toContain('⚠️');
    expect(holdersOf(hall, ownRoles(hall)[0])).toEqual(['Bob']);
  },
);

test('a role is not judged before the gateway has described its server', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  hall.discord.startOutage(hall.guild);
  await hall.stop();
  await hall.start();
  expect(await weekOf(hall)).toEqual([]);
  hall.discord.restoreGuild(hall.guild);
  await hall.run(hall.ann, 'help');
  await hall.pass(30_000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('the bot makes one role however often it is asked, and another only if that is gone or has a power', async () => {
  const hall = await open({ role: false });
  const { discord, guild, mod } = hall;
  const page = await ritualPage(hall);
  await Promise.all([1, 2].map(() => discord.press(mod, page, CREATE, { stale: true })));
  await hall.pass(2000);
  await choose(hall, ROLE_MENU, []);
  await choose(hall, CREATE);
  expect(ownRoles(hall)).toHaveLength(1);
  discord.changeRole(guild, ownRoles(hall)[0], { permissions: ['KickMembers'] });
  expect(await choose(hall, CREATE)).not.toContain('⚠️');
  for (const role of ownRoles(hall)) discord.deleteRole(guild, role);
  await choose(hall, CREATE);
  expect(discord.requests.filter(({ route }) => route === 'createRole')).toHaveLength(3);
});

test('making a role is refused with the reason', async () => {
  const hall = await open({ role: false });
  const { discord, guild, ann } = hall;
  discord.giveRole(guild, ann, discord.addRole(guild, { name: 'Admin', position: 15, permissions: ['ManageGuild'] }));
  expect(await choose(hall, CREATE, undefined, ann)).toContain('❌ You need Manage Roles');
  discord.allowBot(guild, []);
  expect(await choose(hall, CREATE)).toContain('❌ To create a role, my own role needs Manage Roles');
  discord.allowBot(guild, ['ManageRoles']);
  while (discord.roles(guild).length < 250) discord.addRole(guild, { name: 'Filler' });
  expect(await choose(hall, CREATE)).toContain('at most 250');
  expect(ownRoles(hall)).toEqual([]);
});

test('after weeks of downtime the role goes to whoever won last', async () => {
  const hall = await open();
  expect(await weekOf(hall, hall.ann)).toEqual(['Ann']);
  await playDaily(hall, hall.bob);
  await restartAt(hall, '2030-02-12T09:00Z');
  await hall.pass(2000);
  expect(holdersOf(hall)).toEqual(['Bob']);
});

test('a warning that a moderator cannot clear leaves the hour to be chosen', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  hall.discord.removeMember(hall.guild, hall.ann);
  await hall.pass(7 * DAY);
  await hall.pass(2000);
  expect(labelsOf(await ritualPage(hall))).toEqual(expect.arrayContaining(['Check again', 'Hour']));
});

test('a role that is owed in an unavailable server waits without a request, and is given once it is back', async () => {
  const hall = await open();
  await playDaily(hall, hall.ann);
  hall.discord.startOutage(hall.guild);
  await restartAt(hall, '2030-01-14T09:00Z');
  const before = hall.discord.requests.length;
  await hall.pass(120_000, 30_000);
  expect(hall.discord.requests.slice(before)).toEqual([]);
  hall.discord.restoreGuild(hall.guild);
  await hall.pass(60_000, 30_000);
  expect(holdersOf(hall)).toEqual(['Ann']);
});

test('Check again does not report success while a role that was switched off cannot be taken back', async () => {
  const hall = await open();
  await weekOf(hall, hall.ann);
  hall.discord.allowBot(hall.guild, []);
  await choose(hall, ROLE_MENU, []);
  await hall.pass(2000);
  expect(await choose(hall, 'Check again')).toMatch(new RegExp(`❌ .* back from <@${hall.ann.id}>`));
});

test('the crown does not pass to someone who shared first place with a leaver', async () => {
  const hall = await open({ channel: true });
  const dan = hall.discord.addMember(hall.guild, { name: 'Dan' });
  for (const user of [dan, hall.ann, hall.bob]) await playDaily(hall, user);
  hall.discord.removeMember(hall.guild, dan);
  await hall.pass(7 * DAY, DAY);
  await hall.pass(4000, 2000);
  expect(holdersOf(hall)).toEqual(['Ann', 'Bob']);
  expect(hall.discord.messages(hall.news).map(textOf).join()).toContain('The title is shared');
});

test('after a quiet week, Check again gives the role to the newest winner and not to one who was owed it', async () => {
  const hall = await open();
  hall.discord.allowBot(hall.guild, []);
  for (const winners of [[hall.ann], [hall.bob], []]) await weekOf(hall, ...winners);
  hall.discord.allowBot(hall.guild, ['ManageRoles']);
  await choose(hall, 'Check again');
  expect(holdersOf(hall)).toEqual(['Bob']);
});

test('after a quiet week, a role that replaces a deleted one goes to the champion', async () => {
  const hall = await open();
  for (const winners of [[hall.ann], []]) await weekOf(hall, ...winners);
  hall.discord.deleteRole(hall.guild, hall.role);
  expect(await frontPage(hall)).toContain('was deleted');
  const other = hall.discord.addRole(hall.guild, { name: 'Laurels' });
  await choose(hall, ROLE_MENU, [other]);
  expect(holdersOf(hall, other)).toEqual(['Ann']);
});
