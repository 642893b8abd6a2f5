import { execFile } from 'node:child_process';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { promisify, stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../src/games/random.ts';
import { playAsBot } from '../../src/protocol/client/bot.ts';
import { connectTo } from '../../src/protocol/client/link.ts';
import { describeMap, drawScreen, playLive } from '../../src/protocol/client/live.ts';
import { PositionTracker } from '../../src/protocol/client/tracker.ts';
import { python } from '../arena/support.ts';
import { ROOT } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';
import { hurried, listenForTest, openServer, ROOM, runExample } from './support.ts';

const WINDING = 'win 2\n#########\n#G#...#G#\n#.#.#.#.#\n#...#...#\n#E#######\n';

async function linkTo(port) {
  const link = await connectTo('127.0.0.1', port);
  onTestFinished(() => link.socket.destroy());
  return link;
}

/** The live client on a pretend terminal. */
async function openTerminal(port) {
  const input = Object.assign(new PassThrough(), { setRawMode: (isRaw) => Object.assign(input, { isRaw }) });
  const output = Object.assign(new PassThrough(), { columns: 80, rows: 24, hasColors: () => true });
  let written = '';
  output.on('data', (text) => (written += text));
  const state = { title: 'Test', target: 0, message: '', typed: '' };
  const ended = playLive(await linkTo(port), state, input, output).catch((farewell) => farewell);
  const screen = () => stripVTControlCharacters(written.split('\x1b[H').at(-1));
  return { input, ended, written: () => written, shows: (words) => expect.poll(screen).toContain(words) };
}

test.each(['easy', 'normal', 'hard'])('the %s bot finds its way out from replies alone', async (level) => {
  const server = await openServer(WINDING, { now: hurried });
  const options = { level, random: seededRandom(1), say() {}, wait: async () => {} };
  await expect(playAsBot(await linkTo(server.port), options)).rejects.toThrow('You have won the game!');
});

test('the example bot finds its way out', async () => {
  const { code, output } = await runExample((await openServer(WINDING, { now: hurried })).port);
  expect([code, output]).toEqual([0, 'SUCCESS, GOLD COINS: 1\nSUCCESS, GOLD COINS: 2\nI escaped!\n']);
});

test.skipIf(!python)('the Python starter finds its way out', async () => {
  const { port } = await openServer(WINDING, { now: hurried });
  const { stdout } = await promisify(execFile)(python, [join(ROOT, 'examples/bot.py'), '127.0.0.1', String(port)]);
  expect(stdout).toMatch(/GOLD COINS: 2\n.*Congratulations/s);
});

test.each([1, 2, 3, 4, 5])('a client tells its own P from the others (seed %i)', async (seed) => {
  const server = await openServer(ROOM, { seed, now: () => 0 });
  for (let others = 0; others < 4; others++) await server.dial();
  const tracker = new PositionTracker(await linkTo(server.port));
  for (const direction of 'NESW') {
    expect((await tracker.snapshot()).at).toBe(server.raid.seats.at(-1).at);
    await tracker.move(direction);
  }
});

test.each([2, 6])('a client finds itself on an open floor, where views look alike (seed %i)', async (seed) => {
  const server = await openServer(`win 1\nGE${'.'.repeat(28)}\n${`${'.'.repeat(30)}\n`.repeat(29)}`, { seed });
  await server.dial();
  const tracker = new PositionTracker(await linkTo(server.port));
  expect((await tracker.snapshot()).at).toBe(server.raid.seats.at(-1).at);
});

/** A server that gives these replies, and `FAIL` to all else. */
const serveReplies = (replies) =>
  listenForTest(
    createServer((socket) =>
      socket.on('error', () => {}).on('data', (line) => socket.write(replies[`${line}`.trim()] ?? 'FAIL\n')),
    ),
  );
const CORRIDOR = {
  LOOK: 'XXXXX\nXXXXX\nP.PEX\nXXXXX\nXXXXX\n\n',
  MAP: 'P.PE\n\n',
  HELLO: 'GOLD: 2\n',
  WIN: 'Win: 2\n',
};

test("a client finds itself by its view where the server has no POS, as the original's has not", async () => {
  const tracker = new PositionTracker(await linkTo(await serveReplies(CORRIDOR)));
  expect((await tracker.snapshot()).at).toBe(2);
});

test('the screen follows a target that changes', async () => {
  const replies = { ...CORRIDOR };
  const terminal = await openTerminal(await serveReplies(replies));
  await terminal.shows('Gold: 0 of 2');
  Object.assign(replies, { HELLO: 'GOLD: 1\n', WIN: 'Win: 1\n' });
  await terminal.shows('Gold: 0 of 1');
});

test.each([
  ['HELLO\n', { code: 1, output: expect.stringContaining('The connection was lost') }],
  ['quit\n', { code: 0, output: '' }],
])('with its pipe still open after %j, `join` says whether it was cut off', async (line, ending) => {
  const port = await listenForTest(createServer((socket) => socket.once('data', () => socket.end())));
  const client = goldhall(['dungeon', 'join', '--port', String(port)]);
  client.child.stdin.write(line);
  expect(await client.exited).toEqual(ending);
});

test('arrows, WASD, Space and typed commands play a game, and the terminal is put back', async () => {
  const server = await openServer('win 1\nG.E\n', { now: hurried });
  const terminal = await openTerminal(server.port);
  await terminal.shows('Gold: 0 of 1');
  for (const [keys, words] of [
    ['id\r', 'You are raider 1.'],
    ['hellp\x7fo\r', 'GOLD: 1'],
    ['map\r', '3 by 1, with only you in sight.'],
    ['jump\r', 'only the commands above'],
    ['w', 'something is in the way'],
    ['a\x1b[D', '@ . E'],
    [' ', 'Run for an exit!'],
    ['move e\r', '. @ E'],
  ]) {
    terminal.input.write(keys);
    await terminal.shows(words);
  }
  terminal.input.write('\x1b[C');
  expect((await terminal.ended).message).toContain('You have won the game!');
  expect(terminal.input.isRaw).toBe(false);
  expect(terminal.written().endsWith('\x1b[?1049l')).toBe(true);
});

test.each(['\x03', 'quit\r'])('%j quits even while the server says nothing', async (keys) => {
  const terminal = await openTerminal(await listenForTest(createServer()));
  await terminal.shows('Waiting');
  terminal.input.write(keys);
  expect(await terminal.ended).toMatchObject({ message: 'You left the dungeon.', isFailure: false });
});

test('MAP does not count what may be the monster as a raider', () => {
  const snapshot = { width: 3, tiles: '......', at: 0, others: [5], goldNeeded: 1, view: [] };
  expect(describeMap(snapshot)).toBe('The map is on the right: 3 by 2, with you and 1 other (raider or monster).');
  expect(describeMap({ ...snapshot, others: [] })).toContain('with only you in sight.');
});

test('a map too big for the terminal is cropped around the player', () => {
  const snapshot = { width: 100, tiles: '.'.repeat(10_000), at: 9090, others: [], goldNeeded: 1, view: [] };
  const screen = { title: 'T'.repeat(99), snapshot, target: 1, message: '', typed: '' };
  const lines = drawScreen(screen, { columns: 40, rows: 20, hasColour: false });
  expect(lines).toHaveLength(20);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(40);
  expect(lines.join('\n')).toContain('. @ .');
});

test.each([
  ['an endless line', 'x'.repeat(5000)],
  ['endless rows', '#####\n'.repeat(5000)],
  ['a web page', 'HTTP/1.1 400 Bad Request\r\n\r\n'],
])('a server that sends %s is given up on', async (_, text) => {
  const link = await linkTo(await listenForTest(createServer((socket) => socket.write(text))));
  await expect(link.askRows('LOOK')).rejects.toThrow("does not speak the dungeon's protocol");
});
