import { expect, test } from 'vitest';
import { dungeon } from '../../src/games/dungeon/game.ts';
import { inside } from '../../src/games/dungeon/rules/queries.ts';
import { changeSetting } from '../games/chutes/in-discord.ts';
import { beginRaid, crowd, raiderIn, raidIn } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { photograph, screens, useBrowser } from './browser.ts';
import { dismiss, drumOn, expectInView, expectYesClearOf, messageOn, noticeShown, openPhone } from './phone.ts';

const openTab = useBrowser();
const buttonOn = (page, message, name) => messageOn(page, message).getByRole('button', { name, exact: true });

/** Playing 25 people to the end would take minutes. Here a first press finds a coin, and a pickup leads out. */
function act(raid, player, action, context) {
  const raider = inside(raid).find((each) => each.player.id === player.id);
  if (raider && 'to' in action && raider.moves === 0) raider.gold++;
  if (action.do === 'pickup') {
    for (const each of raid.options.mode === 'team' ? inside(raid) : [raider]) {
      Object.assign(each, { gold: raid.target, at: raid.tiles.indexOf('E'), restedAt: 0 });
    }
  }
  return dungeon.act(raid, player, action, context);
}

const tables = [
  { name: 'race', people: 25, options: { size: 'large' }, goal: /First to an exit/ },
  { name: 'team', people: 25, options: { mode: 'team' }, goal: /Gold to open|exits are open/ },
  { name: 'classic', people: 10, options: { size: 'small', classic: true }, goal: /First to an exit/ },
];
const cases = ['pictures', 'text'].flatMap((boards) => tables.map((table) => ({ ...table, boards })));

test.each(cases)('a $name raid of $people fits a phone as $boards, with a notice too', async (table) => {
  const { boards, options, goal } = table;
  const hall = await openHall({ games: [{ ...dungeon, act }] });
  if (boards === 'text') await changeSetting(hall, 'Use text boards');
  const people = crowd(hall, table.people, (number) => `Maximiliana Wolkenstein-Ober ${number}`.padEnd(32, 'W'));
  const [viewer] = people;
  const page = await openPhone(openTab, hall, viewer);
  const { message: lobby } = await hall.run(viewer, 'dungeon start', options);
  async function expectToFit(stage, message, line, picture) {
    await hall.pass(1500);
    const name = `dungeon-${table.name}-${boards}-${stage}`;
    // Two lines, as long as any notice that a press brings. What fits above it fits without it.
    const notice = await noticeShown(
      page,
      await hall.press(viewer, hall.board(), 'no such button', { unchecked: true }),
    );
    await expectInView(page, hall, message, line, name, picture);
    await dismiss(page, notice);
  }

  for (const guest of people.slice(1)) await hall.press(guest, lobby, 'Join');
  await expectToFit('lobby', lobby, /presses Start/);
  await hall.press(viewer, lobby, 'Start');
  await expectToFit('start', lobby, goal);
  for (const arrow of ['⬇️', '➡️']) {
    await Promise.all(people.map((user) => hall.discord.press(user, lobby, arrow)));
    await hall.pass(14_000, 7000);
  }
  await Promise.all(people.map((user) => hall.discord.press(user, lobby, '⬆️')));
  expect(options.classic || raidIn(hall).monster.preyId).toBeTruthy();
  await expectToFit('middle', lobby, goal);
  const { message: look } = await hall.press(viewer, lobby, 'Look');
  await expectToFit('look', look, /You hold/, boards === 'text' ? '.embed .emoji' : undefined);
  await dismiss(page, look);
  if (options.mode === 'team') {
    await hall.pass(30_000, 10_000);
    await expectToFit('paused', lobby, /(Gold to open|exits are open).*Paused/s);
  }
  await hall.run(viewer, 'dungeon pickup');
  // A press on a finished board brings no notice.
  await expectInView(page, hall, hall.board(), /escaped (in|with)/, `dungeon-${table.name}-${boards}-end`);
});

test.each([false, true])('at 320 wide the pad reads as a pad, with classic %s', async (classic) => {
  const hall = await openHall();
  await changeSetting(hall, 'Use text boards');
  const board = await beginRaid(hall, { size: 'large', classic });
  const page = await openPhone(openTab, hall, hall.ann, { screen: screens.narrowPhone });
  const { message: look } = await hall.press(hall.ann, board, 'Look');
  for (const message of [board, look]) {
    const boxOf = (name) => buttonOn(page, message, name).boundingBox();
    const [up, down, left, right] = await Promise.all(['⬆️', '⬇️', '⬅️', '➡️'].map(boxOf));
    expect(Math.abs(up.x - down.x)).toBeLessThan(4);
    expect(down.y - up.y - up.height).toSatisfy((gap) => gap > 0 && gap < 12);
    expect([left.y, right.y]).toEqual([down.y, down.y]);
    expect([left.x < down.x, down.x < right.x]).toEqual([true, true]);
    const rows = messageOn(page, message).locator('.action-row');
    const heights = await rows.evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
    expect(Math.max(...heights)).toBeLessThan(2 * up.height);
  }
  const linesOf = (pre) => {
    const { lineHeight, paddingTop } = getComputedStyle(pre);
    return Math.round((pre.clientHeight - 2 * Number.parseFloat(paddingTop)) / Number.parseFloat(lineHeight));
  };
  const text = messageOn(page, board).locator('pre');
  expect(await text.evaluate(linesOf)).toBe((await text.textContent()).trim().split('\n').length);
  await photograph(page, `dungeon-narrow-${classic}`);
});

test('a notice slides Leave away from the pad, and drumming on Leave forfeits nothing', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall);
  const page = await openPhone(openTab, hall, hall.ann);
  const [leave, up, left] = await Promise.all(
    ['Leave', '⬆️', '⬅️'].map((name) => buttonOn(page, board, name).boundingBox()),
  );
  const notice = await noticeShown(page, await hall.run(hall.ann, 'dungeon id'));
  const slid = await buttonOn(page, board, 'Leave').boundingBox();
  expect(Math.max(leave.y, slid.y) + leave.height).toBeLessThanOrEqual(up.y);
  await dismiss(page, notice);

  await drumOn(page, hall, buttonOn(page, board, '⬆️'), 3);
  await expectYesClearOf(page, buttonOn(page, board, 'Leave'));
  await photograph(page, 'dungeon-leave');
  const yes = await page.getByRole('button', { name: 'Yes', exact: true }).boundingBox();
  expect(yes.y + yes.height).toBeLessThan(left.y);
  await page.getByRole('button', { name: 'No, play on' }).tap();
  await expect.poll(() => page.locator('.message.private').count()).toBe(0);
  await drumOn(page, hall, buttonOn(page, board, 'Leave'), 4);
  expect([raidIn(hall).end, raiderIn(hall, hall.ann).moves > 0]).toEqual([null, true]);
});
