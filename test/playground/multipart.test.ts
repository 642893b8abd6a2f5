import { expect, test } from 'vitest';
import { ApiError } from '../../src/playground/stand-in/errors.ts';
import { parseBytes } from '../../src/playground/stand-in/request.ts';

async function encoded(...entries) {
  const form = new FormData();
  for (const [name, value] of entries) form.append(name, value);
  const response = new Response(form);
  return [Buffer.from(await response.arrayBuffer()), response.headers.get('content-type')] as const;
}

test.each([0, 10, 150_000])('an upload of %d bytes arrives whole, with its name and JSON', async (size) => {
  const bytes = Buffer.alloc(size, '\r\n--\0ÿ');
  const form = await encoded(['payload_json', '{"content":"é🎲"}'], ['files[2]', new File([bytes], 'café.png')]);
  const { body, parts } = await parseBytes(...form);
  expect(body).toEqual({ content: 'é🎲' });
  expect(parts.map((part) => [part.slot, part.filename, bytes.equals(part.bytes)])).toEqual([['2', 'café.png', true]]);
});

test('a form that is cut short anywhere is refused', async () => {
  const [bytes, type] = await encoded(['payload_json', '{}'], ['files[0]', new File(['abc'], 'a.png')]);
  for (let length = 1; length < bytes.lastIndexOf('--'); length++) {
    await expect(parseBytes(bytes.subarray(0, length), type), `at ${length}`).rejects.toBeInstanceOf(ApiError);
  }
}, 10_000);

test.each([
  ['other', '{}'],
  ['files[0]', 'no filename'],
  ['payload_json', '{'],
])('a form with %s holding %j is refused', async (name, value) => {
  await expect(parseBytes(...(await encoded([name, value])))).rejects.toBeInstanceOf(ApiError);
});
