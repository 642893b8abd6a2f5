import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { codeOf } from '../../runtime/plain-error.ts';
import { CLOSING, GAME_OVER, VICTORY } from '../wire.ts';
import { ConnectionEnded, type Link } from './link.ts';

/** Passes lines both ways until the server closes. Returns false if it closed with an error message. */
export async function passThrough(link: Link, input: Readable, output: Writable): Promise<boolean> {
  input.pipe(link.socket);
  let last = '';
  for await (const line of link.lines) {
    last = line;
    if (!output.write(`${line}\n`)) await once(output, 'drain');
  }
  input.unpipe(link.socket);
  const hasEnded = last.startsWith(GAME_OVER) || last.startsWith(CLOSING) || VICTORY.endsWith(`\n${last}\n`);
  if (!hasEnded && codeOf(link.socket.errored) === 'ECONNRESET')
    throw new ConnectionEnded('The connection was lost.', true);
  return !last.startsWith(CLOSING);
}
