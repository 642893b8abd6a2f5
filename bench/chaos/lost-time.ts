// Takes time from a running bot in each way that a host or Discord can, and checks that no game was charged for it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../../src/playground/stand-in.ts';
import type { BotProcess } from './bot-process.ts';
import type { Stored } from './stored.ts';

const STOPPED_MS = 8000;
/** The stored clock is up to two seconds old, and more on a busy machine. */
const STALE_MS = 4000;
/** For the bot to notice a hang, at worst when it was sending nothing, and to save its clock. */
const NOTICE_MS = 12_000;
const WATCHED_MS = 3000;
const RECOVERY_MS = 30_000;

export interface Scene {
  bot: BotProcess;
  discord: StandIn;
  read<Value>(read: (stored: Stored) => Value): Value;
  wrongDeadlines(): string[];
}

interface Reading {
  at: number;
  uptimeMs: number;
  /** Of each running game, by its id. */
  versions: Map<number, number>;
}

function readClocks({ db, uptimeMs }: Stored): Reading {
  const running = db.prepare<[], [number, number]>("SELECT id, version FROM sessions WHERE status = 'running'");
  return { at: Date.now(), uptimeMs, versions: new Map(running.raw().all()) };
}

/** Gives the complaints that still stand when patience is out. */
async function patiently(complaints: () => string[]): Promise<string[]> {
  const giveUpAt = Date.now() + RECOVERY_MS;
  let left = complaints();
  while (left.length > 0 && Date.now() < giveUpAt) left = await sleep(250).then(complaints);
  return left;
}

/** Waits for the games' clock to have run on by itself, and says by how much more than it should have. */
async function resumes({ read }: Scene, what: string, before: Reading, lostMs: number): Promise<string[]> {
  const { uptimeMs: resumedFrom } = read(readClocks);
  const isRunning = (): boolean => read(readClocks).uptimeMs > resumedFrom + 1000;
  const stuck = await patiently(() => (isRunning() ? [] : [`the clocks did not go on after ${what}`]));
  const after = read(readClocks);
  const overMs = after.uptimeMs - before.uptimeMs - (after.at - before.at - lostMs);
  return overMs > STALE_MS ? [`${what} cost the games ${overMs} ms`] : stuck;
}

async function stopProcess(scene: Scene): Promise<string[]> {
  const before = scene.read(readClocks);
  scene.bot.signal('SIGSTOP');
  await sleep(STOPPED_MS);
  scene.bot.signal('SIGCONT');
  return resumes(scene, 'a stopped process', before, STOPPED_MS);
}

function stepClock(scene: Scene, way: string): Promise<string[]> {
  const before = scene.read(readClocks);
  scene.bot.signal('SIGUSR2');
  return resumes(scene, `a step of the clock ${way}`, before, 0);
}

async function hangRest(scene: Scene): Promise<string[]> {
  const { discord, read } = scene;
  const hang = discord.fault({ times: Infinity, hold: true });
  const before = await sleep(NOTICE_MS).then(() => read(readClocks));
  const after = await sleep(WATCHED_MS).then(() => read(readClocks));
  hang.release();
  const moved = [...before.versions].filter(([id, version]) => after.versions.get(id) !== version);
  return [
    ...(before.versions.size === 0 ? ['no game was running while REST hung'] : []),
    ...(after.uptimeMs > before.uptimeMs ? ['the clocks ran on while REST hung'] : []),
    ...moved.map(([id]) => `game ${id} went on while REST hung`),
    ...(await resumes(scene, 'a hang of REST', after, 0)),
  ];
}

/** Nobody presses meanwhile, so that all which moves is moved by the clock. */
export async function loseTime(scene: Scene): Promise<string[]> {
  return [
    ...(await hangRest(scene)),
    ...(await stepClock(scene, 'back')),
    ...(await stepClock(scene, 'ahead')),
    ...(await stopProcess(scene)),
    ...(await patiently(scene.wrongDeadlines)),
  ];
}
