import { expect, test } from 'vitest';
import { english } from '../../src/language/catalogues.ts';
import { DAY, openRitual, playDaily } from '../support/ritual.ts';
import { useBrowser } from './browser.ts';
import { expectInView, messageOn, openPhone } from './phone.ts';

const openTab = useBrowser();

test('on a phone, a moderator sets up the ritual by taps, and a full recap shows with its buttons', async () => {
  const hall = await openRitual({ at: '2030-01-13T12:00Z', channel: false, role: false });
  const { discord, mod, channel } = hall;
  const page = await openPhone(openTab, hall, mod);
  const { message } = await hall.run(mod, 'settings');
  const shown = messageOn(page, message);
  const tap = (name) => shown.getByRole('button', { name }).first().tap();
  const see = (what, line, name) => expectInView(page, hall, what, line, name, '.embed');
  async function pick(menu, name) {
    await tap(menu);
    await shown.getByRole('option', { name }).tap();
  }

  await tap('Daily ritual');
  await pick('Announcement channel', channel.name);
  await see(message, /Saved the channel/, 'ritual-channel');
  await pick("Champion's role (none", 'Moderator');
  await see(message, /has Manage Server/, 'ritual-refusal');
  discord.denyBot(discord.addChannel(hall.guild, { name: 'staff' }), ['ViewChannel']);
  await pick("Champion's role (none", 'Champion');
  await see(message, /cannot see every channel/, 'ritual-hidden-channel');
  await tap("Create a champion's role");
  await see(message, /Saved the role/, 'ritual-role');
  await shown.getByText(`@${english.ritual.ownRoleName()}`).waitFor();
  await tap('Time zone');
  await pick('Part of the world', 'The Americas');
  await pick('The time there now', '6:00');
  await shown.getByRole('button', { name: /to Winnipeg|^City/ }).waitFor();
  await see(message, /3 of 3/, 'ritual-cities');
  await pick(/to Winnipeg|^City/, 'Mexico City');
  await see(message, /Mexico City\. Today ends in 18 hours/, 'ritual-settings');

  for (let nth = 0; nth < 10; nth++) {
    await playDaily(hall, discord.addMember(hall.guild, { name: `${nth} ${'W'.repeat(30)}` }), 1 + (nth % 3));
  }
  await hall.pass(DAY);
  await hall.pass(4000, 1000);
  const [podium, recap] = discord.messages(channel);
  await see(recap, /Daily hunt, 13 January/, 'ritual-recap');
  await messageOn(page, podium).scrollIntoViewIfNeeded();
  await see(podium, /The week of 7 January/, 'ritual-podium');
  expect(discord.messages(channel)).toHaveLength(2);
});
