import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pacedPieces, requestBody, sharingUplink } from '../../src/discord/rest/upload.ts';
import { Uplink } from '../../src/pictures/uplink.ts';

test("Node.js's own parser reads an upload back, whatever its bytes and words", async () => {
  const data = Buffer.from([0, 255, ...Buffer.from('\r\n--\r\n\r\n')]);
  const message = { content: '"\r\n--🦊' };
  const { body, headers } = requestBody(message, [{ name: 'board.png', contentType: 'image/png', data }]);
  const form = await new Response(body, { headers }).formData();
  const file = form.get('files[0]');
  expect(JSON.parse(form.get('payload_json'))).toEqual(message);
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual(['board.png', 'image/png', data]);
});

test('a large file takes half of the uplink as it is now, and at least half of 1 Mbit/s', async () => {
  const uplink = { fullRate: 2000 };
  const sizes = [];
  for await (const piece of pacedPieces(new Uint8Array(110_000), uplink)) {
    sizes.push(piece.length);
    uplink.fullRate = 10;
  }
  expect(sizes).toEqual([100_000, 6250, 3750]);
});

test('a large file arrives whole, and is not timed as a picture', async () => {
  const server = createServer(async (request, response) => response.end(await buffer(request))).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const uplink = new Uplink();
  vi.spyOn(uplink, 'fullRate', 'get').mockReturnValue(2000);
  const body = Buffer.from(Array.from({ length: 200_001 }, (_, at) => at % 251));
  const send = sharingUplink(uplink)(vi.fn());
  const answer = await send(`http://127.0.0.1:${server.address().port}/`, { method: 'POST', body });
  expect(body.equals(Buffer.from(await answer.arrayBuffer()))).toBe(true);
  expect(uplink.bytesBegun).toBe(0);
});

test.each([
  ['a clip', 'image/gif', true],
  ['an export', undefined, false],
])('whether %s goes by the rate that the uplink once had', async (_, contentType, goesByIt) => {
  const server = createServer((request, response) => request.once('data', () => response.end())).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const uplink = new Uplink();
  const fullRate = vi.spyOn(uplink, 'fullRate', 'get').mockReturnValue(5000);
  const request = requestBody({}, [{ name: 'large', contentType, data: Buffer.alloc(200_000) }]);
  await sharingUplink(uplink)(vi.fn())(`http://127.0.0.1:${server.address().port}/`, { method: 'POST', ...request });
  expect(fullRate.mock.calls.length > 0).toBe(goesByIt);
});
