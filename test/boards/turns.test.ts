import { expect, test } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { parseConfig } from '../../src/config.ts';
import { createLog } from '../../src/runtime/log.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { beginRaid } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';

const EDIT_MS = 550;

test('a busy raid and a table in one channel take turns, though edits are slow', async () => {
  let spentMs = 0;
  const slowed = (options) => startBot({ ...options, now: () => options.now() + spentMs });
  const hall = await openHall({ build: { startBot: slowed, parseConfig, createLog }, standIn: { rateLimits: false } });
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await seatAndStart(hall, [hall.bob], { cpus: 3 });
  const table = hall.board();
  const raid = await beginRaid(hall, { size: 'large', bots: 8, level: 'hard' });
  const edited = [];
  // Until the bots have set off, the raid has no frame to wait with.
  await hall.pass(8000, 500);
  await hall.discord.press(hall.bob, table, 'Spin');
  hall.discord.onMessage(({ message }) => {
    edited.push(message.id === raid.id ? 'raid' : 'table');
    spentMs += EDIT_MS;
  });
  for (const until = hall.now() + 10_000; hall.now() + spentMs < until; ) await hall.pass(100);
  expect(edited.slice(0, 4).join()).toMatch(/^(raid,table,raid,table|table,raid,table,raid)$/);
});
