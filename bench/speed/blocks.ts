import { setTimeout as sleep } from 'node:timers/promises';
import { printTarget } from './report.ts';
import type { Rig, Usage } from './rig.ts';

/** After a reading the measure needs a tick of its own, and would miss a block that began before that. */
export async function measureAfresh(rig: Rig): Promise<Usage> {
  const reading = await rig.usage();
  await sleep(20);
  return reading;
}

export function printBlock(what: string, { longestBlockMs }: Usage, limitMs: number, more = ''): void {
  const figure = `longest ${longestBlockMs.toFixed(0)} ms${more}`;
  printTarget(`${what}: no block over ${limitMs} ms`, figure, longestBlockMs < limitMs);
}
