// The watch page: each game live and recorded, on a big screen and on a phone.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { SOUNDS } from '../../src/games/animation.ts';
import { animations } from '../../src/games/animations.ts';
import { distanceBetween } from '../../src/games/gold/rules/building.ts';
import { callCrowd } from '../playground/crowd-support.ts';
import { beginDuel } from '../support/duels.ts';
import { playHunt } from '../support/hunts.ts';
import { offersOf } from '../support/messages.ts';
import { openWatchedHall, watchLink } from '../support/watching.ts';
import { countTones, expectText, isFetching, photograph, screens, tonesOf, useBrowser } from './browser.ts';

const openTab = useBrowser();

const watch = (link, screen = screens.television) => openTab(link, screen, { ready: 'h1', before: countTones });
const pixelsOf = (page) =>
  page
    .locator('canvas')
    .first()
    .evaluate(async (canvas) => {
      const digest = await crypto.subtle.digest(
        'SHA-1',
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
      );
      return new Uint32Array(digest).join();
    });
const positionOf = async (page) => Number(await page.getByRole('slider').inputValue());
const isOver = (hall) => hall.rows('SELECT ended_at FROM sessions WHERE id = 1')[0].ended_at !== null;

/** Its pixels, once nothing moves and no emoji or font is on its way. */
async function settled(page) {
  let last;
  const isStill = async () => {
    const [before, now] = [last, await pixelsOf(page)];
    last = now;
    return before === now && !isFetching(page);
  };
  await expect.poll(isStill, { interval: 700 }).toBe(true);
  return last;
}

/** Each gives a function that plays on by about so many seconds. */
const GAMES = {
  async hunt(hall) {
    await hall.run(hall.ann, 'gold start');
    const away = (label) => distanceBetween(label.split(' ').slice(1).map(Number), hall.state('gold').gold);
    return async () => {
      await hall.pass(3000);
      await hall.press(hall.ann, hall.board(), offersOf(hall.board()).sort((a, b) => away(a) - away(b))[0]);
    };
  },
  chutes: (hall) => withCrowd(hall, 2, 'chutes start'),
  party: (hall) => withCrowd(hall, 99, 'chutes start', { party: true }),
  race: (hall) => withCrowd(hall, 24, 'gold race'),
  raid: (hall) => withCrowd(hall, 24, 'dungeon start', { bots: 0 }),
};

async function withCrowd(hall, count, command, options) {
  hall.discord.settings.rateLimits = false;
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { crowd, playUntil } = callCrowd(hall, count, { also: [hall.ann] });
  await hall.run(hall.ann, command, options);
  await playUntil(() => JSON.parse(hall.rows('SELECT state FROM sessions')[0].state).seats.length > count, 30);
  await hall.press(hall.ann, hall.board(), 'Start');
  return async () => {
    for (let second = 0; second < 12; second += 2) await crowd.beat().then(() => hall.pass(2000));
  };
}

test.each(Object.keys(GAMES))('a %s moves and sounds live, and then plays as a recording', async (name) => {
  const hall = await openWatchedHall();
  const playOn = await GAMES[name](hall);
  const link = await watchLink(hall);
  const page = await watch(link);
  const first = await settled(page);
  await playOn();
  await expect.poll(() => pixelsOf(page)).not.toBe(first);
  expect(await tonesOf(page), 'before a click').toBe(0);
  await page.getByRole('switch', { name: 'Sound' }).click();
  for (let round = 0; round < 2; round++) await playOn();
  await expect.poll(() => tonesOf(page)).toBeGreaterThan(0);
  await settled(page);
  await photograph(page, `watch-${name}`);
  const phone = await watch(link, screens.phone);
  await settled(phone);
  await photograph(phone, `watch-${name}-phone`);
  await phone.close();
  await page.keyboard.press('m');
  const tonesWhenMuted = await tonesOf(page);

  while (!isOver(hall)) await playOn();
  await page.getByRole('slider').waitFor();
  await expectText(page.locator('.caption')).toMatch(/wins?|found the gold/);
  // The picture may stand still for a moment before the winner's banner comes.
  await page.waitForTimeout(animations.get(hall.rows('SELECT game FROM sessions')[0].game).longestMs);
  const last = await settled(page);
  await photograph(page, `watch-${name}-end`);
  expect(await tonesOf(page), 'while muted').toBe(tonesWhenMuted);

  await page.keyboard.press('Home');
  await expectText(page.locator('.caption')).toBe('');
  expect(await settled(page)).toBe(first);
  await page.keyboard.press('End');
  expect(await settled(page)).toBe(last);
});

