import { expect, test } from 'vitest';
import { openNightHall } from '../games/night/in-discord.ts';
import { useBrowser } from './browser.ts';
import { expectInView, expectYesClearOf, messageOn, openPhone } from './phone.ts';

const openTab = useBrowser();

test('a night of 25 long names fits a phone: the lobby, the leaders with the next rules, and the podium', async () => {
  const hall = await openNightHall();
  const people = Array.from({ length: 25 }, (_, n) =>
    hall.discord.addMember(hall.guild, { name: `${n + 1} Maximiliana Wolkenstein` }),
  );
  const [host, ...guests] = people;
  const page = await openPhone(openTab, hall, host);
  const expectToFit = (name, line, picture = '.action-row') =>
    expectInView(page, hall, hall.nightBoard(), line, `night-${name}`, picture);
  const shuffled = (step) => people.map((_, n) => people[(n * step + step) % people.length]);

  await hall.run(host, 'night start');
  for (const guest of guests) await hall.press(guest, hall.nightBoard(), 'Join');
  await expectToFit('lobby', /3 rounds/);
  await hall.press(host, hall.nightBoard(), 'Start');
  await hall.playRound(...shuffled(1));
  await hall.playRound(...shuffled(7));
  await expectToFit('standings', /\d+ Maximiliana/);
  await expectYesClearOf(page, messageOn(page, hall.nightBoard()).getByRole('button', { name: 'Leave' }));
  await page.getByRole('button', { name: 'No, play on' }).tap();
  await expect.poll(() => page.locator('.message.private').count()).toBe(0);
  await hall.playRound(...shuffled(3));
  await expectToFit('podium', /wins the night/, 'img.picture');
});
