// The playground's own controls, on a phone, with the real bot.
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';
import { countTones, enter, expectText, newestMessage, photograph, screens, tonesOf, useBrowser } from './browser.ts';

const openTab = useBrowser();

test('the playground plays sounds once they are switched on, and has the watch page', async () => {
  const bot = goldhall(['start'], { cwd: scratchFolder(), env: { PLAYGROUND_PORT: '0' } });
  const [address] = await bot.printed(/(?<=Play at )http:\S+/);
  const page = await openTab(address, screens.desktop, { before: countTones });
  await enter(page, '/gold guess 1 2 3');
  await expectText(newestMessage(page)).toContain('19 tries');
  expect(await tonesOf(page)).toBe(0);
  await page.getByRole('switch', { name: 'Sound' }).click();
  await enter(page, '/gold guess 4 5 6');
  await expect.poll(() => tonesOf(page)).toBeGreaterThan(0);
  await enter(page, '/watch');
  const link = await page.locator('a.link').getAttribute('href');
  await expectText((await openTab(link, screens.desktop, { ready: 'h1' })).locator('.caption')).toContain(
    'is on the hunt',
  );
});

test('a thumb calls a crowd of 24 and of 99, has it chat, sends it home and skips a day', async () => {
  const bot = goldhall(['start'], { cwd: scratchFolder(), env: { PLAYGROUND_PORT: '0' } });
  const [address] = await bot.printed(/(?<=Play at )http:\S+/);
  const page = await openTab(address, screens.phone);
  const crowd = page.getByRole('switch', { name: 'Crowd' });
  await crowd.tap();
  await enter(page, '/night start');
  await expectText(newestMessage(page)).toContain('25 of 100');
  await photograph(page, 'page-crowd');
  await page.getByRole('button', { name: 'Playing as Maeve' }).tap();
  await expectText(page.locator('.members .roles')).toBe('Moderator');
  await photograph(page, 'page-members');
  await page.getByRole('button', { name: 'Close the menu' }).tap({ position: { x: 10, y: 300 } });
  await page.getByRole('button', { name: 'Channels' }).tap();
  await page.getByRole('combobox', { name: 'Size' }).selectOption('99');
  await page.getByRole('button', { name: 'Close the menu' }).tap({ position: { x: 380, y: 300 } });
  await expect.poll(() => newestMessage(page).innerText(), { timeout: 20_000 }).toContain('100 of 100');
  const chat = page.getByRole('switch', { name: 'Chat' });
  await chat.tap();
  await expect.poll(() => newestMessage(page).innerText()).not.toContain('Game night');
  await expect.poll(() => newestMessage(page).innerText(), { timeout: 20_000 }).toContain('Game night');
  await chat.tap();
  await crowd.tap();
  await expectText(page.locator('.message', { hasText: 'Game night' }).last()).toMatch(/\b1 of 100/);

  const sentAt = () => newestMessage(page).locator('.byline time').innerText();
  const date = /\d+\/\d+\/\d+/;
  await page.getByRole('button', { name: 'Channels' }).tap();
  await photograph(page, 'page-skip');
  await page.getByRole('button', { name: 'Skip to tomorrow' }).tap();
  // Only a message of another day shows its date.
  await expect.poll(sentAt).toMatch(date);
  await enter(page, '/help');
  await expect.poll(sentAt).not.toMatch(date);
});
