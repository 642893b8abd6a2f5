// Classic Chutes, the heaviest usual picture, over a line such as a home has.
import { setTimeout as sleep } from 'node:timers/promises';
import type { UplinkSettings } from '../../src/playground/stand-in/uplink.ts';
import { createLoad, type Measured, openAll } from './load.ts';
import { ANSWER_DEADLINE_MS, expectPicturesBack, mostSwitches } from './overload.ts';
import { percent, printTarget } from './report.ts';
import { inRig } from './rig.ts';
import { chutesTable, type Table } from './tables.ts';

/** Nobody spins again before the last board could have come, so a slow answer does not thin the load. */
const GAP_MS = ANSWER_DEADLINE_MS;
/** Longer than the 4 s for which Node.js keeps a connection by default. */
const THOUGHT_MS = 10_000;

interface Line {
  firstTable: Table;
  run: ReturnType<typeof createLoad>;
  /** Gives the words for the figures, and whether every answer was in time. */
  spin(rate: number, seconds: number): Promise<{ measured: Measured; figure: string; isInTime: boolean }>;
}

/** Tables are laid on loopback, so the bot meets the line unwarned, and opens every connection over it anew. */
function onLine(uplink: UplinkSettings, mostRate: number, play: (line: Line) => Promise<void>): Promise<void> {
  return inRig({ bot: 'goldhall' }, async (rig) => {
    const newTable = (): Table => chutesTable(rig, { board: 'classic', people: 2, hasPictures: true });
    const tables = Array.from({ length: (mostRate * GAP_MS) / 1000 }, newTable);
    const run = createLoad(rig, (index) => tables[index] ?? newTable());
    await openAll(tables);
    const { settings, violations } = rig.discord;
    settings.uplink = uplink;

    async function spin(rate: number, seconds: number): ReturnType<Line['spin']> {
      const faultsBefore = violations.length;
      const measured = await run({ channels: (rate * GAP_MS) / 1000, gapMs: GAP_MS, warmUpSeconds: 0, seconds });
      const late = measured.presses.filter(({ latencyMs }) => latencyMs >= ANSWER_DEADLINE_MS).length;
      const faults = Math.max(late, violations.length - faultsBefore);
      const waits = `median ${measured.medianMs.toFixed(0)} ms, longest ${measured.worstMs.toFixed(0)} ms`;
      const pictures = `${percent(measured.pictureShare)} with a picture, most switches ${mostSwitches(measured)}`;
      return { measured, figure: `${faults} late or refused, ${waits}, ${pictures}`, isInTime: faults === 0 };
    }
    await play({ firstTable: tables[0] ?? newTable(), run, spin });
  });
}

function nameOf({ megabitsASecond, roundTripMs }: UplinkSettings): string {
  return `${megabitsASecond} Mbit/s, ${roundTripMs} ms away`;
}

async function pressAfterThought({ firstTable }: Line, { roundTripMs }: UplinkSettings): Promise<void> {
  await firstTable.open();
  await sleep(THOUGHT_MS);
  const pressedAt = performance.now();
  await firstTable.press();
  const tookMs = performance.now() - pressedAt;
  // With a handshake it would take three round trips.
  const target = `a press after ${THOUGHT_MS / 1000} s of quiet pays no handshake`;
  printTarget(target, `${tookMs.toFixed(0)} ms`, tookMs < 2 * roundTripMs);
}

export async function home(): Promise<void> {
  for (const roundTripMs of [0, 300]) {
    const uplink = { megabitsASecond: 10, roundTripMs };
    await onLine(uplink, 100, async (line) => {
      const usual = await line.spin(12, 21);
      const isMet = usual.isInTime && usual.measured.pictureShare >= 0.9;
      printTarget(`${nameOf(uplink)}, 12 presses/s: none late, 9 in 10 with a picture`, usual.figure, isMet);
      const rush = await line.spin(100, 12);
      printTarget(`${nameOf(uplink)}, 100 presses/s: none late`, rush.figure, rush.isInTime);
      await expectPicturesBack(line.run, 12);
      if (roundTripMs > 0) await pressAfterThought(line, uplink);
    });
  }
}

export async function narrow(): Promise<void> {
  for (const roundTripMs of [0, 300]) {
    const uplink = { megabitsASecond: 1, roundTripMs };
    await onLine(uplink, 5, async ({ spin, run }) => {
      const { figure, isInTime } = await spin(5, 18);
      printTarget(`${nameOf(uplink)}, 5 presses/s: none late`, figure, isInTime);
      await expectPicturesBack(run, 1);
    });
  }
}
