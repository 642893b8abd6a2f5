import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { failuresIn } from '../support/faults.ts';
import { textOf } from '../support/messages.ts';
import { choose, DAY, holdersOf, openRitual, playDaily, ROLE_MENU } from '../support/ritual.ts';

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

test('a champion who left, and a deleted role, are shown and not retried', async () => {
  const hall = await open();
  const { discord, guild } = hall;
  const dan = discord.addMember(guild, { name: 'Dan' });
  await playDaily(hall, dan);
  discord.removeMember(guild, dan);
  await hall.pass(7 * DAY, DAY);
  expect(await frontPage(hall)).toContain(`⚠️ The champion <@${dan.id}> has left`);
  expect(await weekOf(hall, hall.ann)).toEqual(['Ann']);
  expect(await frontPage(hall)).not.toContain('⚠️');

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
