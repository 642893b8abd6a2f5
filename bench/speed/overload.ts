// More presses than there is time to draw for, and then a calm.

import { createLoad, describe, type Measured, type Stage } from './load.ts';
import { percent, printFigure, printTarget } from './report.ts';
import { inRig } from './rig.ts';
import { chutesTables } from './tables.ts';

export const ANSWER_DEADLINE_MS = 3000;
const MEMORY_LIMIT_MB = 400;
const CALM_SECONDS = 12;

/** The most times that any one channel's board went from picture to text or back. */
export function mostSwitches({ presses }: Measured): number {
  const tables = new Map<number, { hadPicture: boolean; switches: number }>();
  for (const { table, pictureBytes } of presses) {
    const hadPicture = pictureBytes > 0;
    const last = tables.get(table) ?? { hadPicture, switches: 0 };
    tables.set(table, { hadPicture, switches: last.switches + Number(last.hadPicture !== hadPicture) });
  }
  return Math.max(...[...tables.values()].map(({ switches }) => switches));
}

export async function expectPicturesBack(run: (stage: Stage) => Promise<Measured>, channels: number): Promise<void> {
  const calm = await run({ channels, warmUpSeconds: 0, seconds: CALM_SECONDS });
  const lastTextMs = Math.max(0, ...calm.presses.filter((press) => !press.pictureBytes).map(({ dueMs }) => dueMs));
  const isBack = lastTextMs < (CALM_SECONDS - 2) * 1000;
  const figure = isBack ? `all after ${(lastTextMs / 1000).toFixed(1)} s` : `not within ${CALM_SECONDS - 2} s`;
  printTarget(`pictures come back at ${channels} presses/s`, figure, isBack);
}

export async function overload(): Promise<void> {
  await inRig({ bot: 'goldhall' }, async (rig) => {
    const run = createLoad(rig, chutesTables(rig, true));
    for (const channels of [300, 600]) {
      // With no warm-up, the moment that the rush arrives counts too.
      const rush = await run({ channels, warmUpSeconds: 0, seconds: channels === 300 ? 20 : 10 });
      const late = rush.presses.filter(({ latencyMs }) => latencyMs >= ANSWER_DEADLINE_MS).length;
      const faults = late + rig.discord.violations.length;
      const figure = `${faults} late or refused, longest wait ${rush.worstMs.toFixed(0)} ms, ${describe(rush)}`;
      const target = `${channels} presses/s with pictures on, none late, under ${MEMORY_LIMIT_MB} MB`;
      printTarget(target, figure, faults === 0 && rush.peakMb < MEMORY_LIMIT_MB);
      printFigure('with a picture', `${percent(rush.pictureShare)}; most switches on one board: ${mostSwitches(rush)}`);
    }

    await expectPicturesBack(run, 60);
  });
}
