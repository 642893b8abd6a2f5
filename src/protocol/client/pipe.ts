import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { CLOSING } from '../wire.ts';
import type { Link } from './link.ts';

/** Passes lines both ways until the server closes. Gives false if it closed with a complaint. */
export async function passThrough(link: Link, input: Readable, output: Writable): Promise<boolean> {
  input.pipe(link.socket);
  let last = '';
  for await (const line of link.lines) {
    last = line;
    if (!output.write(`${line}\n`)) await once(output, 'drain');
  }
  input.unpipe(link.socket);
  return !last.startsWith(CLOSING);
}
