import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Reply } from '../../src/discord/interactions/reply.ts';
import { Api } from '../../src/discord/rest/api.ts';
import { createRest } from '../../src/discord/rest/pipeline.ts';
import { wordsFor } from '../../src/language/catalogues.ts';
import { createClock } from '../../src/runtime/clock.ts';
import { createLog } from '../../src/runtime/log.ts';

const PICTURE = { body: {}, files: [{ name: 'board.png', data: Buffer.alloc(20_000) }] };

async function openApi() {
  const seen = [];
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    seen.push({ method: request.method, port: request.socket.remotePort });
    request
      .resume()
      .on('end', () => response.writeHead(200, { 'Content-Type': 'application/json' }).end('{"embeds":[]}'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/api`;
  const api = new Api(createRest(url, 'token', createClock({}, createLog('silent'))), { id: '1' }, () => undefined);
  onTestFinished(() => {
    vi.useRealTimers();
    api.rest.close();
    server.close().closeAllConnections();
  });
  return { api, seen, newReply: (lateMs?) => new Reply(api, '2', 'token', wordsFor({}), lateMs) };
}

test('a press after a minute of thought goes over the same connection', async () => {
  const { seen, newReply } = await openApi();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await newReply().acknowledge();
  await new Promise(setImmediate);
  vi.advanceTimersByTime(60_000);
  await newReply().acknowledge();
  expect(seen[1].port).toBe(seen[0].port);
});

test('replies and edits by the channel both count on the uplink', async () => {
  const { api, newReply } = await openApi();
  await newReply().update(PICTURE);
  await api.edit('3', '4', PICTURE);
  expect(Math.floor(api.rest.uplink.bytesBegun / 10_000)).toBe(4);
  expect(api.rest.uplink.bytesUnderWay).toBe(0);
});

test('a reply has what is left of three seconds, and no deadline once acknowledged', async () => {
  const { newReply } = await openApi();
  vi.useFakeTimers({ toFake: ['performance'] });
  const reply = newReply(500);
  vi.advanceTimersByTime(1000);
  expect(reply.msLeft).toBe(1500);
  await reply.acknowledge();
  expect(reply.msLeft).toBe(Infinity);
});

test('a picture that might well be late follows its acknowledgement', async () => {
  const { api, seen, newReply } = await openApi();
  vi.spyOn(api.rest.uplink, 'pictureMs', 'get').mockReturnValue(1000);
  await newReply().update(PICTURE);
  expect(seen.splice(0).map(({ method }) => method)).toEqual(['POST']);
  await newReply(1000).update(PICTURE);
  expect(seen.map(({ method }) => method)).toEqual(['POST', 'PATCH']);
});
