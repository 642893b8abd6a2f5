import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { newFolder } from './scratch.ts';

export const tally = { met: 0, missed: 0 };

/** By nearest rank. An empty list gives NaN, which meets no target. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)] ?? Number.NaN;
}

export function percent(share: number): string {
  // Rounded down, so that 100% means all.
  return `${Math.floor(share * 1000) / 10}%`;
}

export function printHeading(name: string): void {
  console.log(`\n${name}`);
}

export function printFigure(what: string, figure: string): void {
  console.log(`          ${what}: ${figure}`);
}

export function printTarget(target: string, figure: string, isMet: boolean): void {
  tally[isMet ? 'met' : 'missed'] += 1;
  console.log(`  ${isMet ? 'met   ' : 'MISSED'}  ${target}: ${figure}`);
}

/** Every press waits for the disk, so this bounds the rate. A temporary folder held in memory would flatter it. */
function diskSyncMs(): number {
  const file = openSync(join(newFolder(), 'sync'), 'w');
  const times = Array.from({ length: 100 }, () => {
    const startedAt = performance.now();
    writeSync(file, Buffer.alloc(4096), 0, 4096, 0);
    fsyncSync(file);
    return performance.now() - startedAt;
  });
  closeSync(file);
  return percentile(times, 50);
}

/** Linux counts it in hundredths of a second, as the eighth number of /proc/stat. */
function stolenMs(): number {
  return process.platform === 'linux' ? 10 * Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) : 0;
}

/** Gives a function that says how much of the CPU a virtual machine's host has since kept for others. It excuses no miss. */
export function watchForTheft(): () => void {
  const [before, beganAt] = [stolenMs(), performance.now()];
  return () => {
    const share = (stolenMs() - before) / (performance.now() - beganAt) / cpus().length;
    if (share >= 0.01) printFigure('CPU time that the host kept from this machine', percent(share));
  };
}

export function describeMachine(): string {
  return [
    `${availableParallelism()} × ${cpus()[0]?.model}`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `${process.platform}, Node.js ${process.versions.node}`,
    `disk sync ${diskSyncMs().toFixed(2)} ms`,
    `load average ${loadavg()[0]?.toFixed(2)}`,
  ].join(', ');
}
