// Whole contests, with real child processes.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEPT } from '../../src/arena/transcript.ts';
import { scratchFolder } from '../support/folders.ts';
import { arena, misbehaving, nodeExample, python, pythonExample, startArena } from './support.ts';

const HARD = ['--builtin', 'hard'];
const SHORT = ['--map', 'cellar', '--games', '2'];
const of = (name) => (row) => row.name === name;

test('two copies of a program come out exactly level, since each seed is played from both seats', async () => {
  const run = await arena([nodeExample('one'), nodeExample('two'), '--games', '6', '--map', 'cellar']);
  const [a, b] = run.standings();
  expect(a).toEqual({
    name: 'one',
    games: 6,
    wins: 3,
    crashes: 0,
    timeouts: 0,
    rating: 1500,
    low: a.low,
    high: a.high,
  });
  expect(b).toMatchObject({ wins: 3, rating: 1500 });
  expect(run.output).toContain('Too close to call');
  const bySeat = (game) =>
    run.rows().flatMap(({ game: number, name: _name, ...rest }) => (number === game ? rest : []));
  expect(bySeat('1')).toEqual(bySeat('2'));
  expect(bySeat('1')).not.toEqual(bySeat('3'));
});

test('the better of two is named, and the built-in bots rank by their level', async () => {
  const { output } = await arena([HARD, '--builtin', 'easy', '--games', '60']);
  expect(output).toMatch(/1 +hard +60 .*\n2 +easy +60 .*hard is better than easy/s);
  const copies = await arena(['--builtin', 'easy', '--builtin', 'easy', '--games', '19']);
  expect(copies.output).toContain('20 games at tables of 2, up from 19');
  expect(copies.standings().map(({ name, wins }) => [name, wins])).toEqual([
    ['easy', 10],
    ['easy 2', 10],
  ]);
});

test('games.csv is the same byte for byte on one core or several, and --only plays a game of it again', async () => {
  const args = [nodeExample('js'), HARD, '--builtin', 'easy', '--games', '6', '--seed', '7'];
  const [serial, parallel] = await Promise.all([arena([...args, '--jobs', '1']), arena(args)]);
  expect(parallel.read('games.csv')).toBe(serial.read('games.csv'));
  expect(parallel.read('standings.json')).toBe(serial.read('standings.json'));
  expect(serial.rows()).toHaveLength(18);

  const again = await arena([
    ...args,
    '--only',
    '5',
    '--no-time-limits',
    '--move-limit',
    '0.01',
    '--start-limit',
    '0.01',
  ]);
  expect(again.rows()).toEqual(serial.rows().filter(({ game }) => game === '5'));
  expect(again.game(5).recorded).toEqual(serial.game(5).recorded);
  expect(again.output).toMatch(/^js: (I escaped!|Game over: )/m);
  const before = serial.read('games.csv');
  expect((await arena([...args, '--only', '5'], { out: serial.out })).output).toContain('this game is not saved');
  expect(serial.read('games.csv')).toBe(before);
});

test.skipIf(!python)(
  "Python's plain print lands beside the step that it explains, and a program gets a step for each of a built-in bot's",
  async () => {
    const run = await arena([pythonExample('py'), HARD, '--games', '2']);
    for (const number of [1, 2]) {
      const { transcripts, result, recorded } = run.game(number);
      const [{ exchanges, printed, lastStep }] = Object.values(transcripts);
      const moves = exchanges.filter(([, line]) => line.startsWith('MOVE'));
      expect(moves.map(([step]) => step)).toEqual(Array.from({ length: lastStep }, (_, index) => index + 1));
      expect(result.steps - lastStep).toBeLessThanOrEqual(1);
      expect(recorded.steps).toHaveLength(result.steps + 1);
      const printedIn = (step) => printed.flatMap(([when, text]) => (when === step ? text : [])).join('');
      for (const [step, line] of moves) {
        const [, x, y] = exchanges
          .find(([when, sent]) => when === step && sent === 'POS')[2]
          .trim()
          .split(' ');
        expect(printedIn(step)).toMatch(new RegExp(`At \\(${x}, ${y}\\), needing \\d+ gold: ${line.at(-1)}`));
      }
    }
  },
);

test.each([
  ['exitsAtOnce', 'crashed', 'exitedEarly'],
  ['neverConnects', 'timeout', 'neverConnected', '--start-limit', '0.2'],
  ['crashes', 'crashed', 'hungUp'],
  ['hangs', 'timeout', 'tooSlow', '--move-limit', '0.2'],
  ['floods', 'crashed', 'flooded'],
  ['sendsLongLine', 'crashed', 'flooded'],
  ['leavesWorker', 'crashed', 'hungUp', '--move-limit', '1'],
  ['onlyLooks', 'timeout', 'onlyLooked', '--max-steps', '3'],
  ['misspells', 'timeout', 'unknownCommands', '--max-steps', '3'],
  ['forgetsLineBreak', 'timeout', 'unendedLine', '--move-limit', '0.2'],
  ['quits', 'lost', 'sentQuit'],
])('a program that %s comes last, which counts as %s, and the game goes on', async (way, outcome, cause, ...limit) => {
  const run = await arena([misbehaving(way), HARD, SHORT, limit]);
  expect(run.code).toBe(0);
  expect(run.rows().filter(of(way))).toMatchObject([1, 2].map(() => ({ place: '2', outcome, cause })));
  const [crashes, timeouts] = ['crashed', 'timeout'].map((kind) => (kind === outcome ? 2 : 0));
  expect(run.standings()).toMatchObject([
    { name: 'hard', wins: 2 },
    { name: way, games: 2, wins: 0, crashes, timeouts },
  ]);
});

