// One bot, as a process of its own, logged in to a stand-in for Discord with rate limits on.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Channel, type Guild, type Message, type StandIn, startStandIn } from '../../src/playground/stand-in.ts';
import { goldhallProgram, newFolder, peerProgram } from './scratch.ts';

const CHANNELS_A_SERVER = 5;
const BOARD_PATIENCE_MS = 20_000;

export interface Usage {
  /** User and system time of all threads, since the process began. */
  cpuMs: number;
  residentMb: number;
  /** Since the reading before. */
  peakMb: number;
  /** The longest that the event loop was held up, since the reading before. */
  longestBlockMs: number;
}

export interface Rig {
  discord: StandIn;
  databasePath: string;
  /** From starting the process until it said so. */
  readyMs: number;
  usage(): Promise<Usage>;
  /** What is left after a full collection, buffers included. */
  heapBytes(): Promise<number>;
  newChannel(): { guild: Guild; channel: Channel };
  /** The next public message in a channel, new or edited, that passes the test. */
  nextBoard(channel: Channel, isWanted: (message: Message) => boolean): Promise<Message>;
}

export interface Setup {
  bot: 'goldhall' | 'peer';
  /** A module for the bot's process to load first. */
  preload?: URL;
  /** More settings for the bot. */
  env?: Record<string, string>;
  /** Runs before the bot starts. */
  prepare?(discord: StandIn, databasePath: string): void | Promise<void>;
}

function channelMaker(discord: StandIn): Rig['newChannel'] {
  let guild: Guild;
  let count = 0;
  return () => {
    if (count++ % CHANNELS_A_SERVER === 0) guild = discord.addGuild();
    return { guild, channel: discord.addChannel(guild) };
  };
}

function boardWatcher(discord: StandIn): Rig['nextBoard'] {
  const watchers = new Map<string, (message: Message) => void>();
  discord.onMessage(({ kind, message }) => {
    if (kind !== 'delete' && !message.privateTo) watchers.get(message.channelId)?.(message);
  });
  return (channel, isWanted) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('A board never came')), BOARD_PATIENCE_MS);
      watchers.set(channel.id, (message) => {
        if (!isWanted(message)) return;
        clearTimeout(timer);
        watchers.delete(channel.id);
        resolve(message);
      });
    });
}

/** With BENCH_PROFILE set to a folder, Goldhall leaves a CPU profile there. */
function nodeFlags({ bot, preload }: Setup): string[] {
  const { BENCH_PROFILE } = process.env;
  const profiling = BENCH_PROFILE && bot === 'goldhall' ? ['--cpu-prof', `--cpu-prof-dir=${BENCH_PROFILE}`] : [];
  return [
    '--expose-gc',
    '--import',
    new URL('probe.mjs', import.meta.url).href,
    ...(preload ? ['--import', preload.href] : []),
    ...profiling,
  ];
}

export async function inRig<Figures>(setup: Setup, play: (rig: Rig) => Promise<Figures>): Promise<Figures> {
  const program = setup.bot === 'peer' ? peerProgram() : goldhallProgram();
  const discord = await startStandIn({ rateLimits: true, logRequests: false, historyLimit: 2 });
  const cwd = newFolder();
  const databasePath = join(cwd, 'goldhall.sqlite');
  await setup.prepare?.(discord, databasePath);

  const startedAt = performance.now();
  const child = fork(program, ['start'], {
    cwd,
    execArgv: nodeFlags(setup),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    env: {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_PATH: databasePath,
      LOG_LEVEL: 'error',
      ...setup.env,
    },
  });
  // A control group with a memory limit, which the kernel then enforces on the bot and its backups.
  if (process.env.BENCH_CGROUP) writeFileSync(join(process.env.BENCH_CGROUP, 'cgroup.procs'), String(child.pid));
  const kill = (): unknown => child.kill('SIGKILL');
  process.prependListener('exit', kill);
  const exited = once(child, 'exit');

  async function whenReady(): Promise<Figures> {
    await new Promise<void>((resolve) =>
      child.stdout?.on('data', (line) => String(line).includes('is ready') && resolve()),
    );
    return play({
      discord,
      databasePath,
      readyMs: performance.now() - startedAt,
      newChannel: channelMaker(discord),
      nextBoard: boardWatcher(discord),
      async heapBytes() {
        child.send('heap');
        return (await once(child, 'message'))[0] as number;
      },
      async usage() {
        child.send('usage');
        return (await once(child, 'message'))[0] as Usage;
      },
    });
  }

  try {
    return await Promise.race([
      whenReady(),
      exited.then(([code]) => Promise.reject(new Error(`The bot exited (${code})`))),
    ]);
  } finally {
    child.kill();
    await exited;
    process.off('exit', kill);
    await discord.close();
  }
}
