import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Usage } from './arena.ts';
import { printTarget } from './report.ts';

/** After a reading the measure needs a tick of its own, and would miss a block that began before that. */
export async function measureAfresh(arena: Arena): Promise<Usage> {
  const reading = await arena.usage();
  await sleep(20);
  return reading;
}

export function printBlock(what: string, { longestBlockMs }: Usage, limitMs: number, more = ''): void {
  const figure = `longest ${longestBlockMs.toFixed(0)} ms${more}`;
  printTarget(`${what}: no block over ${limitMs} ms`, figure, longestBlockMs < limitMs);
}
