// A contest of the two example programs and two built-in bots, with its results written.
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { percent, percentile, printTarget } from './report.ts';
import { goldhallProgram, newFolder } from './scratch.ts';

const example = (name: string): string =>
  `'${fileURLToPath(new URL(`../../examples/${name}`, import.meta.url))}' {host} {port}`;

interface Measured {
  seconds: number;
  ownShare: number;
  heapBytes: number[];
  peakMb: number;
  faults: number;
}

async function contest(games: number, nodeFlags: string[] = []): Promise<Measured> {
  // The interpreter itself, since a version manager's wrapper would add to the programs' share of the CPU.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  const [program, out] = [goldhallProgram(), newFolder()];
  const args = [
    ...[...nodeFlags, '--import', new URL('arena-probe.mjs', import.meta.url).href, program, 'dungeon', 'arena'],
    ...[
      '--bot',
      `python='${python}' ${example('bot.py')}`,
      '--bot',
      `node='${process.execPath}' ${example('bot.mjs')}`,
    ],
    ...['--builtin', 'hard', '--builtin', 'normal', '--games', String(games), '--out', out],
  ];
  const startedAt = performance.now();
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, PROBE_FILE: join(out, 'probe.json') } });
  const read = (name: string) => JSON.parse(readFileSync(join(out, name), 'utf8'));
  const standings: { crashes: number; timeouts: number }[] = read('standings.json');
  const faults = standings.reduce((sum, { crashes, timeouts }) => sum + crashes + timeouts, 0);
  return { seconds: (performance.now() - startedAt) / 1000, faults, ...read('probe.json') };
}

export async function arena(): Promise<void> {
  const { seconds, faults, ownShare, peakMb } = await contest(200);
  printTarget(
    '200 games in under 2 minutes, with no crash or time-out',
    `${seconds.toFixed(0)} s, ${faults} faults`,
    seconds < 120 && faults === 0,
  );
  printTarget(
    "The referee's share of the CPU, with the built-in bots', is under a quarter",
    percent(ownShare),
    ownShare < 0.25,
  );

  const long = await contest(800, ['--expose-gc']);
  const quarter = Math.floor(long.heapBytes.length / 4);
  const [second, last] = [long.heapBytes.slice(quarter, 2 * quarter), long.heapBytes.slice(-quarter)].map(
    (bytes) => percentile(bytes, 50) / 1e6,
  );
  printTarget(
    'Over 800 games, the heap in the last quarter is within 1 MB of the second',
    `${last?.toFixed(1)} MB against ${second?.toFixed(1)}; resident peak ${long.peakMb.toFixed(0)} MB, and ${peakMb.toFixed(0)} in 200 games`,
    Number(last) - Number(second) < 1,
  );
}
