import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dialRaw, listenForTest, ONE_STEP, openServer, WON } from '../protocol/support.ts';
import { referenceFile, scratchFolder } from '../support/folders.ts';
import { goldhall } from '../support/process.ts';

const dungeon = (...args) => goldhall(['dungeon', ...args.map(String)]);

function saved(text, name = 'map.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

async function serve(...args) {
  const server = dungeon('serve', '--port', 0, ...args);
  return { ...server, port: Number((await server.printed(/listening on 127\.0\.0\.1:(\d+)/))[1]) };
}

function piped(port, input) {
  const client = dungeon('join', '--port', port);
  client.child.stdin.end(input);
  return client.exited;
}

test('serve holds a shipped map with its bots, and says goodbye when it is stopped', async () => {
  const server = await serve('--map', 'cellar', '--bots', 2, '--level', 'easy');
  const client = await dialRaw(server.port);
  expect(await client.ask('ID')).toBe('3\n');
  const { code, output } = await server.kill('SIGTERM');
  expect([code, await client.read()]).toEqual([0, 'Closing: the server is stopping.\n']);
  expect(output).toContain(
    'Player 3 joined.\nA round begins in The Wine Cellar.\nPlayer 3 is out: the server is stopping.',
  );
});

test('serve waits for --players, repeats its rounds with --seed, and says why each seat ended', async () => {
  async function mapWith(seed) {
    const server = await serve('--players', 2, '--seed', seed);
    const first = await dialRaw(server.port);
    expect(await first.ask('NAME Zip')).toBe('SUCCESS\n');
    const map = first.ask('MAP', 20);
    await server.printed(/Player 1 is now Zip \(Player 1\)/);
    expect(server.output()).not.toContain('A round begins');
    const second = await dialRaw(server.port);
    expect((await map).match(/P/g)).toHaveLength(2);
    await first.ask('QUIT', Infinity);
    second.socket.destroy();
    await server.printed(/Zip \(Player 1\) is out: it sent QUIT\..*Player 2 is out: it hung up\..*Everyone left/s);
    return map;
  }
  const [first, same, other] = await Promise.all([5, 5, 6].map(mapWith));
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});

test("check takes a shipped map's name, and says how uneven the starts are", async () => {
  expect((await dungeon('check', 'cellar').exited).output).toMatch(
    /^Name: The Wine Cellar\n.*Starts: \d+ to \d+ steps/s,
  );
  expect((await dungeon('check', saved('win 0\n#.#\n.E.\n')).exited).output).toContain(
    '1 to 1 steps from a win (median 1), so they are even',
  );
  const huge = `win 9000\nE${`${'G'.repeat(99)}\n`.repeat(100)}`;
  expect((await dungeon('check', saved(huge)).exited).output).toContain('of 5 starts tried');
});

test('piped lines pass through to a served file, and then the bot plays the next round', async () => {
  const server = await serve('--map', saved(ONE_STEP));
  expect(await piped(server.port, 'hello\r\nMOVE E\n')).toEqual({ code: 0, output: `GOLD: 0\n${WON}` });
  const bot = await dungeon('join', '--port', server.port, '--bot', '--level', 'hard').exited;
  expect(bot).toEqual({ code: 0, output: expect.stringContaining('You have won the game!') });
});

test('a piped client ends when either side does, and fails if it is turned away', async () => {
  const server = await openServer(ONE_STEP);
  expect(await piped(server.port, 'ID')).toEqual({ code: 0, output: '1\n' });
  await server.dial();
  const turnedAway = await dungeon('join', '--port', server.port).exited;
  expect(turnedAway).toEqual({ code: 1, output: 'Closing: the dungeon is full, with 1 seat taken.\n' });
});

test.each([[[]], [['--bot']]])("a server's escape codes never reach the terminal (join %j)", async (args) => {
  const hostile = createServer((socket) => socket.resume().end('Game over: \x1b[2J\x1b]0;x\x07\u009b1m\u202e\bhi\n'));
  const { output } = await dungeon('join', '--port', await listenForTest(hostile), ...args).exited;
  expect(output).toBe('Game over: [2J]0;x1mhi\n');
});

test('a piped client fails if the connection is cut', async () => {
  const port = await listenForTest(createServer((socket) => socket.once('data', () => socket.resetAndDestroy())));
  const client = dungeon('join', '--port', port);
  client.child.stdin.write('LOOK\n');
  expect(await client.exited).toEqual({ code: 1, output: 'The connection was lost.\n' });
});

test('a taken port and a refused connection get a plain message', async () => {
  const holder = createServer();
  const port = await listenForTest(holder);
  const taken = await dungeon('serve', '--port', port).exited;
  expect(taken).toEqual({ code: 1, output: `Port ${port} is taken. Choose another with --port.\n` });
  holder.close();
  const refused = await dungeon('join', '--port', port).exited;
  expect(refused.code).toBe(1);
  expect(refused.output).toMatch(/^Cannot connect to 127\.0\.0\.1:\d+: nothing is listening there\..*\n$/);
});

test.each([
  [['serve', '--port', '65536'], 'whole number from 0 to 65535'],
  [['serve', '--port', '80x'], 'whole number from 0 to 65535'],
  [['join', '--port', '0'], 'whole number from 1 to 65535'],
  [['serve', '--port', '0', '--host', 'localhost:1'], 'without a port'],
  [['serve', '--port', '0', '--level', 'brutal'], 'easy, normal, hard'],
  [['serve', '--port', '0', '--map', 'nowhere'], 'one of these names: caverns, cellar'],
  [['serve', '--port', '0', '--map', 'cellar', '--players', '25'], '--players can be at most'],
  [['check', 'absent.txt'], 'Cannot read absent.txt: there is no such file.'],
  [['check', '.'], 'it is a folder'],
])('%j is refused in plain words', async (args, words) => {
  const { code, output } = await dungeon(...args).exited;
  expect([code, output]).toEqual([1, expect.stringContaining(words)]);
  expect(output).not.toMatch(/^\s+at /m);
});

test('serve keeps a seat free of bots', async () => {
  const refused = await dungeon('serve', '--port', 0, '--map', saved(ONE_STEP), '--bots', 1).exited;
  expect(refused).toEqual({ code: 1, output: 'This map has 1 seat, so --bots can be at most 0.\n' });
});

test("check shows a map's name, its odd symbols and its file's name as text", async () => {
  const good = await dungeon('check', saved('name A\x1b[2J\u009bB\nwin 1\nG\x1b.E#G\n')).exited;
  expect(good.code).toBe(0);
  for (const words of ['Name: A [2J B\n', 'floor: U+001B.', 'Gold: 2 (1 sealed off)']) {
    expect(good.output).toContain(words);
  }
  const bad = await dungeon('check', saved('win \x1b[2J\nGE.\n', '\x1b[2J.txt')).exited;
  expect([bad.code, bad.output]).toEqual([1, expect.stringContaining('Line 1: win is not a whole number.')]);
  expect(good.output + bad.output).not.toMatch(/[^\P{Cc}\n]/u);
});

test('check gives the expected result for every map that people wrote', async (context) => {
  const table = referenceFile(context, 'dungeon/maps/expected.tsv');
  for (const row of readFileSync(table, 'utf8').trim().split('\n').slice(1)) {
    const [file, expected, win, gold, exits] = row.split('\t');
    const { code, output } = await dungeon('check', join(table, '..', file)).exited;
    const isAccepted = expected === 'accept';
    expect(code, file).toBe(isAccepted ? 0 : 1);
    const facts = new RegExp(`Gold: ${gold}\\b.*\nTarget: ${win}\nExits: ${exits}\\b`);
    expect(output, file).toMatch(isAccepted ? facts : expected.replace('refuse: ', ''));
  }
});
