import { expect, test } from 'vitest';
import { requestBody } from '../../src/discord/rest/upload.ts';

test("Node.js's own parser reads an upload back, whatever its bytes and words", async () => {
  const data = Buffer.from([0, 255, ...Buffer.from('\r\n--\r\n\r\n')]);
  const message = { content: '"\r\n--🦊' };
  const { body, headers } = requestBody(message, [{ name: 'board.png', contentType: 'image/png', data }]);
  const form = await new Response(body, { headers }).formData();
  const file = form.get('files[0]');
  expect(JSON.parse(form.get('payload_json'))).toEqual(message);
  expect([file.name, file.type, Buffer.from(await file.arrayBuffer())]).toEqual(['board.png', 'image/png', data]);
});
