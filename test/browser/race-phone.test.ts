import { test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss } from '../support/hunts.ts';
import { useBrowser } from './browser.ts';
import { dismiss, expectInView, noticeShown, openPhone } from './phone.ts';

const openTab = useBrowser();

test('a race of 25 long names fits a phone, on the shared board and a private one', async () => {
  const hall = await openHall();
  const [user, ...others] = Array.from({ length: 25 }, (_, index) =>
    hall.discord.addMember(hall.guild, { name: `Maximiliana Wolkenstein-Hohen ${index}` }),
  );
  const page = await openPhone(openTab, hall, user);
  const { message: board } = await hall.run(user, 'gold race');
  for (const other of others) await hall.press(other, board, 'Join');
  await expectInView(page, hall, board, /Others can Join/, 'race-lobby', '.action-row');
  await hall.press(user, board, 'Start');
  const race = hall.state('race');
  for (const [index, other] of others.entries()) {
    await guess(hall, other, miss(race, 37 * index));
    if (index % 3 === 0) await guess(hall, other, race.gold);
    await hall.pass(500);
  }
  await hall.pass(3000);
  await expectInView(page, hall, board, /seconds left/, 'race-shared');

  const own = await noticeShown(page, await hall.press(user, board, 'Open my board'));
  for (let nth = 1; nth <= 5; nth++) await guessByForm(hall, user, own, miss(race, 41 * nth));
  await expectInView(page, hall, own, /leads/, 'race-own');
  const notice = await noticeShown(page, await guess(hall, user, [99, 0, 0]));
  await expectInView(page, hall, own, /rooms? away/, 'race-own-notice');
  await dismiss(page, notice);
  await guessByForm(hall, user, own, race.gold);
  await expectInView(page, hall, own, /You found it/, 'race-found');

  await hall.pass(90_000, 30_000);
  await expectInView(page, hall, own, /wins/, 'race-own-finish');
  await dismiss(page, own);
  await expectInView(page, hall, board, /wins/, 'race-finish');
});
