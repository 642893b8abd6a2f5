import { expect, test } from 'vitest';
import { distanceBetween } from '../../src/games/gold/rules/building.ts';
import { changeSetting } from '../games/chutes/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { guess, guessByForm, miss, playHunt } from '../support/hunts.ts';
import { offersOf } from '../support/messages.ts';
import { photograph, screens, useBrowser } from './browser.ts';
import { dismiss, drumOn, expectInView, expectYesClearOf, messageOn, noticeShown, openPhone } from './phone.ts';

const openTab = useBrowser();

const KINDS = {
  solo: { gameId: 'gold', command: 'gold start', isWon: true },
  team: { gameId: 'gold', command: 'gold start', options: { team: true }, isWon: false },
  daily: { gameId: 'daily', command: 'gold daily', isWon: true },
};
const cases = ['pictures', 'text'].flatMap((boards) => Object.keys(KINDS).map((kind) => ({ kind, boards })));

test.each(cases)('a $kind hunt fits a phone as $boards, with a notice too', async ({ kind, boards }) => {
  const { gameId, command, options, isWon } = KINDS[kind];
  const hall = await openHall();
  if (boards === 'text') await changeSetting(hall, 'Use text boards');
  const user = hall.discord.addMember(hall.guild, { name: 'Maximiliana Wolkenstein-Hohenau' });
  const page = await openPhone(openTab, hall, user);
  const { message: board } = await hall.run(user, command, options);
  const hunt = () => hall.state(gameId);
  async function expectToFit(stage, line, room) {
    const name = `hunt-${kind}-${boards}-${stage}`;
    await expectInView(page, hall, board, line, name);
    // The answer to a slash command is the tallest kind of notice.
    const notice = await noticeShown(page, await guess(hall, user, room));
    await expectInView(page, hall, board, line, `${name}-notice`);
    await dismiss(page, notice);
  }

  await expectToFit('start', /Tap any of the four/, [500, 0, 0]);
  for (let nth = 1; nth <= 5; nth++) {
    const away = (label) => distanceBetween(label.split(' ').slice(1).map(Number), hunt().gold);
    await hall.press(user, board, offersOf(hall.discord.message(board)).sort((a, b) => away(b) - away(a))[0]);
  }
  await expectToFit('middle', /rooms? away/, hunt().guesses[0].room);
  if (isWon) await guessByForm(hall, user, board, hunt().gold);
  for (let nth = 1; !hunt().ending; nth++) await guessByForm(hall, user, board, miss(hunt(), nth));
  await expectInView(page, hall, board, isWon ? /Congratulations/ : /POOF/, `hunt-${kind}-${boards}-end`);
});

test('a lost private hunt fits a phone with Share, and drumming on Share posts once', async () => {
  const hall = await openHall();
  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { privateSolo: true });
  const user = hall.discord.addMember(hall.guild, { name: 'Maximiliana Wolkenstein-Hohenau' });
  const board = await playHunt(hall, user, { findAt: Infinity });
  const page = await openPhone(openTab, hall, user);
  await expectInView(page, hall, board, /POOF/, 'hunt-private-lost');
  await drumOn(page, hall, messageOn(page, board).getByRole('button', { name: 'Share' }), 2);
  await photograph(page, 'hunt-private-shared');
  expect([hall.discord.messages(hall.channel).length, hall.rows('SELECT id FROM sessions').length]).toEqual([1, 1]);
});

test("yesterday's daily hunt fits a narrow phone, and drumming on Skip gives up nothing", async () => {
  const hall = await openHall({ at: '2030-01-09T23:59:00Z' });
  await hall.run(hall.ann, 'gold daily');
  for (let nth = 1; nth <= 5; nth++) await guess(hall, hall.ann, miss(hall.state('daily'), nth));
  await hall.pass(120_000);
  const { message: board } = await hall.run(hall.ann, 'gold daily');
  const page = await openPhone(openTab, hall, hall.ann, { screen: screens.narrowPhone });
  await expectInView(page, hall, board, /150 seconds left/, 'hunt-yesterday');
  const skip = messageOn(page, board).getByRole('button', { name: 'Skip' });
  await expectYesClearOf(page, skip);
  await page.getByRole('button', { name: 'No, play on' }).tap();
  await expect.poll(() => page.locator('.message.private').count()).toBe(1);
  await drumOn(page, hall, skip, 4);
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'running' }]);
});

test('drumming on an offer past the end of a hunt starts nothing, and leaves the result in view', async () => {
  const hall = await openHall();
  const { message: board } = await hall.run(hall.ann, 'gold start', { difficulty: 'easy' });
  const page = await openPhone(openTab, hall, hall.ann);
  await drumOn(page, hall, messageOn(page, board).getByRole('button', { name: /^A / }), 24);
  await expectInView(page, hall, board, /Congratulations|POOF/, 'hunt-drummed');
  expect(hall.rows('SELECT status FROM sessions')).toEqual([{ status: 'finished' }]);
});
