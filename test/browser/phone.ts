// The hall, seen on a phone: the page is served over its stand-in, so a test moves the clock and plays the others.
import { expect, onTestFinished, vi } from 'vitest';
import { servePage } from '../../dist/playground/playground.js';
import { photograph, screens } from './browser.ts';

/** `openTab` comes from `useBrowser`. */
export async function openPhone(openTab, hall, user, { where = hall.channel, screen = screens.phone } = {}) {
  const { botName } = hall.discord.settings;
  const demo = {
    botName,
    guild: hall.guild,
    members: [user],
    channels: [{ ...where, topic: '' }],
  };
  const served = await servePage(hall.discord, demo, 0);
  onTestFinished(() => served.close());
  return openTab(`http://${served.host}/`, screen);
}

export const messageOn = (page, message) => page.locator(`#message-${message.id}`);

/** Waits until the page shows the message as the stand-in has it. A tap may still be on its way, so both are read anew. */
export async function caughtUp(page, hall, message) {
  const shown = messageOn(page, message);
  await vi.waitFor(async () => {
    const rows = await shown.locator('.action-row').count();
    const alts = await shown.locator('img.picture').evaluateAll((images) => images.map((image) => image.alt));
    const { files, components } = hall.discord.message(message);
    expect({ rows, alts }).toEqual({ rows: components.length, alts: files.map(({ description }) => description) });
  }, 15_000);
}

/** Runs in the page. Names whatever lies outside the visible part of the channel, and by how much. */
function offScreen(message, [source, picture]) {
  const range = document.createRange();
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const found = new RegExp(source, 's').exec(nodes.map(({ data }) => data).join(''));
  if (!found) return [`the line ${source} is missing`];
  let offset = found.index;
  const first = nodes.find(({ length }) => {
    offset -= length;
    return offset < 0;
  });
  range.setStart(first, offset + first.length);
  range.setEnd(first, offset + first.length + 1);
  const pictures = message.querySelectorAll(picture);
  if (pictures.length === 0) return ['the picture is missing'];
  const parts = [
    ['the line', range],
    ['the picture', pictures[pictures.length - 1]],
    ...[...message.querySelectorAll('.action-row')].map((row) => ['a row of buttons', row]),
  ];
  const screen = message.closest('.scroller').getBoundingClientRect();
  return parts.flatMap(([name, part]) => {
    const { top, bottom } = part.getBoundingClientRect();
    const overBy = Math.round(Math.max(screen.top - top, bottom - screen.bottom));
    return overBy > 0 ? `${name} is ${overBy} px off the screen` : [];
  });
}

/** The line that matches, the picture or text board, and every button show together. Leaves a screenshot. */
export async function expectInView(page, hall, message, line, name, picture = 'img.picture, pre') {
  const shown = messageOn(page, message);
  await expect.poll(() => shown.evaluate((it) => it.textContent)).toMatch(line);
  await caughtUp(page, hall, message);
  await photograph(page, name);
  expect(await shown.evaluate(offScreen, [line.source, picture]), name).toEqual([]);
}

/** Waits for a private answer to show under the board. */
export async function noticeShown(page, { message }) {
  expect(message.privateTo).toBeTruthy();
  await messageOn(page, message).waitFor();
  return message;
}

export async function dismiss(page, notice) {
  await messageOn(page, notice).getByRole('button', { name: 'Dismiss message' }).click();
  await messageOn(page, notice).waitFor({ state: 'detached' });
}

/** Holds that the yes of a question shares no column of the screen with the button that asked it. */
export async function expectYesClearOf(page, asker) {
  const asked = await asker.boundingBox();
  await asker.tap();
  const yes = await page.getByRole('button', { name: 'Yes', exact: true }).boundingBox();
  expect(yes.x + yes.width).toBeLessThan(asked.x);
}

/** Taps one spot again and again, as a thumb does that has not noticed the screen change. */
export async function drumOn(page, hall, button, taps) {
  const { x, y, width, height } = await button.boundingBox();
  for (let tap = 0; tap < taps; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
    await hall.pass(500);
  }
}
