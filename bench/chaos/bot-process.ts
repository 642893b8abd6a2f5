// The built bot, as a process that can be killed.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/playground/stand-in.ts';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const STEPPED_CLOCK = new URL('stepped-clock.mjs', import.meta.url).href;

export class BotProcess {
  /** Errors that it logged, and exits that nobody asked for. */
  readonly complaints: string[] = [];
  readonly #env: NodeJS.ProcessEnv;
  readonly #folder: string;
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> = Promise.resolve();

  constructor(discord: StandIn, databasePath: string) {
    this.#env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_PATH: databasePath };
    // Away from any real `.env`.
    this.#folder = dirname(databasePath);
    process.on('exit', () => this.#child?.kill('SIGKILL'));
  }

  start(): Promise<void> {
    const child = spawn(process.execPath, ['--import', STEPPED_CLOCK, CLI, 'start'], {
      cwd: this.#folder,
      env: this.#env,
    });
    this.#child = child;
    this.#closed = once(child, 'close');
    createInterface(child.stderr).on('line', (line) => {
      const isExpected = /^\{"level":"(info|warn)"|SQLITE_BUSY/.test(line);
      if (!isExpected) this.complaints.push(line.slice(0, 400));
    });
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => line.includes('is ready') && resolve());
      child.on('close', (code) => {
        if (!child.killed) this.complaints.push(`The bot exited by itself, with code ${code}`);
        reject(new Error(`The bot did not start: ${this.complaints.slice(-2).join('\n')}`));
      });
    });
  }

  signal(name: NodeJS.Signals): void {
    // Not `child.kill`, after which an exit would pass for one that was asked for.
    if (this.#child?.pid) process.kill(this.#child.pid, name);
  }

  async kill(): Promise<void> {
    this.#child?.kill('SIGKILL');
    await this.#closed;
  }
}
