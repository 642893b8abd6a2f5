import { expect, test } from 'vitest';
import { changeSetting, playStep, playToEnd, seatAndStart, tableIn } from '../games/chutes/in-discord.ts';
import { openHall } from '../support/hall.ts';
import { useBrowser } from './browser.ts';
import { dismiss, drumOn, expectInView, expectYesClearOf, messageOn, noticeShown, openPhone } from './phone.ts';

const openTab = useBrowser();

const cases = ['pictures', 'text'].flatMap((boards) => [
  { boards, board: 'classic', moves: 'manual' },
  { boards, board: 'quick', moves: 'auto' },
]);

test.each(cases)('a full $board table of $moves moves fits a phone as $boards, with a notice too', async (options) => {
  const { boards, board, moves } = options;
  const hall = await openHall();
  if (boards === 'text') await changeSetting(hall, 'Use text boards');
  const people = [1, 2, 3, 4, 5, 6].map((n) =>
    hall.discord.addMember(hall.guild, { name: `Maximiliana Wolkenstein ${n}` }),
  );
  const watcher = hall.cat;
  const page = await openPhone(openTab, hall, watcher);
  async function expectToFit(stage, line, getNotice) {
    await hall.pass(2000);
    const name = `chutes-${board}-${boards}-${stage}`;
    await expectInView(page, hall, hall.board(), line, name);
    const notice = await noticeShown(page, await getNotice());
    await expectInView(page, hall, hall.board(), line, `${name}-notice`);
    await dismiss(page, notice);
  }
  const pressing = (label) => () => hall.press(watcher, hall.board(), label);

  await hall.run(people[0], 'chutes start', { board, moves });
  for (const guest of people.slice(1)) await hall.press(guest, hall.board(), 'Join');
  await expectToFit('lobby', /presses Start/, pressing('Start'));
  await hall.press(people[0], hall.board(), 'Start');
  await expectToFit('start', /Maximiliana \S+, your spin/, pressing('Spin'));
  while (tableIn(hall).round < 4) await playStep(hall);
  await expectToFit('middle', /Maximiliana \S+, your spin/, pressing('Spin'));
  if (moves === 'manual') {
    await playStep(hall);
    await playStep(hall);
    const square = hall.board().components[0].components[0].label;
    await expectToFit('placing', /Maximiliana \S+, count/, pressing(square));
  }
  await playToEnd(hall);
  await hall.pass(2000);
  await expectInView(page, hall, hall.board(), /Maximiliana Wolkenstein \d wins/, `chutes-${board}-${boards}-end`);
});

test.each(['auto', 'manual'])('with %s moves, drumming on Spin or on Leave forfeits nothing', async (moves) => {
  const hall = await openHall();
  await seatAndStart(hall, [hall.ann, hall.bob], { moves });
  const page = await openPhone(openTab, hall, hall.ann);
  const button = (name) => messageOn(page, hall.board()).getByRole('button', { name, exact: true });
  const spin = await button('Spin').boundingBox();
  await expectYesClearOf(page, button('Leave'));
  const yes = await page.getByRole('button', { name: 'Yes' }).boundingBox();
  expect(yes.y + yes.height).toBeLessThan(spin.y);
  await page.getByRole('button', { name: 'No, play on' }).tap();
  await expect.poll(() => page.locator('.message.private').count()).toBe(0);
  await drumOn(page, hall, button('Leave'), 4);
  await drumOn(page, hall, button('Spin'), 6);
  expect(tableIn(hall).seats.map(({ moves, hasLeft }) => [moves, hasLeft])).toEqual([
    [1, false],
    [0, false],
  ]);
});
