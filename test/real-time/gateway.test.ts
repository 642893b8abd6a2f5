// Getting back to Discord, on the machine's own clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { goldhall } from '../support/process.ts';

const HOUR_MS = 3_600_000;
const said = (hall) => hall.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg);

test('a resume address that is down or silent is given up for a fresh login, unless logins are short', async () => {
  // Side by side, as each waits ten seconds or so.
  const [down, silent, rationed] = await Promise.all(
    [
      { resumeAddress: 'unavailable' },
      { resumeAddress: 'silent' },
      { resumeAddress: 'unavailable', identifiesPerDay: 2 },
    ].map((standIn) => openHall({ standIn })),
  );
  // The budget is then kept by the bot's own count.
  for (const { discord } of [silent, rationed])
    discord.fault({ on: 'gateway', times: Infinity, rateLimit: { retryAfterMs: HOUR_MS } });
  for (const { discord } of [down, silent, rationed]) discord.dropGateway();

  for (const hall of [down, silent]) {
    await expect.poll(() => hall.discord.counts, { timeout: 40_000 }).toEqual({ identifies: 2, resumes: 0 });
    await expect.poll(() => hall.bot.connection.isUp()).toBe(true);
    expect((await hall.run(hall.ann, 'help')).answered).toBe(true);
    expect(said(hall)).toEqual([expect.stringContaining('could not be resumed')]);
  }
  await expect.poll(() => said(rationed).at(-1)).toContain('reconnecting waits');
  expect(rationed.discord.counts.identifies).toBe(1);
});

test('a resume address that fails for a moment costs no login', async () => {
  const hall = await openHall({ standIn: { resumeAddress: 'unavailable' } });
  hall.discord.dropGateway();
  await expect
    .poll(() => hall.logs.filter(({ msg }) => msg === 'The gateway connection failed').length)
    .toBeGreaterThan(1);
  hall.discord.settings.resumeAddress = 'well';
  await expect.poll(() => hall.discord.counts).toEqual({ identifies: 1, resumes: 1 });
});

test('a gateway that refuses every handshake is tried less and less often, and the bot returns when it can', async () => {
  const hall = await openHall();
  const { settings } = hall.discord;
  settings.refusedHandshakes = 100;
  hall.discord.dropGateway({ resumable: false });
  await sleep(10_000);
  expect(100 - settings.refusedHandshakes).toBeLessThanOrEqual(6);
  settings.refusedHandshakes = 0;
  await expect.poll(() => hall.bot.connection.isUp(), { timeout: 40_000 }).toBe(true);
  expect((await hall.run(hall.ann, 'help')).answered).toBe(true);
});

test('a gateway that closes each connection at once is tried less and less often', async () => {
  const hall = await openHall();
  const closing = setInterval(() => hall.bot.connection.isUp() && hall.discord.dropGateway(), 30);
  await sleep(10_000);
  clearInterval(closing);
  expect(hall.discord.counts.resumes).toBeLessThanOrEqual(6);
});

test.each(['gateway', 'application'])(
  'a 429 of hours on %s gets one plain message: `doctor` exits, and `start` waits',
  async (on) => {
    const hall = await openHall({ at: new Date().toISOString() });
    await hall.stop();
    const limited = hall.discord.fault({ on, times: Infinity, rateLimit: { retryAfterMs: 23 * HOUR_MS } });
    const words = 'rate-limiting this bot or its IP address for another 23 hours';
    const doctor = await goldhall(['doctor'], { env: hall.settings }).exited;
    expect(doctor).toEqual({ code: 1, output: expect.stringContaining(`FAIL  Discord is ${words}`) });

    const bot = goldhall(['start'], { env: hall.settings });
    await bot.printed(/start by itself/);
    const { code, output } = await bot.kill('SIGTERM');
    expect([code, output.trim().split('\n'), limited.hits]).toEqual([0, [expect.stringContaining(words)], 2]);
  },
);

test('a start goes on by itself when the rate limit ends', async () => {
  const hall = await openHall();
  await hall.stop();
  hall.discord.fault({ on: 'gateway', rateLimit: { retryAfterMs: 6000 } });
  await hall.start();
  expect([hall.bot.connection.isUp(), said(hall)]).toEqual([true, [expect.stringContaining('another 6 seconds')]]);
});
