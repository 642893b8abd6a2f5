import type { Level } from '../../games/dungeon/rules/skills.ts';
import { freshRandom } from '../../referee/dice.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { ConnectionEnded, connectTo, type Link } from '../client/link.ts';
import { playLive } from '../client/live.ts';
import { passThrough } from '../client/pipe.ts';
import { playAsBot } from '../client/wire-bot.ts';
import { showAddress } from '../wire.ts';

export interface JoinOptions {
  host: string;
  port: number;
  code?: string;
  bot?: boolean;
  level: Level;
}

async function play(link: Link, { host, port, code, bot, level }: JoinOptions): Promise<void> {
  const { stdin, stdout } = process;
  const welcome = code === undefined ? '' : await link.join(code);
  if (!bot && stdin.isTTY && stdout.isTTY) {
    const title = `Dungeon of Dooom at ${showAddress(host, port)}`;
    return playLive(link, { title, target: 0, message: welcome, typed: '' }, stdin, stdout);
  }
  // Standard output is for replies alone.
  if (welcome) console.error(welcome);
  if (bot) return playAsBot(link, { level, random: freshRandom(), say: console.log });
  process.exitCode = (await passThrough(link, stdin, stdout)) ? 0 : 1;
}

export async function join(options: JoinOptions): Promise<void> {
  const link = await connectTo(options.host, options.port);
  // The reader of the output, such as `head`, has closed the pipe.
  process.stdout.on('error', () => process.exit(0));
  try {
    await play(link, options);
  } catch (error) {
    if (!(error instanceof ConnectionEnded)) throw error;
    if (error.isFailure) throw new PlainError(error.message);
    console.log(error.message);
  } finally {
    link.socket.destroy();
    process.stdin.destroy();
  }
}
