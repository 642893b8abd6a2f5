import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { Connection } from '../../src/protocol/connection.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { createLog } from '../../src/runtime/log.ts';
import { dialRaw, listenForTest } from '../protocol/support.ts';

test('replies do not pile up for a client that never reads, and it is dropped as idle', async () => {
  const reply = 'x'.repeat(100_000);
  let answered = 0;
  let mostHeldBytes = 0;
  const server = createServer((socket) => {
    const respond = () => {
      answered++;
      mostHeldBytes = Math.max(mostHeldBytes, socket.writableLength);
      return reply;
    };
    const connection = new Connection(socket, { ...LIMITS, burstCommands: 1000 }, createLog('silent'));
    connection.setHandler({ respond, release() {} }, 1000);
    socket.on('close', () => server.emit('dropped'));
  });
  const client = await dialRaw(await listenForTest(server));
  client.socket.pause().write('MAP\n'.repeat(1000));
  await once(server, 'dropped');
  expect(answered).toBeGreaterThan(0);
  expect(answered).toBeLessThan(500);
  expect(mostHeldBytes).toBeLessThan(reply.length);
});
