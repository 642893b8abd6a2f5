import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/games/random.ts';
import { seated } from '../../src/games/table/seats.ts';
import { beginRaid, botSteps, crowd, raidIn, showsNewest } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';

const DIRECTIONS = ['⬆️', '⬇️', '➡️', '⬅️'];

test('sixteen people and four bots raid for a minute, across a kill -9', {
  timeout: 240_000,
}, async () => {
  const hall = await openHall({ realTime: true });
  const guests = crowd(hall, 15);
  const board = await beginRaid(hall, { size: 'large', bots: 4, level: 'easy' }, { guests });
  const random = seededRandom(1);
  const raidForHalfAMinute = async (user) => {
    for (const until = Date.now() + 30_000; Date.now() < until; ) {
      await sleep(random.int(700, 1300));
      expect((await hall.discord.press(user, board, random.pick(DIRECTIONS))).answered).toBe(true);
    }
  };
  await Promise.all([hall.ann, ...guests].map(raidForHalfAMinute));
  await hall.kill();
  const before = raidIn(hall);
  await hall.start();
  await Promise.all([hall.ann, ...guests].map(raidForHalfAMinute));

  const after = raidIn(hall);
  expect(seated(after)).toHaveLength(20);
  expect(botSteps(after)).toBeGreaterThan(botSteps(before));
  expect(seated(after).filter((raider, seat) => !raider.trail.startsWith(seated(before)[seat].trail))).toEqual([]);
  await expect.poll(() => showsNewest(hall, board), { timeout: 45_000 }).toBe(true);
});
