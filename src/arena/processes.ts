// Starts entrants' programs, and makes sure that neither they nor anything that they start outlives the contest.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { SETTING_NAMES } from '../config.ts';
import { messageOf } from '../runtime/plain-error.ts';

/** For a program to end by itself, then after SIGTERM, which lets a container stop, and then for its last output. */
const GRACE_MS = { finishing: 250, terminating: 1000, draining: 250 };
const MARK_NAME = 'GOLDHALL_CONTEST';
const IS_WINDOWS = process.platform === 'win32';

export interface Running {
  /** Resolves with how it ended, such as `exit code 1`, or with nothing if it had to be stopped. */
  exited: Promise<string | undefined>;
  /** Resolves once it is gone and its output is in. `mayFinish` first gives it a moment to end by itself. */
  stop(mayFinish: boolean): Promise<void>;
}

function kill(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** Each program leads a process group, which holds whatever it starts. Windows has trees instead. */
function killGroup({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (!IS_WINDOWS) kill(-pid, signal);
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
}

/** Whether the promise resolved in time. */
function within(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    void promise.then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

export class Processes {
  readonly #running = new Set<ChildProcess>();
  readonly #mark = randomUUID();
  readonly #env: NodeJS.ProcessEnv;
  readonly #sharesInput: boolean;

  /** `sharesInput` lets a debugger such as Python's read the terminal. */
  constructor(sharesInput: boolean) {
    const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name.toUpperCase()));
    // Python holds back what it prints to a pipe, which would put it beside the wrong step.
    this.#env = { ...Object.fromEntries(inherited), PYTHONUNBUFFERED: '1', [MARK_NAME]: this.#mark };
    this.#sharesInput = sharesInput;
  }

  start([file = '', ...args]: string[], onOutput: (text: string) => void): Running {
    let child: ChildProcess;
    try {
      child = spawn(file, args, {
        env: this.#env,
        detached: !IS_WINDOWS,
        stdio: [this.#sharesInput ? 'inherit' : 'ignore', 'pipe', 'pipe'],
      });
    } catch (error) {
      // Node.js throws for some causes, such as a `#!` line whose path leads through a file, and emits the others.
      return { exited: Promise.resolve(messageOf(error)), stop: async () => {} };
    }
    this.#running.add(child);
    const outputs = [child.stdout, child.stderr];
    for (const output of outputs) output?.setEncoding('utf8').on('data', onOutput);
    const drained = new Promise((resolve) => child.on('close', resolve));
    let isSignalled = false;
    const exited = new Promise<string | undefined>((resolve) => {
      child.on('exit', (code, signal) => resolve(isSignalled ? undefined : (signal ?? `exit code ${code}`)));
      child.on('error', ({ message }) => resolve(message));
    });
    const stop = async (mayFinish: boolean): Promise<void> => {
      if (!mayFinish || !(await within(exited, GRACE_MS.finishing))) {
        isSignalled = true;
        killGroup(child, 'SIGTERM');
        await within(exited, GRACE_MS.terminating);
      }
      killGroup(child, 'SIGKILL');
      // A process that has left the group may still hold the pipes open.
      if (!(await within(drained, GRACE_MS.draining))) for (const output of outputs) output?.destroy();
      this.#running.delete(child);
    };
    return { exited, stop };
  }

  /** It is synchronous, so that it can run as the process exits. */
  killAll(): void {
    for (const child of this.#running) killGroup(child, 'SIGKILL');
    // A process that has left its group still has the mark in its environment, which Linux shows.
    if (process.platform !== 'linux') return;
    for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
      try {
        if (readFileSync(`/proc/${pid}/environ`).includes(`${MARK_NAME}=${this.#mark}`)) kill(Number(pid), 'SIGKILL');
      } catch {
        // It has ended, or is another user's.
      }
    }
  }
}
