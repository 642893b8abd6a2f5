// How many presses a second each bot answers promptly, and at what cost.

import { createLoad, describe, type Measured } from './load.ts';
import { percent, printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';
import { PEER_VERSION } from './scratch.ts';
import { chutesTable, chutesTables, floodTable } from './tables.ts';

const PROMPT_MS = 250;
/** Discord's limit on a bot that edits its boards through the channel route, as the peer does. */
const PEER_CEILING = 50;
const WITHIN_PEERS_REACH = { channels: 40, warmUpSeconds: 8, seconds: 10 };
const TEXT_STEPS = [750, 1000, 1500, 2000];
const PICTURE_STEP = 25;

interface Baseline {
  rate: number;
  cpuMsAPress: number;
}

/** The peer gets the benefit of each doubt: its top rate however slow the answers, and its lowest cost at any rate. */
async function measurePeer(rig: Rig): Promise<Baseline> {
  const run = createLoad(rig, () => floodTable(rig));
  const easy = await run(WITHIN_PEERS_REACH);
  printFigure(`discord-gamecord ${PEER_VERSION} Flood, ${WITHIN_PEERS_REACH.channels} presses/s`, describe(easy));
  const flatOut = await run({ channels: 70, warmUpSeconds: 2, seconds: 10 });
  printFigure(`discord-gamecord ${PEER_VERSION} Flood, 70 presses/s`, describe(flatOut));
  return {
    rate: Math.max(PEER_CEILING, flatOut.boardsASecond),
    cpuMsAPress: Math.min(easy.cpuMsAPress, flatOut.cpuMsAPress),
  };
}

let baseline: Baseline | undefined;

export async function peer(): Promise<Baseline> {
  baseline ??= await inRig({ bot: 'peer' }, measurePeer);
  return baseline;
}

function brokenRules({ discord }: Rig): string {
  return discord.violations.length > 0 ? `, ${discord.violations.length} of Discord's rules broken` : '';
}

export async function text(): Promise<void> {
  const { rate, cpuMsAPress } = await peer();
  await inRig({ bot: 'goldhall' }, async (rig) => {
    const run = createLoad(rig, chutesTables(rig, false));
    const isHeld = ({ p99Ms }: Measured): boolean => p99Ms < PROMPT_MS && !brokenRules(rig);
    printFigure(`${WITHIN_PEERS_REACH.channels} presses/s`, describe(await run(WITHIN_PEERS_REACH)));

    const wanted = Math.ceil(rate * 10);
    const measured = await run({ channels: wanted, warmUpSeconds: 3, seconds: 20 });
    const figure = describe(measured) + brokenRules(rig);
    printTarget(`${wanted} presses/s (10 × the peer), p99 under ${PROMPT_MS} ms`, figure, isHeld(measured));
    const cost = `${measured.cpuMsAPress.toFixed(2)} ms against ${cpuMsAPress.toFixed(2)} ms`;
    printTarget('no more CPU a press than the peer', cost, measured.cpuMsAPress <= cpuMsAPress);

    for (const channels of isHeld(measured) ? TEXT_STEPS.filter((step) => step > wanted) : []) {
      const step = await run({ channels, warmUpSeconds: 1, seconds: 8 });
      printFigure(`${channels} presses/s, ${isHeld(step) ? 'held' : 'not held'}`, describe(step));
      if (!isHeld(step)) break;
    }
  });
}

function describePictures(measured: Measured): string {
  const sizes = measured.presses.map(({ pictureBytes }) => pictureBytes).filter(Boolean);
  const meanKb = sizes.reduce((sum, bytes) => sum + bytes, 0) / sizes.length / 1000;
  return `${describe(measured)}, ${percent(measured.pictureShare)} with a picture (${meanKb.toFixed(0)} kB)`;
}

/** Says whether the rate held. Each has a bot of its own, as one that has shed pictures wins them back only slowly. */
function holdsPictures(rate: number, print: (figure: string, isHeld: boolean) => void): Promise<boolean> {
  return inRig({ bot: 'goldhall' }, async (rig) => {
    const measured = await createLoad(rig, chutesTables(rig, true))({ channels: rate, warmUpSeconds: 5, seconds: 15 });
    const isHeld = measured.p99Ms < PROMPT_MS && measured.pictureShare === 1 && !brokenRules(rig);
    print(describePictures(measured) + brokenRules(rig), isHeld);
    return isHeld;
  });
}

/** From the target it goes up until a rate fails, or down until one holds. */
export async function pictures(): Promise<void> {
  const wanted = Math.ceil((await peer()).rate * 3);
  const target = `${wanted} presses/s (3 × the peer), a picture on every one, p99 under ${PROMPT_MS} ms`;
  const isMet = await holdsPictures(wanted, (figure, isHeld) => printTarget(target, figure, isHeld));
  const step = isMet ? PICTURE_STEP : -PICTURE_STEP;
  for (let rate = wanted + step; rate > 0; rate += step) {
    const print = (figure: string, isHeld: boolean): void =>
      printFigure(`${rate} presses/s, ${isHeld ? 'held' : 'not held'}`, figure);
    if ((await holdsPictures(rate, print)) !== isMet) return;
  }
}

export async function quick(): Promise<void> {
  const hurried = { channels: 1, warmUpSeconds: 0, gapMs: 250 };
  const theirs = await inRig({ bot: 'peer' }, (rig) =>
    createLoad(rig, () => floodTable(rig))({ ...hurried, seconds: 1.5 }),
  );
  printFigure(`the peer, ${theirs.presses.length} presses`, `longest wait ${theirs.worstMs.toFixed(0)} ms`);
  await inRig({ bot: 'goldhall' }, async (rig) => {
    const practice = { board: 'classic', people: 1, hasPictures: true } as const;
    const ours = await createLoad(rig, () => chutesTable(rig, practice))({ ...hurried, seconds: 8 });
    const figure = `${ours.presses.length} presses, median ${ours.medianMs.toFixed(0)} ms, longest wait ${ours.worstMs.toFixed(0)} ms`;
    const isSmooth = ours.worstMs < PROMPT_MS && ours.pictureShare === 1 && !brokenRules(rig);
    printTarget('one player pressing four times a second, no stall', figure + brokenRules(rig), isSmooth);
  });
}
