import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/games/random.ts';
import { encodePng } from '../../src/pictures/png.ts';
import { packChanges } from '../../src/pictures/strips.ts';

function indexed(width, height, palette, placeAt) {
  const rows = Uint8Array.from({ length: (width + 1) * height }, (_, at) =>
    at % (width + 1) === 0 ? 0 : placeAt(at, Math.floor(at / (width + 1))) % palette.length,
  );
  return { width, height, palette, rows: Buffer.from(rows) };
}

test('a PNG holds exactly its pixels, with true checksums, however it is packed and whichever rows changed', async () => {
  const palettes = fc.array(fc.nat(0xff_ffff), { minLength: 1, maxLength: 256, size: 'max' });
  const sides = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 100 }));
  const packings = fc.constantFrom('small', 'quick');
  const changes = fc.array(fc.nat(99), { maxLength: 6 });
  const property = fc.asyncProperty(sides, palettes, packings, changes, async (size, palette, packing, changed) => {
    const backdrop = indexed(...size, palette, (at) => at * at);
    const frame = indexed(...size, palette, (at, row) => at * at + Number(changed.includes(row)));
    const places = frame.rows.filter((_, at) => at % (frame.width + 1) > 0);
    const pixels = Buffer.from(Int32Array.from(places, (place) => palette[place] | 0xff00_0000).buffer);
    const png = encodePng(frame, backdrop, packing);
    frame.rows.fill(0);
    const shown = await sharp(await png, { failOn: 'warning' })
      .ensureAlpha()
      .raw()
      .toBuffer();
    expect(shown.equals(pixels)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('frames packed all at once, and again by the same compressors, each inflate to their own rows', async () => {
  const random = seededRandom(1);
  const palette = Array(256).fill(0);
  const backdrop = indexed(600, 300, palette, (at) => at >> 6);
  // Noise packs to more than a compressor's output buffer, and stripes need more compressors than are kept.
  const noise = indexed(600, 300, palette, () => random.int(0, 255));
  const stripes = [1, 2, 3].map((shift) => indexed(600, 300, palette, (at, row) => (at >> 6) + (row & 16) * shift));
  const frames = [noise, ...stripes, backdrop];
  for (const round of [frames, frames.toReversed()]) {
    const packed = await Promise.all(round.map((frame) => packChanges(frame, backdrop)));
    expect(packed.map((pieces, at) => inflateSync(Buffer.concat(pieces)).equals(round[at].rows))).not.toContain(false);
  }
});
