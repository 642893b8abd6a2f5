import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { goldhall } from '../support/process.ts';

/** Nothing is wrong with it. */
async function openSoundHall(standIn = {}) {
  const options = { at: new Date().toISOString(), env: { BACKUP_DAYS: '' } };
  const hall = await openHall({ ...options, standIn: { privacyPolicyUrl: 'https://example.org/privacy', ...standIn } });
  await hall.bot.settle();
  return hall;
}

async function warningsOf(hall, settings) {
  const { code, output } = await goldhall(['doctor'], { cwd: hall.folder, env: { ...hall.settings, ...settings } })
    .exited;
  expect(code).toBe(0);
  return output.split('\n').filter((line) => line.startsWith('warn'));
}

test('`doctor` explains the install settings where the Add App link lacks the bot, and minds no Entry Point', async () => {
  const hall = await openSoundHall({ installScopes: ['applications.commands'] });
  hall.discord.enableActivities();
  expect(await warningsOf(hall)).toEqual([expect.stringMatching(/Add App link.*Installation page.*scope `bot`/)]);
});

test('`doctor` names the list that a change of DISCORD_GUILD_ID has left behind, and clears nothing', async () => {
  const hall = await openHall();
  const { id } = hall.guild;
  expect(await warningsOf(hall, { DISCORD_GUILD_ID: id })).toContainEqual(expect.stringContaining('for every server'));
  await hall.stop();
  hall.settings.DISCORD_GUILD_ID = id;
  await hall.start();
  expect(await warningsOf(hall, { DISCORD_GUILD_ID: '' })).toContainEqual(
    expect.stringContaining(`in the server ${id}`),
  );
  expect(hall.discord.commands(id)).not.toEqual([]);
});

test.each([
  [
    'no privacy policy',
    ({ discord }) => Object.assign(discord.settings, { privacyPolicyUrl: null }),
    /no privacy policy/,
  ],
  ['a wrong clock', (hall) => hall.pass(3 * 3_600_000), /clock is 3 hours behind Discord's/],
  [
    'a near miss in .env',
    ({ folder }) => writeFileSync(join(folder, '.env'), '\nBACKUPS_DAYS=7'),
    /Line 2 .*BACKUP_DAYS\?/,
  ],
  [
    'DISCORD_GUILD_ID beside other servers',
    ({ discord, settings }) => Object.assign(settings, { DISCORD_GUILD_ID: discord.addGuild().id }),
    /DISCORD_GUILD_ID is ignored/,
  ],
])('`doctor` warns of %s, and of nothing else', async (_what, spoil, words) => {
  const hall = await openSoundHall();
  await spoil(hall);
  expect(await warningsOf(hall)).toEqual([expect.stringMatching(words)]);
});
