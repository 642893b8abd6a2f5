// The built bot, started as a newcomer starts it, and played in the page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';
import { enter, expectText, newestMessage, photograph, pressButton, screens, useBrowser } from './browser.ts';

const openTab = useBrowser();
const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs in an empty folder with a bare environment, so that no real token can reach it. */
async function startGoldhall(folder = scratchFolder(), port = '0') {
  const env = { PLAYGROUND_PORT: port, DUNGEON_PORT: '0', DATABASE_PATH: join(folder, 'test.sqlite') };
  const child = spawn(process.execPath, [cli, 'start'], { cwd: folder, env });
  const exited = once(child, 'exit');
  const stop = () => child.kill() && exited;
  onTestFinished(stop);
  let output = '';
  const collect = (chunk) => {
    output += chunk;
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', collect);
  const address = /http:\/\/127\.0\.0\.1:\d+\/(?=\s)/;
  await expect.poll(() => output).toMatch(address);
  return { url: address.exec(output)[0], stop };
}

/** Those that the board lists: the last few and the warmest. */
async function readings(page) {
  const table = (await newestMessage(page).locator('pre').allInnerTexts()).join('\n');
  const lines = [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +(\d+\.\d)/gm)];
  return lines.map(([, number, x, y, z, signal]) => ({
    number: Number(number),
    room: [x, y, z].map(Number),
    signal: Number(signal),
  }));
}

/** The first room that agrees with every reading on the board. */
function deduce(known) {
  for (let index = 0; index < 1e6; index++) {
    const [x, y, z] = [index % 100, Math.floor(index / 100) % 100, Math.floor(index / 1e4)];
    const fits = ({ room, signal }) =>
      Math.abs(1000 * (1 - Math.hypot(x - room[0], y - room[1], z - room[2]) / (100 * Math.sqrt(3))) - signal) < 0.051;
    if (known.every(fits)) return [x, y, z];
  }
  throw new Error(`No room fits ${JSON.stringify(known)}`);
}

const guessByCommand = (page, room) => enter(page, `/gold guess ${room.join(' ')}`);

async function guessByForm(page, room, picture) {
  await pressButton(page, 'Guess');
  const form = page.getByRole('dialog');
  for (const [index, value] of room.entries()) await form.getByRole('textbox').nth(index).fill(String(value));
  if (picture) await photograph(page, picture);
  await form.getByRole('button', { name: 'Submit' }).click();
  await form.waitFor({ state: 'detached' });
}

const expectGuesses = (page, count) => expect.poll(async () => (await readings(page)).at(-1)?.number).toBe(count);

test.each(Object.keys(screens))('a hunt is won by command and by form, on a %s', async (screen) => {
  const page = await openTab((await startGoldhall()).url, screens[screen]);
  await photograph(page, `${screen}-welcome`);
  await page.getByRole('button', { name: '/gold start' }).click();
  await expectText(newestMessage(page)).toContain('200 seconds left');
  const openings = [
    [20, 25, 10],
    [80, 30, 45],
    [45, 85, 75],
  ];
  for (let count = 0; !(await newestMessage(page).innerText()).includes('Congratulations!'); count++) {
    if (count === 3) await photograph(page, `${screen}-hunt`);
    const room = openings[count] ?? deduce(await readings(page));
    await (count % 2 ? guessByForm(page, room, `${screen}-form`) : guessByCommand(page, room));
    await expectGuesses(page, count + 1);
  }
  await expect.poll(() => page.locator('.message').count()).toBe(1);
  await photograph(page, `${screen}-won`);
  await enter(page, '/leaderboard game:gold');
  await expectText(newestMessage(page)).toMatch(/used\s+\/leaderboard[\s\S]+Maeve/);
  await photograph(page, `${screen}-leaderboard`);
});

test('a refusal is seen only by the member refused, who can dismiss it', async () => {
  const { url } = await startGoldhall();
  const [maeve, finn] = [await openTab(url), await openTab(`${url}#games/finn`, screens.phone)];
  await enter(maeve, '/gold start');
  await pressButton(finn, 'Guess');
  await expectText(finn.locator('.private')).toMatch(/belongs to Maeve[\s\S]+Only you can see this/);
  await photograph(finn, 'phone-private');
  // Maeve's own move arrives after the refusal would have.
  await guessByForm(maeve, [1, 2, 3]);
  await expectGuesses(maeve, 1);
  expect(await maeve.locator('.private').count()).toBe(0);

  await maeve.getByRole('link', { name: 'Finn', exact: true }).click();
  await pressButton(maeve, 'Dismiss message');
  await finn.locator('.private').waitFor({ state: 'detached' });
  await finn.getByRole('button', { name: 'Channels' }).click();
  await photograph(finn, 'phone-channels');
  await finn.getByRole('link', { name: 'Goldhall' }).click();
  await expect.poll(() => finn.locator('.message').count()).toBe(0);
});

test('an open page carries on after a restart, and its old button works', async () => {
  const folder = scratchFolder();
  const first = await startGoldhall(folder);
  const page = await openTab(first.url);
  await enter(page, '/gold start');
  await expectText(newestMessage(page)).toContain('200 seconds left');
  await first.stop();
  await page.getByRole('status').waitFor();
  await startGoldhall(folder, new URL(first.url).port);
  await page.getByRole('status').waitFor({ state: 'detached' });
  await page.locator('.game').first().waitFor();
  await guessByForm(page, [1, 2, 3]);
  await expectGuesses(page, 1);
});