test('a recording plays by itself to a latecomer, and can be paused, stepped, sped up and scrubbed', async () => {
  const hall = await openWatchedHall();
  const playOn = await GAMES.chutes(hall);
  while (!isOver(hall)) await playOn();
  const page = await watch(await watchLink(hall));
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.keyboard.press('m');
  await expect.poll(() => tonesOf(page)).toBeGreaterThan(0);
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await page.getByRole('slider').fill('20000');
  await page.keyboard.press('ArrowRight');
  const [stepped, picture] = [await positionOf(page), await settled(page)];
  expect(stepped).toBeGreaterThan(20_000);
  await page.getByRole('button', { name: 'Step forward' }).click();
  expect(await settled(page)).not.toBe(picture);
  await page.keyboard.press('ArrowLeft');
  expect([await settled(page), await positionOf(page)]).toEqual([picture, stepped]);
  for (let faster = 0; faster < 3; faster++) await page.keyboard.press('ArrowUp');
  await expectText(page.getByRole('button', { name: 'Speed' })).toBe('8×');
  await page.getByRole('button', { name: 'Play' }).click();
  await expectText(page.locator('.caption')).toContain('wins');
});

test('it follows a night of 100 in teams through its lobby, heats, standings and podium', {
  timeout: 240_000,
}, async () => {
  const hall = await openWatchedHall();
  hall.discord.settings.rateLimits = false;
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const { playUntil } = callCrowd(hall, 99, { also: [hall.ann] });
  await hall.run(hall.ann, 'night start', { teams: 4 });
  const page = await watch(await watchLink(hall));
  const night = () => hall.state('night');
  async function see(selector, words, name) {
    await expectText(page.locator(selector)).toMatch(words);
    await page.waitForTimeout(900);
    await photograph(page, `watch-night-${name}`);
  }
  await playUntil(() => night().seats.length === 100, 30);
  await see('.count', /100/, 'lobby');
  await hall.press(hall.ann, hall.board(), 'Start');
  for (let round = 1; round <= 3; round++) {
    await playUntil(() => night().stage.is === 'countdown', 300, 2000);
    await see('.caption', new RegExp(`Round ${round} of 3`), `standings-${round}`);
    await playUntil(() => night().stage.is === 'round', 30, 2000);
    const until = hall.now() + 40_000;
    await playUntil(() => hall.now() >= until, 60, 2000);
    const { gameId } = night().rounds.at(-1);
    await see('h1, h2', gameId === 'dungeon' ? /Heat 1.*Heat 4/s : new RegExp(`Round ${round}`), gameId);
  }
  await playUntil(() => night().end, 300, 2000);
  await page.getByRole('slider').waitFor();
  await settled(page);
  await see('.caption', /(Suns|Moons|Bolts|Waves) win/, 'podium');

  await page.keyboard.press('Home');
  const titles = new Set();
  for (let skip = 0; skip < 20; skip++) {
    await page.keyboard.press('PageDown');
    titles.add(await page.locator('h1, h2').last().innerText());
  }
  expect([1, 2, 3].filter((round) => [...titles].some((title) => title.includes(`Round ${round}`)))).toEqual([1, 2, 3]);
});

