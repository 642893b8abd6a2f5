// The host's clock is wrong, and Discord's is right.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onHost } from '../boards/hosts.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { textOf } from '../support/messages.ts';
import { goldhall } from '../support/process.ts';
import { DAY, HOUR, holdersOf, openRitual, passTo, playDaily, titlesIn } from '../support/ritual.ts';

const YEAR = 365 * DAY;

async function openOnHost(steadyShare = 0) {
  const host = { errorMs: 0, leapsMs: 0 };
  const build = onHost((now) => ({ now: () => now() + host.errorMs, steadyNow: () => now() + host.leapsMs }));
  const hall = await openRitual({ build, env: { BACKUP_DAYS: '2' } });
  function setError(errorMs) {
    host.leapsMs += steadyShare * Math.max(0, errorMs - host.errorMs);
    host.errorMs = errorMs;
  }
  return Object.assign(hall, { setError });
}

const backupsOf = (hall) => readdirSync(join(hall.folder, 'backups')).filter((name) => name.endsWith('.sqlite'));
const warningsIn = (hall) => hall.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg);

test.each([
  ['a year ahead', YEAR, 0, false],
  ['a year behind', -YEAR, 0, false],
  ['a year ahead, with the steady clock too,', YEAR, 1, false],
  ['a year ahead at a start', YEAR, 0, true],
])(
  'a clock that is %s for a while loses nothing, and the calendar goes on',
  async (_how, errorMs, steadyShare, restarts) => {
    const hall = await openOnHost(steadyShare);
    const { ann, bob } = hall;
    await playDaily(hall, ann);
    await hall.pass(DAY);
    await hall.pass(2000);
    const [backups, sessions] = [backupsOf(hall), hall.rows('SELECT id FROM sessions')];

    if (restarts) await hall.stop();
    hall.setError(errorMs);
    if (restarts) await hall.start();
    await hall.pass(62_000, 2000);
    await playDaily(hall, bob);
    hall.setError(0);
    await hall.pass(4000, 2000);
    expect(warningsIn(hall)).toEqual([expect.stringContaining("The host's clock is wrong")]);
    expect([backupsOf(hall), hall.rows('SELECT id FROM sessions').length]).toEqual([backups, sessions.length + 1]);
    expect(textOf((await hall.run(ann, 'leaderboard', { period: 'week' })).message)).toMatch(/Ann.*Bob/s);
    expect(textOf((await hall.run(bob, 'gold daily')).message)).toMatch(/\b(11|12) hours/);

    await hall.pass(DAY);
    expect(textOf(await playDaily(hall, bob))).toContain('Streak: **2 days**');
    await passTo(hall, '2030-01-14T01:00Z');
    await hall.pass(6000, 2000);
    expect(titlesIn(hall)).toEqual([
      ...[9, 10].map((day) => `🌅 Daily hunt, ${day} January 2030`),
      '🏆 The week of 7 January 2030',
    ]);
    expect(holdersOf(hall)).toEqual(['Bob']);
  },
);

test('while Discord cannot be asked, a leap of the clock is not believed', async () => {
  const hall = await openOnHost();
  const outage = hall.discord.fault({ times: Infinity, fail: { status: 503 } });
  hall.setError(YEAR);
  await hall.pass(10_000, 2000);
  expect(hall.bot.hall.now()).toBe(hall.now());
  outage.release();
});

test('after a sleep that no request has yet followed, a press brings the time with it', async () => {
  const hall = await openOnHost();
  hall.discord.fault({ on: 'user', times: Infinity, fail: { status: 503 } });
  await hall.pass(13 * HOUR);
  await hall.run(hall.ann, 'gold daily');
  expect(hall.state('daily').day).toBe(Math.floor(hall.now() / DAY));
});

test("`goldhall forget` goes by the bot's time, which is years from this machine's", async () => {
  const hall = await openRitual({ at: '2020-01-08T12:00Z', role: false });
  await playDaily(hall, hall.ann);
  await seatAndStart(hall, [hall.ann, hall.bob]);
  expect((await goldhall(['forget', hall.ann.id], { env: hall.settings }).exited).code).toBe(0);
  const times = hall.rows('SELECT at FROM deletions UNION SELECT ended_at FROM sessions');
  expect([times, hall.rows('SELECT day FROM daily_marks')]).toEqual([
    [{ at: hall.now() }],
    [{ day: Math.floor(hall.now() / DAY) }],
  ]);
});
