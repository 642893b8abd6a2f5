import { inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { assemblePng, compressStrip } from '../../src/pictures/png.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { startTable } from '../games/chutes/table.ts';
import { lobby } from '../games/dungeon/support.ts';

const decoded = (png) => sharp(png, { failOn: 'warning' }).ensureAlpha().raw().toBuffer();

function drawnPlainly({ width, height, backdrop, draw }) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.save();
  backdrop.draw(pen);
  pen.restore();
  draw(pen);
  return canvas.data();
}

function imageData(png) {
  const parts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  return Buffer.concat(parts);
}

function marked(height, marks) {
  const fill = (pen, colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  const stripes = (pen) => {
    for (let y = 0; y < height; y++) fill(pen, `rgb(${y * 4},90,30)`, 0, y, 21, 1);
  };
  const draw = (pen) => {
    for (const [x, y] of marks) fill(pen, '#ffffff', x, y % height, 1, 1);
  };
  return { width: 21, height, backdrop: { key: 'stripes', draw: stripes }, draw };
}

test('a PNG holds exactly its pixels and a true checksum, however they are cut into strips', async () => {
  const cut = fc.integer({ min: 1, max: 30 }).chain((width) => {
    const strip = fc.integer({ min: 1, max: 4 }).chain((rows) => {
      return fc.uint8Array({ minLength: rows * width * 4, maxLength: rows * width * 4 });
    });
    return fc.tuple(fc.constant(width), fc.array(strip, { minLength: 1, maxLength: 5 }));
  });
  const property = fc.asyncProperty(cut, async ([width, strips]) => {
    const pixels = Buffer.concat(strips).map((value, index) => (index % 4 === 3 ? 255 : value));
    const height = pixels.length / 4 / width;
    const png = assemblePng(width, height, await Promise.all(strips.map((strip) => compressStrip(strip, width, 1))));
    expect((await decoded(png)).equals(pixels)).toBe(true);
    // zlib checks the Adler-32 sum, which some image decoders skip.
    expect(inflateSync(imageData(png))).toHaveLength(height * (1 + width * 3));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('the checksum holds for the largest sums, those of a wide white picture', async () => {
  const strip = await compressStrip(Buffer.alloc(4000 * 200 * 4, 255), 4000, 1);
  expect(inflateSync(imageData(assemblePng(4000, 400, [strip, strip])))).toHaveLength(400 * 12_001);
});

test('a single changed pixel shows, in whichever row, and nothing is left of the frame before', async () => {
  const marks = fc.array(fc.tuple(fc.nat(20), fc.nat(60)), { maxLength: 6 });
  const property = fc.asyncProperty(fc.constantFrom(1, 12, 13, 61), marks, async (height, spots) => {
    const picture = marked(height, spots);
    expect((await decoded(await renderPng(picture))).equals(drawnPlainly(picture))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test("games' frames drawn all at once are each, pixel for pixel, what a fresh canvas shows", async () => {
  const pictures = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const table = startTable(2, { board: seed % 2 ? 'quick' : 'classic' }, seed);
    for (let turn = 0; turn < seed * 2; turn++) table.wait();
    const raid = lobby({}, seed);
    raid.act(1, { do: 'start' });
    return [table.view().picture, raid.view().picture];
  });
  const pngs = await Promise.all(pictures.map(renderPng));
  for (const [index, png] of pngs.entries())
    expect((await decoded(png)).equals(drawnPlainly(pictures[index]))).toBe(true);
});

test('a frame that throws halfway does not spoil the next', async () => {
  const picture = marked(30, [[3, 3]]);
  const draw = (pen) => {
    pen.translate(5, 5);
    pen.globalAlpha = 0.5;
    throw new Error('Out of ink');
  };
  await expect(renderPng({ ...picture, draw })).rejects.toThrow('Out of ink');
  expect((await decoded(await renderPng(picture))).equals(drawnPlainly(picture))).toBe(true);
});
