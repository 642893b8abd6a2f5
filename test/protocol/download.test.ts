import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { download } from '../../src/commands/dungeon/map-upload.ts';
import { MAX_MAP_BYTES } from '../../src/games/dungeon/maps/parse.ts';
import { english } from '../../src/language/catalogues.ts';
import { listenForTest } from './support.ts';

async function host(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  });
  return { asked, url: `http://127.0.0.1:${await listenForTest(server)}/map.txt?signed=1` };
}

test('a file right at the limit is fetched from its own address, once', async () => {
  const { url, asked } = await host((response) => response.end(Buffer.alloc(MAX_MAP_BYTES)));
  expect(await download({ url, size: MAX_MAP_BYTES }, english)).toHaveLength(MAX_MAP_BYTES);
  expect(asked).toEqual(['/map.txt?signed=1']);
});

test('a file declared too big is not fetched at all', async () => {
  const { url, asked } = await host((response) => response.end());
  expect([await download({ url, size: MAX_MAP_BYTES + 1 }, english), asked]).toEqual(['The file is over 64 KiB.', []]);
});

test.each([
  ['never ends', (response) => response.write(Buffer.alloc(MAX_MAP_BYTES + 1)), 'over 64 KiB'],
  [
    'unpacks to far more',
    (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(5_000_000))),
    'over 64 KiB',
  ],
  ['redirects', (response) => response.writeHead(302, { location: '/other' }).end(), 'could not fetch'],
  ['is gone', (response) => response.writeHead(404).end('win 0\n.E'), 'could not fetch'],
  ['breaks off', (response) => response.write('win 0\n.E', () => response.destroy()), 'could not fetch'],
])('a file declared small that %s is refused', async (_, answer, words) => {
  const { url, asked } = await host(answer);
  expect(await download({ url, size: 10 }, english)).toContain(words);
  expect(asked).toHaveLength(1);
});

test.each([
  ['before', () => {}],
  ['after', (response) => response.write('win')],
])('a download that stalls %s its first byte is given up', async (_, answer) => {
  expect(await download({ url: (await host(answer)).url, size: 10 }, english, 200)).toContain('took too long');
});
