// Runs `goldhall dungeon arena` as its own process, and reads what it wrote.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { ROOT, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

const node = (path) => `'${process.execPath}' '${join(ROOT, path)}'`;
/** The interpreter itself, since a version manager's wrapper is slow. Undefined where there is none. */
export const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout?.toString().trim();

export const nodeExample = (name) => ['--bot', `${name}=${node('examples/bot.mjs')} {host} {port}`];
export const pythonExample = (name) => [
  '--bot',
  `${name}='${python}' '${join(ROOT, 'examples/bot.py')}' {host} {port}`,
];
export const misbehaving = (way, file = '') => [
  '--bot',
  `${way}=${node('test/arena/misbehaving.mjs')} ${way} {port} '${file}'`,
];

/** No test waits for a time limit unless it sets a shorter one. */
const PATIENT = ['--start-limit', '60', '--move-limit', '60'];

export function startArena(args, { out = join(scratchFolder(), 'results'), ...options } = {}) {
  const running = goldhall(['dungeon', 'arena', ...PATIENT, '--out', out, ...args.flat()], options);
  const read = (path) => readFileSync(join(out, path), 'utf8');
  return {
    ...running,
    out,
    read,
    standings: () => JSON.parse(read('standings.json')),
    game: (number) => JSON.parse(runInNewContext(`${read(`games/${number}.js`)}JSON.stringify(arenaGame)`)),
    rows() {
      const [columns, ...rows] = read('games.csv')
        .trimEnd()
        .split('\n')
        .map((line) => line.split(','));
      return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
    },
  };
}

export async function arena(args, options) {
  const started = startArena(args, options);
  return { ...started, ...(await started.exited) };
}
