import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/games/random.ts';
import { seated } from '../../src/games/table/seats.ts';
import { beginRaid, botSteps, crowd, raidIn, showsNewest } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, textOf } from '../support/messages.ts';

const DIRECTIONS = ['⬆️', '⬇️', '➡️', '⬅️'];

test('names with markdown, mentions or right-to-left text stay plain and ping nobody', async () => {
  const hall = await openHall();
  const names = ['**@everyone** `x`', `<@${hall.ann.id}>`, '\u202eשלום'];
  const guests = crowd(hall, 3, (number) => names[number - 1]);
  const board = await beginRaid(hall, { bots: 0 }, { guests });
  expect(textOf(board)).toContain('🐸 **\\*\\*\\@everyone\\*\\* \\`x\\`** 0/');
  expect(textOf(board)).toContain('💀 **\u2068שלום\u2069** 0/');
  expect(textOf(board)).not.toContain('<@');
  expect([board.pinged, board.mentioned]).toEqual([[], []]);
});

test('a full table with the longest names fits as a text board, with few emoji', async () => {
  const hall = await openHall();
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  const guests = crowd(hall, 19, () => `😀😀😀${'*'.repeat(26)}`);
  const board = await beginRaid(hall, { size: 'large', bots: 0 }, { guests });
  expect(textOf(board).match(/0\/\d+ gold/g)).toHaveLength(5);
  expect(textOf(board)).toContain('and 15 more');
  expect(textOf(board)).toMatch(/```\n(.{29}\n){11}```/);
  expect(textOf(board).match(/\p{Extended_Pictographic}/gu).length).toBeLessThan(100);
});

test('thirty people who press at once are all answered, and the last board is the newest', async () => {
  const hall = await openHall();
  const board = await beginRaid(hall, { bots: 0 });
  const guests = crowd(hall, 30);
  for (const label of ['⬆️', '⬅️']) {
    const outcomes = await Promise.all(guests.map((guest) => hall.discord.press(guest, board, label)));
    expect(outcomes.every(({ answered }) => answered)).toBe(true);
    const refusals = outcomes.map(({ message }) => message).filter((message) => message && isPrivate(message));
    expect(refusals.map(textOf)).toEqual(Array(11).fill(expect.stringContaining('room for 20 raiders')));
    await hall.pass(2000);
  }
  expect(showsNewest(hall, board)).toBe(true);
  expect(hall.board().edits).toBeLessThan(30);
});

// The stand-in fails this test for any press left unanswered for 3 s, and for any 429.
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
