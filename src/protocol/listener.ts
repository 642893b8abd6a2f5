// The listening socket, and the limits on who may hold a connection.
import { createServer } from 'node:net';
import { listen } from '../runtime/listen.ts';
import type { Logger } from '../runtime/log.ts';
import { Connection } from './connection.ts';
import { addressKey, type Limits } from './limits.ts';
import { closing } from './wire.ts';

const KEEP_ALIVE_MS = 30_000;

export interface ListenerOptions {
  host: string;
  port: number;
  /** What the operator changes to choose another port. */
  portSetting: string;
  limits: Limits;
  log: Logger;
  /** Must set the connection's handler or close it, now or soon. */
  onConnection(connection: Connection, address: string): void;
}

export interface Listener {
  port: number;
  /** Tells every client, and queues the freeing of their seats. */
  close(): void;
}

export async function openListener(options: ListenerOptions): Promise<Listener> {
  const { limits, log } = options;
  const addresses = new Map<Connection, string>();

  function whyNot(address: string): string | undefined {
    if (addresses.size >= limits.connections) return `the server is full, with ${limits.connections} connections`;
    const hasTooMany =
      [...addresses.values()].filter((each) => each === address).length >= limits.connectionsPerAddress;
    return hasTooMany ? `one address may hold at most ${limits.connectionsPerAddress} connections` : undefined;
  }

  // Half-open, so that a script which sends its commands and shuts its side still gets every reply.
  const socketOptions = { allowHalfOpen: true, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS };
  const server = createServer(socketOptions, (socket) => {
    const connection = new Connection(socket, limits, log);
    const address = addressKey(socket.remoteAddress ?? '');
    const cause = whyNot(address);
    if (cause) return connection.close(closing(cause));
    addresses.set(connection, address);
    socket.on('close', () => addresses.delete(connection));
    try {
      options.onConnection(connection, address);
    } catch (error) {
      connection.fail(error);
    }
  });
  // Refused connections also hold a socket for a moment. Past this many, they are dropped without a message.
  server.maxConnections = limits.connections * 3;
  const port = await listen(server, options.host, options.port, options.portSetting);
  server.on('error', (error) => log.warn({ error }, 'A dungeon connection could not be accepted'));

  return {
    port,
    close(): void {
      server.close();
      for (const connection of addresses.keys()) connection.close(closing('the server is stopping'));
    },
  };
}
