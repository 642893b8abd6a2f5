// A program that misbehaves in the way that its first argument names. Usage: node misbehaving.mjs WAY PORT [FILE]
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { connect } from 'node:net';

const [way, port, file] = process.argv.slice(2);
const stayAlive = () => setInterval(() => {}, 1000);
const dial = () => connect({ host: '127.0.0.1', port: Number(port), noDelay: true }).on('error', () => {});

/** Sends what `next` gives, at first and after each reply. */
function talk(next) {
  const socket = dial();
  let count = 0;
  socket.write(next(count++));
  return socket.on('data', () => socket.write(next(count++)));
}

const WAYS = {
  exitsAtOnce() {
    throw new Error('No module named \x1b[2Jnumpy');
  },
  neverConnects: stayAlive,
  crashes: () =>
    talk((count) => {
      if (count === 2) throw new Error('boom');
      return 'MOVE N\n';
    }),
  hangs() {
    dial();
    stayAlive();
  },
  floods: () => dial().write('LOOK\n'.repeat(100_000)),
  sendsLongLine: () => dial().write('A'.repeat(10_000)),
  movesThenSendsLongLine: () => dial().write(`${'MOVE N\n'.repeat(20)}${'A'.repeat(300)}`),
  /** Exits, while a process that it started holds its socket. */
  leavesWorker() {
    const socket = dial().on('connect', () => {
      spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], {
        stdio: ['ignore', 'ignore', 'ignore', socket],
      });
      process.exit(1);
    });
  },
  onlyLooks: () => talk(() => 'LOOK\n'),
  misspells: () => talk(() => 'MOV S\n'),
  forgetsLineBreak: () => dial().write('MOVE N'),
  dawdles() {
    const socket = dial();
    socket.on('data', () => setTimeout(() => socket.write('MOVE N\n'), 80)).write('ID\n');
  },
  /** As a program does that exits with replies unread. */
  sendsAndResets() {
    const socket = dial();
    socket.write(`ID\n${'MOVE N\n'.repeat(20)}`);
    socket.once('data', () => socket.resetAndDestroy());
  },
  quits: () => dial().write('QUIT\n'),
  /** Sends 150 commands for each move, as a bot does that waits for a rival to pass. */
  waits: () => talk((count) => (count % 150 === 149 ? 'MOVE N\n' : 'LOOK\n')),
  printsTooMuch: () =>
    talk((count) => {
      console.log(count, 'x'.repeat(100_000), 'end', count);
      return 'MOVE N\n';
    }),
  connectsTwice: () =>
    dial()
      .setEncoding('utf8')
      .once('data', function () {
        dial()
          .setEncoding('utf8')
          .on('data', (text) => {
            console.log(text);
            this.end('QUIT\n');
          });
      })
      .write('ID\n'),
  /** Pauses the arena for three seconds in the middle of its own turn, as Ctrl-Z would. */
  pausesArena() {
    const socket = dial();
    socket.write('ID\n');
    socket.once('data', () => {
      process.kill(process.ppid, 'SIGSTOP');
      setTimeout(() => process.kill(process.ppid, 'SIGCONT'), 3000);
      setTimeout(() => socket.write('QUIT\n'), 3100);
    });
  },
  printsEnvironment() {
    console.log(JSON.stringify(process.env));
    WAYS.quits();
  },
  /** Ignores SIGTERM, and starts one child in its own process group and one outside it. */
  breeds() {
    process.on('SIGTERM', () => {});
    const idler = ['-e', "process.on('SIGTERM', () => {}); setTimeout(() => {}, 60_000)"];
    const children = [false, true].map((detached) => spawn(process.execPath, idler, { detached, stdio: 'inherit' }));
    appendFileSync(file, [process, ...children].map(({ pid }) => `${pid}\n`).join(''));
    WAYS.hangs();
  },
};

WAYS[way]();
