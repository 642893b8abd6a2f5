// Slash commands on a disk where every sync takes 50 ms.
import type { Outcome } from '../../src/playground/stand-in.ts';
import { sleepUntil } from './load.ts';
import { percentile, printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';

const SYNC_MS = 50;
const TARGET_RATE = 10;
const SECONDS = 12;

/** Each channel's hunter guesses once a second, whether or not the last guess has been answered. */
function hunt({ discord, newChannel }: Rig, firstAt: number): Promise<Outcome>[] {
  const { guild, channel } = newChannel();
  const hunter = discord.addMember(guild, { name: 'Ann' });
  return Array.from({ length: SECONDS }, async (_, second) => {
    await sleepUntil(firstAt + second * 1000);
    return discord.run(hunter, channel, 'gold guess', { x: second, y: 1, z: 1 });
  });
}

export function disk(): Promise<void> {
  return inRig({ bot: 'goldhall', preload: new URL('slow-sync.mjs', import.meta.url) }, async (rig) => {
    // The second rate is twice what the disk could take at a commit each.
    for (const rate of [TARGET_RATE, 40]) {
      const beganAt = performance.now();
      const guesses = Array.from({ length: rate }, (_, index) => hunt(rig, beganAt + (index * 1000) / rate));
      const outcomes = await Promise.all(guesses.flat());
      const shown = outcomes.filter(({ answered, message }) => answered && message?.embeds.length);
      const times = shown.map(({ latencyMs }) => latencyMs);
      if (percentile(times, 0) < SYNC_MS) throw new Error('A guess was answered sooner than the disk allows');
      const what = `each sync takes ${SYNC_MS} ms, ${rate} /gold guess a second`;
      const figure = `${outcomes.length - shown.length} of ${outcomes.length} late, median ${percentile(times, 50).toFixed(0)} ms, longest ${percentile(times, 100).toFixed(0)} ms`;
      if (rate === TARGET_RATE) printTarget(`${what}: none late`, figure, shown.length === outcomes.length);
      else printFigure(what, figure);
    }
  });
}
