import { expect, test } from 'vitest';
import { beginRaid, crowd, playOn, showsNewest } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';
import { isPrivate, textOf } from '../support/messages.ts';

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
  expect(textOf(board)).toMatch(/```\n(.{25}👹?\n){11}```/u);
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
    expect(refusals.map(textOf)).toEqual(Array(6).fill(expect.stringContaining('room for 25 raiders')));
    await hall.pass(2000);
  }
  expect(showsNewest(hall, board)).toBe(true);
  expect(hall.board().edits).toBeLessThan(30);
});

test('without Embed Links, a finish that is too long loses its map and keeps its standings', async () => {
  const hall = await openHall({ standIn: { rateLimits: false } });
  hall.discord.denyBot(hall.channel, ['EmbedLinks']);
  const guests = crowd(hall, 24, (number) => `_A_l_e_x_a_n_d_r_a_${number}`);
  const board = await beginRaid(hall, { mode: 'team', bots: 0 }, { guests });
  await playOn(hall, [hall.ann, ...guests], board);
  await hall.pass(4000, 1000);
  const { content } = hall.board();
  expect([content.match(/ gold · out in/g).length, content.includes('```')]).toEqual([25, false]);
});
