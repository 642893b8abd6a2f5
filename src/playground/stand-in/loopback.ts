// Servers that only this machine, and no other web site open on it, can use.
import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

/** A foreign Host means DNS rebinding, and a foreign Origin another site's script. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage, publicOrigin?: string | null): boolean {
  const isOwnHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || publicOrigin?.endsWith(`//${host}`) === true;
  return isOwnHost && (origin === undefined || origin === `http://${host}`);
}

export interface Listening {
  readonly host: string;
  close(): Promise<void>;
}

export interface SocketSide {
  readonly maxPayloadBytes: number;
  readonly publicOrigin?: string | null;
  isUnavailable?(request: IncomingMessage): boolean;
  accept(socket: WebSocket, request: IncomingMessage): void;
}

/** Rejects with the system's error, such as EADDRINUSE, if the port cannot be had. */
export async function listenOnLoopback(server: Server, port: number, side: SocketSide): Promise<Listening> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: side.maxPayloadBytes });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const refusal = isLocal(request, side.publicOrigin)
      ? side.isUnavailable?.(request) && '503 Service Unavailable'
      : '403 Forbidden';
    if (refusal) socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    else sockets.handleUpgrade(request, socket, head, side.accept);
  });
  server.listen({ port, host: '127.0.0.1', backlog: 4096 });
  await once(server, 'listening');
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        for (const socket of sockets.clients) socket.terminate();
        server.closeAllConnections();
      }),
  };
}
