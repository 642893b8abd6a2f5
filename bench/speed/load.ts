// Presses on a fixed timetable. Latency runs from when a press was due, so a slow bot cannot slow its own clock.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './report.ts';
import type { Rig } from './rig.ts';
import type { Table } from './tables.ts';

/** Presses still not made this long after a stage count as never answered. */
const GRACE_MS = 4000;
const OPENED_AT_ONCE = 4;

export interface Stage {
  channels: number;
  warmUpSeconds: number;
  seconds: number;
  /** Between one channel's presses: a second unless told. */
  gapMs?: number;
}

export interface Press {
  /** Which channel made it. */
  table: number;
  /** From the end of the warm-up. */
  dueMs: number;
  latencyMs: number;
  pictureBytes: number;
}

export interface Measured {
  presses: Press[];
  boardsASecond: number;
  medianMs: number;
  p99Ms: number;
  worstMs: number;
  cpuMsAPress: number;
  pictureShare: number;
  peakMb: number;
}

export async function sleepUntil(time: number): Promise<void> {
  // Timers can fire a little early.
  while (performance.now() < time) await sleep(time - performance.now());
}

export async function openAll(tables: readonly Pick<Table, 'open'>[]): Promise<void> {
  for (let first = 0; first < tables.length; first += OPENED_AT_ONCE) {
    await Promise.all(tables.slice(first, first + OPENED_AT_ONCE).map((table) => table.open()));
  }
}

async function measure(rig: Rig, tables: Table[], { warmUpSeconds, seconds, gapMs = 1000 }: Stage): Promise<Measured> {
  const beganAt = performance.now();
  const from = beganAt + warmUpSeconds * 1000;
  const until = from + seconds * 1000;
  const presses: Press[] = [];
  let boards = 0;

  // A player needs the last board to make the next move, so a late one delays the presses after it too.
  async function play(table: Table, index: number): Promise<void> {
    for (let dueAt = beganAt + (gapMs * index) / tables.length; dueAt < until; dueAt += gapMs) {
      const press = { table: index, dueMs: dueAt - from, latencyMs: Infinity, pictureBytes: 0 };
      if (dueAt >= from) presses.push(press);
      if (performance.now() > until + GRACE_MS) continue;
      await table.open();
      await sleepUntil(dueAt);
      const board = await table.press();
      const shownAt = performance.now();
      press.latencyMs = shownAt - dueAt;
      press.pictureBytes = board.files[0]?.bytes.length ?? 0;
      if (shownAt >= from && shownAt < until) boards += 1;
    }
  }

  const [before, after] = await Promise.all([
    sleepUntil(from).then(rig.usage),
    sleepUntil(until).then(rig.usage),
    Promise.all(tables.map(play)),
  ]);
  const latencies = presses.map(({ latencyMs }) => latencyMs);
  return {
    presses,
    boardsASecond: boards / seconds,
    medianMs: percentile(latencies, 50),
    p99Ms: percentile(latencies, 99),
    worstMs: percentile(latencies, 100),
    cpuMsAPress: (after.cpuMs - before.cpuMs) / boards,
    pictureShare: presses.filter(({ pictureBytes }) => pictureBytes > 0).length / presses.length,
    peakMb: Math.max(before.peakMb, after.peakMb),
  };
}

/** Gives a function that runs one stage after another, each on the tables of the last and any more that it needs. */
export function createLoad(rig: Rig, newTable: (index: number) => Table): (stage: Stage) => Promise<Measured> {
  const tables: Table[] = [];
  return async (stage) => {
    while (tables.length < stage.channels) tables.push(newTable(tables.length));
    const playing = tables.slice(0, stage.channels);
    await openAll(playing);
    return measure(rig, playing, stage);
  };
}

export function describe(measured: Measured): string {
  const { boardsASecond, medianMs, p99Ms, cpuMsAPress, peakMb } = measured;
  const latency = `median ${medianMs.toFixed(1)} ms, p99 ${p99Ms.toFixed(0)} ms`;
  return `${boardsASecond.toFixed(0)} boards/s, ${latency}, ${cpuMsAPress.toFixed(2)} ms CPU a press, ${peakMb.toFixed(0)} MB`;
}
