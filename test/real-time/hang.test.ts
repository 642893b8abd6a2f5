// A probe that gets no answer is given up on by the machine's own clock.
import { expect, test, vi } from 'vitest';
import { raidBeside, tableOn, untilClocksRun, uptimeOf } from '../boards/hosts.ts';

/** For when a held request would keep `hall.pass` waiting. The bot's own beats notice the time. */
async function passUnsettled(hall, ms) {
  const { bot } = hall;
  for (let left = ms; left > 0; left -= 1000) {
    hall.bot = undefined;
    await hall.pass(1000);
    hall.bot = bot;
    const beat = vi.spyOn(bot.hall.referee, 'tickDue');
    await expect.poll(() => beat.mock.calls.length, { interval: 5 }).toBeGreaterThan(0);
    beat.mockRestore();
  }
}

test('while REST hangs the clocks stop, and they run again once it answers', async () => {
  const hall = await tableOn();
  await raidBeside(hall);
  const hang = hall.discord.fault({ times: Infinity, hold: true });
  await passUnsettled(hall, 6000);
  await expect.poll(() => hall.logs.filter(({ level }) => level === 'warn')).toHaveLength(1);
  const stoppedAt = uptimeOf(hall);
  await passUnsettled(hall, 2000);
  expect(uptimeOf(hall)).toBe(stoppedAt);
  hang.release();
  await untilClocksRun(hall);
});
