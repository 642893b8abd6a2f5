// Runs the built `goldhall` command as its own process, from the bundle if the project makes one (`bundled-cli.ts`).
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from './folders.ts';

export const BUILT_CLI = join(ROOT, 'dist/cli.js');

/** It sees only the settings given, and by default runs in an empty folder, away from any real `.env`. */
export function goldhall(args, { env = {}, cwd = scratchFolder(), bin = inject('bundledCli') ?? BUILT_CLI, uid } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    uid,
    env: { PATH: process.env.PATH, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => ({ code, output }));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());

  /** Resolves with the match, and rejects if the process ends without printing it. */
  function printed(pattern) {
    return new Promise((resolve, reject) => {
      const look = () => pattern.test(output) && resolve(output.match(pattern));
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      look();
      exited.then(() => reject(new Error(`goldhall ended without printing ${pattern}:\n${output}`)));
    });
  }
  return { child, exited, kill, printed, output: () => output };
}
