import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { codeOf, messageOf, PlainError } from './plain-error.ts';

/** `setting` is what the operator must change, such as `METRICS_PORT` or `--port`. */
export function explainListenError(error: unknown, port: number, setting: string): PlainError {
  const cause =
    codeOf(error) === 'EADDRINUSE' ? `Port ${port} is taken` : `Cannot listen on port ${port} (${messageOf(error)})`;
  return new PlainError(`${cause}. Choose another with ${setting}.`);
}

/** Gives the port, which the system chooses if asked for 0. */
export async function listen(server: Server, host: string, port: number, setting: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw explainListenError(error, port, setting);
  }
  return (server.address() as AddressInfo).port;
}
