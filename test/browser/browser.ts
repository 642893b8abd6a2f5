import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

export const screens = {
  desktop: { viewport: { width: 1280, height: 900 } },
  television: { viewport: { width: 1920, height: 1080 } },
  phone: { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  narrowPhone: { viewport: { width: 320, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

const fetches = new WeakMap();
/** Whether a picture or a font that the page asked for has yet to arrive. */
export const isFetching = (page) => fetches.get(page).size > 0;

function followFetches(page) {
  const open = new Set();
  fetches.set(page, open);
  page.on('request', (asked) => ['image', 'font'].includes(asked.resourceType()) && open.add(asked));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (asked) => open.delete(asked));
}

/** Gives a function that opens a tab. Its test fails if the page throws, breaks its CSP or asks another host for anything. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async (url, screen = screens.desktop, { ready = '.game', before } = {}) => {
    const page = await browser.newPage({ locale: 'en-US', ...screen });
    const troubles = [];
    followFetches(page);
    const checkHost = (asked) =>
      /^(file:\/\/|\w+:\/\/127\.0\.0\.1:\d+)\//.test(asked.url()) || troubles.push(asked.url());
    page.on('request', checkHost).on('websocket', checkHost);
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && troubles.push(line.text()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await page.locator(ready).first().waitFor();
    return page;
  };
}

export const commandBox = (page) => page.getByRole('combobox', { name: 'Command' });
export const newestMessage = (page) => page.locator('.message:not(.sending)').last();
export const pressButton = (page, name) => newestMessage(page).getByRole('button', { name, exact: true }).click();
export const expectText = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join('\n'));

export async function enter(page, line) {
  await commandBox(page).fill(line);
  await commandBox(page).press('Enter');
}

/** Saves a screenshot once the page's pictures are in, and checks that nothing sticks out sideways. */
export async function photograph(page, name) {
  await page.waitForFunction(() => [...document.images].every((image) => image.complete && image.naturalWidth));
  await page.screenshot({ path: fileURLToPath(new URL(`../../screenshots/${name}.png`, import.meta.url)) });
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  for (const part of await page.locator('html, .scroller').all()) expect(await part.evaluate(overflows)).toBe(false);
}

/** Runs in the page. Notes the wave of each tone that is scheduled. */
export function countTones() {
  window.tones = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.tones.push(this.type);
    start.call(this, at);
  };
}

export const tonesOf = (page) => page.evaluate(() => window.tones.length);