test.each([
  ['sendsAndResets', 21],
  ['movesThenSendsLongLine', 20],
])('every command that a program sent before it failed is played, however slow its rival: %s', async (way, count) => {
  const run = await arena([misbehaving(way), misbehaving('dawdles'), HARD, '--only', '1', '--max-steps', '22']);
  const { seat, outcome } = run.rows().find(of(way));
  expect([outcome, run.game(1).transcripts[seat].exchanges.length]).toEqual(['crashed', count]);
});

test.skipIf(process.platform === 'win32')('a script with a mistyped #! line fails alone', async () => {
  const script = join(scratchFolder(), 'typo');
  writeFileSync(script, '#!/usr/bin/env/python3\n', { mode: 0o755 });
  const run = await arena(['--bot', `typo='${script}' {port}`, HARD, SHORT]);
  expect(run.code).toBe(0);
  expect(run.rows().filter(of('typo'))).toMatchObject([{ cause: 'exitedEarly' }, { cause: 'exitedEarly' }]);
});

test('a program that sleeps is named, and an order that may be chance is called so', async () => {
  const run = await arena([misbehaving('dawdles'), HARD, HARD, '--games', '3', '--max-steps', '3']);
  expect(run.output).toMatch(/^dawdles took \d+ ms a step/m);
  expect(run.output).toContain('the order may be chance');
});

test('a program may look for a step or two while it waits, but not for ever', async () => {
  const far = join(scratchFolder(), 'far.txt');
  writeFileSync(far, `win 90\nE${'G'.repeat(90)}\n`);
  const run = await arena([
    misbehaving('waits'),
    misbehaving('onlyLooks'),
    '--map',
    far,
    '--max-steps',
    '52',
    '--only',
    '1',
  ]);
  expect(run.rows().find(of('waits'))).toMatchObject({ outcome: 'won', steps: '52' });
  const { seat } = run.rows().find(of('onlyLooks'));
  expect(run.game(1).transcripts[seat].lastStep).toBe(50);
});

test('one that never starts is withdrawn after three tries on any number of cores, and its error is shown as text', async () => {
  const args = [misbehaving('exitsAtOnce'), HARD, '--builtin', 'easy', '--games', '12', '--map', 'cellar'];
  const [run, serial] = await Promise.all([arena(args), arena([...args, '--jobs', '1'])]);
  expect(run.standings().map(({ games }) => games)).toEqual([12, 12, 3]);
  expect(run.read('games.csv')).toBe(serial.read('games.csv'));
  expect(run.output).toContain('exitsAtOnce was withdrawn');
  expect(run.standings().map(({ withdrawn }) => withdrawn)).toEqual([undefined, undefined, true]);
  expect(run.output).toMatch(/^3 +exitsAtOnce .* - +-$/m);
  expect(run.output).toMatch(/It printed: Error: No module named numpy/);
  expect(run.output).toContain('It ended with exit code 1');
  expect(run.output).not.toContain('\x1b');
  expect(readdirSync(join(run.out, 'logs'))).toHaveLength(3);
  const alone = await arena([misbehaving('exitsAtOnce'), HARD, '--games', '50']);
  expect(alone.standings().map(({ games }) => games)).toEqual([3, 3]);
});

test('a second connection gets no seat, and a log keeps the start and the end of too much output', async () => {
  const run = await arena([misbehaving('connectsTwice'), misbehaving('printsTooMuch'), '--max-steps', '5', SHORT]);
  const logOf = (way) => run.read(`logs/1-${run.rows().find(of(way)).seat}-${way}.txt`);
  expect(logOf('connectsTwice')).toContain('Closing: this seat is taken.');
  expect(run.rows().filter(of('printsTooMuch'))).toMatchObject([{ outcome: 'won' }, { outcome: 'won' }]);
  expect(logOf('printsTooMuch')).toMatch(/^0 x+\n\[\d+ characters left out\]\nx+ end \d\n$/);
  expect(logOf('printsTooMuch').length).toBeLessThan(KEPT.firstOutput + KEPT.lastOutput + 100);
});

test("programs get the user's environment without Goldhall's settings", async () => {
  const env = {
    DISCORD_TOKEN: 'secret',
    DATABASE_PATH: 'secret',
    https_proxy: 'http://me:secret@proxy',
    JAVA_HOME: '/java',
  };
  const run = await arena([misbehaving('printsEnvironment'), HARD, SHORT, '--only', '1'], { env });
  expect(run.output).toContain('"JAVA_HOME":"/java"');
  expect(run.output).toContain('"PYTHONUNBUFFERED":"1"');
  expect(run.output).not.toContain('secret');
});

