// Servers that last for one test, and a client that shows exactly what crossed the wire.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { parseMap } from '../../src/games/dungeon/maps/parse.ts';
import { serverRoundOptions } from '../../src/games/dungeon/rules/state.ts';
import { seededRandom } from '../../src/games/random.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { serveRounds } from '../../src/protocol/server.ts';
import { listen } from '../../src/runtime/listen.ts';
import { createLog } from '../../src/runtime/log.ts';
import { ROOT } from '../support/folders.ts';

export const ROOM = 'name Room\nwin 2\n#########\n#G.....G#\n#.......#\n#...E...#\n#G.....G#\n#########\n';
/** Nobody starts on the exit of a map that needs no gold, so a raider starts beside it. */
export const ONE_STEP = 'win 0\n.E\n';
export const WON =
  'Congratulations!!! \n You have escaped the Dungeon of Dooom!!!!!! \nThank you for playing!\nYou have won the game!\n';
/** A clock on which the speed limit never binds for long. */
export const hurried = () => Math.round(performance.now() * 8);

export async function openServer(mapText = ROOM, { limits = {}, seed = 1, now = Date.now, bots = 0, level } = {}) {
  const errors = [];
  let nextSeed = seed;
  const server = { raid: undefined, port: 0, dial: () => dialRaw(server.port) };
  const listener = await serveRounds({
    ...{ host: '127.0.0.1', port: 0, now, limits: { ...LIMITS, ...limits } },
    round: serverRoundOptions({ map: parseMap(Buffer.from(mapText), 'test.txt').map, bots, level }),
    log: createLog('warn', undefined, { write: (line) => errors.push(line) }),
    newRandom: () => seededRandom(nextSeed++),
    onChange: (raid) => Object.assign(server, { raid }),
  });
  onTestFinished(() => {
    listener.close();
    expect(errors).toEqual([]);
  });
  return Object.assign(server, { port: listener.port });
}

export async function dialRaw(port) {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  onTestFinished(() => socket.destroy());
  let unread = '';
  let onNews = () => {};
  socket.setEncoding('utf8').on('error', () => {});
  socket.on('data', (text) => {
    unread += text;
    onNews();
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'connect');

  /** The next lines, or all that is left if the connection closes first. */
  async function read(count = Infinity) {
    const news = () => Promise.race([closed, new Promise((resolve) => (onNews = resolve))]);
    while (!socket.closed && unread.split('\n').length <= count) await news();
    const lines = unread.split(/(?<=\n)/);
    unread = lines.slice(count).join('');
    return lines.slice(0, count).join('');
  }
  const ask = (command, count = 1) => {
    socket.write(`${command}\n`);
    return read(count);
  };
  return { socket, read, ask, closed };
}

/** For a server of the test's own making. Gives its port. */
export function listenForTest(server) {
  server.on('connection', (socket) => {
    socket.on('error', () => {});
    server.once('done', () => socket.destroy());
  });
  onTestFinished(() => {
    server.emit('done');
    server.close();
  });
  return listen(server, '127.0.0.1', 0, 'the test');
}

export function runExample(port, ...code) {
  const child = spawn(process.execPath, [join(ROOT, 'examples/bot.mjs'), '127.0.0.1', String(port), ...code]);
  onTestFinished(() => child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return once(child, 'close').then(([exitCode]) => ({ code: exitCode, output }));
}
