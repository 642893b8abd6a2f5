// The playground's crowd in a test's hall, on the hall's clock.

import { Crowd } from '../../src/playground/crowd/crowd.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';

export function callCrowd(hall, count = 24, { hands = hall.discord, seed = 1, also = [] } = {}) {
  const members = CROWD_NAMES.slice(0, count).map((name) => hall.discord.addMember(hall.guild, { name }));
  const crowd = new Crowd(hands, [...members, ...also], seed);
  crowd.callTo(hall.channel.id);

  /** Moves the clock on until the test passes, and gives the seconds that it took. */
  async function playUntil(isDone, mostSeconds, stepMs = 1000) {
    for (let ms = 0; ms <= mostSeconds * 1000; ms += stepMs) {
      if (isDone()) return ms / 1000;
      await crowd.beat();
      await hall.pass(stepMs);
    }
    throw new Error(`The crowd played for ${mostSeconds} s, and this is still false: ${isDone}`);
  }
  return { crowd, members, playUntil };
}
