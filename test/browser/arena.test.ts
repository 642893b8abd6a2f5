// The arena's results page, opened from disk.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { arena, misbehaving, nodeExample } from '../arena/support.ts';
import { expectText, photograph, screens, useBrowser } from './browser.ts';

const openTab = useBrowser();
const NAME = '</script><img src>';

test('it shows the standings, and plays a game in which each step of a raider can be inspected', async () => {
  const run = await arena([nodeExample(NAME), misbehaving('crashes'), '--builtin', 'hard', '--games', '6']);
  const address = pathToFileURL(join(run.out, 'index.html')).href;
  const page = await openTab(address, screens.desktop, { ready: 'article' });
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  const rowsOf = (name) => page.getByRole('table', { name }).locator('tbody tr');
  await expectText(rowsOf('Standings').locator('bdi')).toBe(`hard\n${NAME}\ncrashes`);
  await expectText(rowsOf('Who beats whom').last()).toMatch(/crashes\s+0%\s+0%/);
  await photograph(page, 'arena-standings');
  await page.getByRole('combobox').selectOption('hard');
  await page.getByRole('checkbox').check();
  await expect.poll(() => rowsOf('Games').count()).toBe(6 - run.standings()[0].wins);
  await page.getByRole('combobox').selectOption(NAME);
  await rowsOf('Games').getByRole('link').first().click();

  const { result, transcripts } = run.game(Number(/game=(\d+)/.exec(page.url())[1]));
  const { exchanges, printed } = transcripts[result.placings.find(({ entrant }) => entrant === 0).seat];
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowLeft');
  const [firstPrintAt, firstPrint] = printed[0];
  const seenBefore = await page.locator('.seen canvas').screenshot();
  for (let step = 1; step <= firstPrintAt; step++) await page.keyboard.press('ArrowRight');
  await expectText(page.locator('time')).toBe(`Step ${firstPrintAt} / ${result.steps}`);
  const sent = exchanges.filter(([step]) => step === firstPrintAt).map(([, line, reply]) => `${line}\n${reply}`);
  expect(await page.locator('.sent pre').textContent()).toBe(sent.join(''));
  expect(await page.locator('.printed pre').textContent()).toBe(firstPrint);
  await expect.poll(async () => seenBefore.equals(await page.locator('.seen canvas').screenshot())).toBe(false);
  await photograph(page, 'arena-game');

  await page.keyboard.press('End');
  await page.getByRole('button', { name: /crashes/ }).click();
  await expectText(page.locator('.fault')).toBe('Step 3, crashed: it exited or hung up during the game');
  await expectText(page.locator('.printed')).toContain('Error: boom');
  expect([failed, await page.locator('img:not(.emoji)').count()]).toEqual([[], 0]);

  rmSync(join(run.out, 'games/6.js'));
  const phone = await openTab(`${address}#game=6`, { ...screens.phone, locale: 'de-AT' }, { ready: '.message' });
  await expectText(phone.locator('.message')).toContain('Die Datei dieses Spiels fehlt');
  await phone.goto(`${address}#game=1&seat=1`);
  await phone.getByRole('link', { name: /←/ }).waitFor();
  await photograph(phone, 'arena-game-phone');
});
