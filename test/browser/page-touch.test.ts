// What the page does under a thumb, and what it shows of the boards that are made for one.
import { expect, onTestFinished, test } from 'vitest';
import { servePage } from '../../dist/playground/playground.js';
import { bareBot, button, field, form, row } from '../playground/bare-bot.ts';
import { openHall } from '../support/hall.ts';
import { enter, expectText, photograph, pressButton, screens, useBrowser } from './browser.ts';
import { openPhone } from './phone.ts';

const openTab = useBrowser();

test.each([
  ['at once', null],
  ['with lag', { minMs: 600, maxMs: 600 }],
])('a double tap on a card starts one game, where the bot answers %s', async (_when, lag) => {
  const hall = await openHall({ standIn: { lag } });
  const page = await openPhone(openTab, hall, hall.ann);
  const asks = [];
  await page.exposeFunction('noteAsk', (text) => asks.push(JSON.parse(text).action.kind));
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      window.noteAsk(text);
      send.call(this, text);
    };
  });
  // This corner of the lowest card is where the board's buttons come to lie.
  const { x, y, height } = await page.locator('.game').last().boundingBox();
  // The page's clock stands still, so the two taps are as close as a double tap's however busy the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const tap = () => page.touchscreen.tap(x + 70, y + height - 15);
  await tap();
  if (!lag) await page.locator('.action-row').first().waitFor();
  await tap();
  await page.locator('.action-row').first().waitFor();
  expect([asks, hall.rows('SELECT id FROM sessions').length]).toEqual([['run'], 1]);

  await page.clock.resume();
  await page.locator('.game').first().tap();
  await expect.poll(() => hall.rows('SELECT id FROM sessions').length).toBe(2);
});

test('what a button, a command and a form said while the playground was away goes once it is back', async () => {
  const hall = await openHall();
  const { discord, guild, ann, channel } = hall;
  const demo = { botName: 'Goldhall', guild, members: [ann], channels: [{ ...channel, topic: '' }] };
  let served = await servePage(discord, demo, 0);
  onTestFinished(() => served.close());
  await hall.run(ann, 'gold start');
  const page = await openTab(`http://${served.host}/`);
  const complaints = () => page.getByText('not running').count();
  async function restartAround(act, count) {
    await served.close();
    await page.locator('.offline').waitFor();
    await act();
    await expect.poll(complaints).toBe(count);
    served = await servePage(discord, demo, Number(served.host.split(':')[1]));
    await page.locator('.offline').waitFor({ state: 'detached' });
    await expect.poll(complaints).toBe(0);
  }
  await restartAround(async () => {
    await pressButton(page, 'Guess');
    await enter(page, '/help');
  }, 2);
  await pressButton(page, 'Guess');
  await page.getByRole('dialog').waitFor();
  for (const box of await page.getByRole('textbox').all()) await box.fill('1');
  await restartAround(() => page.getByRole('button', { name: 'Submit' }).click(), 1);
});

test('small text, buttons of one emoji, an optional field and a deleted private message show as in Discord', async () => {
  const { discord, guild, channel, ann, post, receive } = await bareBot();
  const page = await openPhone(openTab, { discord, guild, channel }, ann, { screen: screens.narrowPhone });
  const arrows = ['⬅️', '⬆️', '⬇️', '➡️'].map((name) => ({ type: 2, style: 2, custom_id: name, emoji: { name } }));
  const description = '-# A **small** line\n-# Another\nLarge\n\n-# After a gap\n```\nmap\n```\n-# Last';
  await post({ embeds: [{ description }], components: [row(...arrows.slice(0, 2)), row(...arrows.slice(2))] });
  await expectText(page.locator('.subtext')).toBe('A small line\nAnother\nAfter a gap\nLast');
  const sizeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  expect(await sizeOf('.subtext')).toBeLessThan(await sizeOf('.description'));
  await photograph(page, 'page-emoji-buttons');
  const boxes = await Promise.all(arrows.map(({ emoji }) => page.getByRole('button', emoji).boundingBox()));
  expect(new Set(boxes.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);

  const [{ interaction: press }] = await Promise.all([receive(), page.keyboard.press('ArrowDown')]);
  expect(press.customId).toBe('⬇️');
  await press.showModal(form(field('x'), field('y', { required: false })));
  await expectText(page.locator('label.required')).toBe('X');
  await page.getByLabel('X').fill('1 2');
  const [{ interaction: sent }] = await Promise.all([receive(), page.getByRole('button', { name: 'Submit' }).tap()]);
  expect(['x', 'y'].map((id) => sent.fields.getTextInputValue(id))).toEqual(['1 2', '']);

  await sent.reply({ content: 'Sure?', flags: 64, components: [row(button('No'))] });
  const [{ interaction: no }] = await Promise.all([receive(), pressButton(page, 'No')]);
  await no.deferUpdate();
  await no.deleteReply();
  await page.locator('.private').waitFor({ state: 'detached' });
  const [{ interaction: next }] = await Promise.all([receive(), page.keyboard.press('ArrowLeft')]);
  expect([next.customId, await page.getByRole('alert').count()]).toEqual(['⬅️', 0]);
});
