// Whether memory creeps under a steady load of pictures and of edits by token.
import { seededRandom } from '../../src/games/random.ts';
import { createLoad } from './load.ts';
import { openRaids } from './raid-table.ts';
import { percent, percentile, printFigure, printTarget } from './report.ts';
import { inRig } from './rig.ts';
import { chutesTables } from './tables.ts';

const TABLES = 60;
const RAIDS = 30;
const STRETCHES = 9;
const NOISE = 0.1;

async function watchMemory(seconds: number): Promise<void> {
  await inRig({ bot: 'goldhall' }, async (rig) => {
    const playRaids = await openRaids(rig, RAIDS, seededRandom(1));
    const run = createLoad(rig, chutesTables(rig, true));
    const stage = { channels: TABLES, warmUpSeconds: 0, seconds: seconds / STRETCHES };
    const peaks: number[] = [];
    let pictureShare = 0;
    while (peaks.length < STRETCHES) {
      const [measured] = await Promise.all([run(stage), playRaids(stage.seconds)]);
      peaks.push(measured.peakMb);
      pictureShare += measured.pictureShare;
    }
    printFigure(`${TABLES} tables and ${RAIDS} raids`, `${percent(pictureShare / STRETCHES)} of spins with a picture`);
    printFigure(`peak MB in each ${stage.seconds} s`, peaks.map((peak) => peak.toFixed(0)).join(' '));
    // The first third is left for the heap and the caches to fill.
    const [middle, last] = [percentile(peaks.slice(3, 6), 50), percentile(peaks.slice(6), 50)];
    const target = `no creep over ${seconds} s, the last third within ${NOISE * 100}% of the middle`;
    printTarget(target, `${last.toFixed(0)} MB against ${middle.toFixed(0)} MB`, last <= middle * (1 + NOISE));
  });
}

export const memory = (): Promise<void> => watchMemory(63);
export const soak = (): Promise<void> => watchMemory(540);
