import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot, row } from './bare-bot.ts';

test("a bot gives and takes only with Manage Roles, below its own highest role, and gets Discord's codes otherwise", async () => {
  const { discord, guild, client, ann } = await bareBot();
  const role = (more) => discord.addRole(guild, { name: 'Role', ...more });
  const low = role();
  const ask = (method, { id }, userId = ann.id) =>
    client.rest[method](Routes.guildMemberRole(guild.id, userId, id)).then(
      () => 'done',
      ({ code }) => code,
    );

  expect(await ask('put', low)).toBe(50013);
  discord.allowBot(guild, ['ManageRoles']);
  expect([await ask('put', low), await ask('put', low), discord.rolesOf(guild, ann)]).toEqual(['done', 'done', [low]]);
  expect(await ask('put', role({ position: 11 }))).toBe(50013);
  expect(await ask('put', role({ managed: true }))).toBe(50013);
  expect(await ask('put', low, '1000000000000000099')).toBe(10007);
  expect([await ask('delete', low), await ask('delete', low), discord.rolesOf(guild, ann)]).toEqual([
    'done',
    'done',
    [],
  ]);
  discord.deleteRole(guild, low);
  expect(await ask('put', low)).toBe(10011);
  discord.removeBot(guild);
  expect(await ask('put', low)).toBe(10004);
});

test("a role menu's choice arrives resolved, and a member's roles add to their permissions", async () => {
  const { discord, guild, ann, post, receive } = await bareBot();
  const role = discord.addRole(guild, { name: 'Bouncer', permissions: ['KickMembers'] });
  discord.giveRole(guild, ann, role);
  const { message } = await post({ content: 'Which?', components: [row({ type: 6, custom_id: 'role' })] });
  await expect(discord.select(ann, message, 'role', [ann])).rejects.toThrow('not among those on offer');
  const { interaction } = await receive(discord.select(ann, message, 'role', [role]));
  await interaction.deferUpdate();
  expect(interaction.roles.map(({ name }) => name)).toEqual(['Bouncer']);
  expect(interaction.memberPermissions.has('KickMembers')).toBe(true);
});
