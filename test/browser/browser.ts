import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const screens = {
  desktop: { viewport: { width: 1280, height: 900 } },
  phone: { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  narrowPhone: { viewport: { width: 320, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

// Chromium would otherwise call home at every start.
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need one of these on PATH: ${names.join(', ')}.`);
  return found;
}

/** Gives a function that opens a tab. Its test fails if the page throws, breaks its CSP or asks another host for anything. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterAll(() => browser?.close());
  return async (url, screen = screens.desktop) => {
    const page = await browser.newPage({ ...screen, locale: 'en-US' });
    const troubles = [];
    const checkHost = (asked) => new URL(asked.url()).hostname === '127.0.0.1' || troubles.push(asked.url());
    page.on('request', checkHost).on('websocket', checkHost);
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && troubles.push(line.text()));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(url);
    await page.locator('.game').first().waitFor();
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
  expect([await page.locator('html').evaluate(overflows), await page.locator('.scroller').evaluate(overflows)]).toEqual(
    [false, false],
  );
}