const pidsIn = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []);
/** One that has ended is listed, as a zombie, until something collects it. */
function isRunning(pid) {
  try {
    return !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.runIf(process.platform === 'linux').each([
  ['at the end', undefined, 0],
  ['after Ctrl-C', 'SIGINT', 130],
  ['after Ctrl-\\', 'SIGQUIT', 131],
])('no child or grandchild is left %s', async (_when, signal, code) => {
  const file = join(scratchFolder(), 'pids');
  const limit = signal ? [] : ['--move-limit', '0.2'];
  const run = startArena([misbehaving('breeds', file), HARD, SHORT, limit]);
  await expect.poll(() => pidsIn(file).length).toBeGreaterThanOrEqual(3);
  expect(pidsIn(file).some(isRunning)).toBe(true);
  if (signal) run.child.kill(signal);
  expect((await run.exited).code).toBe(code);
  await expect.poll(() => pidsIn(file).filter(isRunning)).toEqual([]);
});

test('Ctrl-C, however often, prints the standings so far, and the files agree with them', async () => {
  const run = startArena([HARD, '--builtin', 'easy', '--games', '100000']);
  await expect.poll(() => existsSync(join(run.out, 'games/5.js'))).toBe(true);
  // Two signals of one kind could arrive as one.
  run.child.kill('SIGTERM');
  const { output } = await run.kill('SIGINT');
  const played = Number(/Games played: (\d+) of 100,?000/.exec(output)[1]);
  expect(output).toMatch(new RegExp(`hard +${played} `));
  expect([run.standings()[0].games, run.rows().length]).toEqual([played, 2 * played]);
});

test('Ctrl-C before any game has ended rates nobody, and leaves the folder free', async () => {
  const run = startArena([misbehaving('hangs'), HARD]);
  await run.printed(/entrants play/);
  const { output } = await run.kill('SIGINT');
  expect([output.includes('1500'), readdirSync(run.out)]).toEqual([false, []]);
});

test("a class's file seats everyone, and their names stay text in the spreadsheet and the page", async () => {
  const names = ['+SUM(A1)', '007', 'Zoë, "Z"', '</script><b>', '../up'];
  const file = join(scratchFolder(), 'class.txt');
  const lines = names.map((name) => misbehaving('quits')[1].replace('quits=', `${name} = `));
  writeFileSync(file, Buffer.from(`\ufeff# Year 9\r\n\r\n${lines.join('\r\n')}`, 'utf16le'));
  const run = await arena(['--entrants', file, '--table', '5', '--only', '1']);
  expect(run.standings().map(({ name }) => name)).toEqual(names);
  expect(run.read('games.csv')).toMatch(/^\ufeffgame,/);
  for (const cell of [",'+SUM(A1),", ",'007,", ',"Zoë, ""Z""",']) expect(run.read('games.csv')).toContain(cell);
  expect(run.read('index.html')).not.toContain('<b>');
  expect(readdirSync(join(run.out, 'logs'))).toHaveLength(5);
});

test.each([
  [[HARD], 'needs two entrants'],
  [[HARD, '--bot', 'mine=no-such-program {port}'], 'no-such-program is not on the PATH'],
  [[HARD, HARD, '--map', 'nowhere.txt'], 'Cannot read nowhere.txt: there is no such file'],
  [[HARD, HARD, '--table', '3'], '--table can be at most'],
  [[HARD, HARD, '--games', '4', '--only', '5'], 'there is no game 5'],
  [[HARD, HARD, '--games', '1e9'], 'a whole number from 1 to 100000'],
  [[HARD, '--builtin', 'expert'], 'one of easy, normal, hard'],
])('%j is refused before anything is written', async (args, cause) => {
  const { code, output, out } = await arena(args);
  expect([code, output, existsSync(out)]).toEqual([1, expect.stringContaining(cause), false]);
});

test('a folder that holds results is not overwritten, and a map too small for the table is refused', async () => {
  const out = join(scratchFolder(), 'results');
  mkdirSync(out);
  writeFileSync(join(out, 'standings.json'), 'mine');
  const run = await arena([HARD, HARD], { out });
  expect([run.code, run.output]).toEqual([1, expect.stringContaining('already holds results')]);
  expect([readdirSync(out), run.read('standings.json')]).toEqual([['standings.json'], 'mine']);
  writeFileSync(join(out, 'tiny.txt'), 'win 0\n.E\n');
  expect((await arena([HARD, HARD, '--map', join(out, 'tiny.txt')])).output).toContain('tiny.txt has 1 seat');
});

test('a map file comes before the ready-made map of its name', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'cellar'), 'win 0\n#.#\n.E.\n');
  const { output } = await arena([HARD, '--builtin', 'easy', SHORT], { cwd });
  expect(output).toContain('cellar has 1 seat');
});
