// Games on a host whose clocks and connection a test can upset.
import { expect } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { parseConfig } from '../../src/config.ts';
import { createLog } from '../../src/runtime/log.ts';
import { seatAndStart } from '../games/chutes/in-discord.ts';
import { beginRaid } from '../games/dungeon/playing.ts';
import { openHall } from '../support/hall.ts';

export const uptimeOf = (hall) => hall.bot.hall.referee.uptime.now();

/** A `build` for `openHall` whose clocks are what `clocksOf` makes of the hall's. */
export const onHost = (clocksOf) => ({
  startBot: (given) => startBot({ ...given, ...clocksOf(given.now) }),
  parseConfig,
  createLog,
});

/** A table in mid-turn. */
export async function tableOn(clocksOf = (now) => ({ now, steadyNow: now }), options = {}) {
  const hall = await openHall({ build: onHost(clocksOf), standIn: { rateLimits: false }, ...options });
  hall.discord.denyBot(hall.channel, ['AttachFiles']);
  await seatAndStart(hall, [hall.ann, hall.bob]);
  return hall;
}

export async function untilClocksRun(hall) {
  const before = uptimeOf(hall);
  await expect.poll(() => hall.pass(1).then(() => uptimeOf(hall))).toBeGreaterThan(before + 1);
}

export async function raidBeside(hall) {
  const where = hall.discord.addChannel(hall.guild);
  hall.discord.denyBot(where, ['AttachFiles']);
  await beginRaid(hall, { size: 'large', bots: 1 }, { where });
  await hall.pass(6000, 2000);
  return where;
}