test("names are text, in the server's language, and the page outlasts a restart but not its link", async () => {
  const hall = await openWatchedHall({ locale: 'de' });
  const name = '<img src=x> **@everyone**';
  const troll = hall.discord.addMember(hall.guild, { name });
  await hall.run(troll, 'chutes spin');
  const link = await watchLink(hall);
  const page = await watch(link);
  await expectText(page.locator('.name')).toContain(name);
  await page.getByRole('switch', { name: 'Ton' }).waitFor();

  await hall.stop();
  await expectText(page.getByRole('status')).toBe('Verbinde neu…');
  hall.settings.WATCH_PORT = new URL(link).port;
  await hall.start();
  await hall.pass(3000);
  await expectText(page.getByRole('status')).toBe('');
  await expectText(page.locator('.caption')).toContain(name.slice(0, 12));
  expect(await page.locator('img:not(.emoji), a').count()).toBe(0);

  hall.bot.hall.store.servers.changeSettings(hall.guild.id, { watching: false });
  await hall.pass(3000);
  await expectText(page.locator('body')).toBe('Dieser Link zeigt kein Spiel. Hol dir in Discord einen neuen.');
});

test('with reduced motion, a move is shown at once where it ends, and no piece blinks', async () => {
  const hall = await openWatchedHall();
  await hall.run(hall.ann, 'chutes spin');
  const page = await watch(await watchLink(hall), { ...screens.desktop, reducedMotion: 'reduce' });
  await settled(page);
  await page.locator('canvas').evaluate((canvas) => {
    window.seen = new Set([canvas.toDataURL()]);
    setInterval(() => window.seen.add(canvas.toDataURL()), 50);
  });
  // A piece that had to be fetched again would be missing from a frame.
  await page.route('**/emoji/*', (route) => setTimeout(() => route.continue(), 300));
  await hall.pass(3000);
  await expect.poll(() => page.evaluate(() => window.seen.size)).toBe(2);
  await page.waitForTimeout(2000);
  expect(await page.evaluate(() => window.seen.size)).toBe(2);
});

test('no sound is silence, none clips, and a hundred at once are as loud as one', async () => {
  const entryPoints = [fileURLToPath(new URL('../../src/watch/page/sounds.ts', import.meta.url))];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    write: false,
    globalName: 'sounds',
    footer: { js: 'window.sounds = sounds;' },
  });
  const hall = await openWatchedHall();
  await hall.run(hall.ann, 'chutes spin');
  const page = await openTab(await watchLink(hall), screens.desktop, { ready: 'h1', before: outputFiles[0].text });
  const peakOf = (cues) =>
    page.evaluate(async (played) => {
      const context = new OfflineAudioContext(1, 3 * 22_050, 22_050);
      new window.sounds.Speaker(context).play(played);
      return (await context.startRendering())
        .getChannelData(0)
        .reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    }, cues);
  expect(await peakOf([])).toBe(0);
  for (const sound of SOUNDS) {
    const alone = await peakOf([{ sound }]);
    expect(alone, sound).toSatisfy((peak) => peak > 0.03 && peak < 1);
    expect(await peakOf(Array.from({ length: 100 }, () => ({ sound }))), sound).toBeCloseTo(alone);
  }
  expect(await peakOf(SOUNDS.map((sound) => ({ sound })))).toBeLessThan(1);
});

test("a phone shows the whole of a round's rules in German, and the emoji in a name", async () => {
  const hall = await openWatchedHall({ locale: 'de' });
  await hall.run(hall.discord.addMember(hall.guild, { name: 'Eva 🎉' }), 'night start');
  await hall.pass(60_000);
  for (const verb of ['join', 'start']) await hall.press(hall.bob, hall.board(), `act:1::{"do":"${verb}"}`);
  const page = await watch(await watchLink(hall), screens.phone);
  await expectText(page.locator('.caption')).toContain('Runde 1');
  await photograph(page, 'watch-phone-german');
  expect(await page.locator('.caption').evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(3);
  expect(await page.locator('.name img.emoji').count()).toBe(1);
});

test("a duel's deadline is shown with its date", async () => {
  const hall = await openWatchedHall();
  await beginDuel(hall, hall.ann, hall.bob);
  await expectText((await watch(await watchLink(hall))).locator('.caption')).toContain('Jan 2030');
});

test('Space is still for the recording after a click on Sound', async () => {
  const hall = await openWatchedHall();
  await playHunt(hall, hall.ann, { findAt: 3 });
  const page = await watch(await watchLink(hall));
  await page.getByRole('slider').waitFor();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await page.keyboard.press('Space');
  expect(await page.getByRole('switch', { name: 'Sound' }).getAttribute('aria-checked')).toBe('true');
});
