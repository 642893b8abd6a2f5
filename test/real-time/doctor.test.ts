import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { goldhall } from '../support/process.ts';

async function warningsOf(hall, settings) {
  const { code, output } = await goldhall(['doctor'], { env: { ...hall.settings, ...settings } }).exited;
  expect(code).toBe(0);
  return output.split('\n').filter((line) => line.startsWith('warn'));
}

test('`doctor` explains the install settings where the Add App link lacks the bot, and minds no Entry Point', async () => {
  const hall = await openHall({ standIn: { installScopes: ['applications.commands'] } });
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
