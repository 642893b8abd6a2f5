// `goldhall dungeon join`: plays in the terminal, as a bot, or by passing piped lines through.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Level } from '../../games/dungeon/rules/skills.ts';
import { freshRandom } from '../../referee/starting.ts';
import { codeOf, PlainError } from '../../runtime/plain-error.ts';
import { playAsBot } from '../client/bot.ts';
import { ConnectionEnded, connectTo, type Link } from '../client/link.ts';
import { playLive } from '../client/live.ts';
import { CLOSING, GAME_OVER, parseCommand, showAddress, VICTORY } from '../wire.ts';

/** Passes lines both ways until the server closes. Returns false if it closed with an error message. */
async function passThrough(link: Link, input: Readable, output: Writable): Promise<boolean> {
  let hasQuit = false;
  createInterface({ input }).on('line', (line) => (hasQuit ||= parseCommand(line).verb === 'QUIT'));
  input.pipe(link.socket);
  let last = '';
  for await (const line of link.lines) {
    last = line;
    if (!output.write(`${line}\n`)) await once(output, 'drain');
  }
  input.unpipe(link.socket);
  const hasEnded = last.startsWith(GAME_OVER) || last.startsWith(CLOSING) || VICTORY.endsWith(`\n${last}\n`);
  // A server closes with no last line only after `QUIT` or the end of the input.
  const isExpected = (hasQuit || input.readableEnded) && codeOf(link.socket.errored) !== 'ECONNRESET';
  if (!hasEnded && !isExpected) throw new ConnectionEnded('The connection was lost.', true);
  return !last.startsWith(CLOSING);
}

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
