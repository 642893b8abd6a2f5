import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { gold } from '../../src/games/gold/game.ts';
import { encodePng } from '../../src/pictures/png.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { startTable } from '../games/chutes/table.ts';
import { lobby } from '../games/dungeon/support.ts';
import { play, viewContext } from '../games/random-play.ts';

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

/** How far each pixel is off, in its worst channel. */
async function errorsOf(png, picture) {
  const [shown, drawn] = [await decoded(png), drawnPlainly(picture)];
  const errors = new Uint8Array(drawn.length / 4);
  for (let at = 0; at < drawn.length; at++)
    errors[at >> 2] = Math.max(errors[at >> 2], Math.abs(shown[at] - drawn[at]));
  let [sum, worst] = [0, 0];
  for (const error of errors) [sum, worst] = [sum + error, Math.max(worst, error)];
  return { mean: sum / errors.length, worst, errors };
}

function fill(pen, colour, ...box) {
  pen.fillStyle = colour;
  pen.fillRect(...box);
}

function marked(height, marks) {
  const stripes = (pen) => {
    for (let y = 0; y < height; y++) fill(pen, `rgb(${(y % 8) * 32},90,${(y >> 3) * 32})`, 0, y, 21, 1);
  };
  const draw = (pen) => {
    for (const [x, y] of marks) fill(pen, '#ffffff', x, y % height, 1, 1);
  };
  return { width: 21, height, backdrop: { key: 'stripes', draw: stripes }, draw };
}

function chutesPicture(board, seed) {
  const table = startTable(2, { board }, seed);
  for (let turn = 0; turn < seed * 2; turn++) table.wait();
  return table.view().picture;
}

function raidPicture(options, seed) {
  const raid = lobby(options, seed);
  raid.act(1, { do: 'start' });
  return raid.view().picture;
}

test('a PNG holds exactly its pixels, with true checksums, however it is packed', async () => {
  const palettes = fc.array(fc.nat(0xff_ffff), { minLength: 1, maxLength: 256, size: 'max' });
  const side = fc.integer({ min: 1, max: 30 });
  const packings = fc.constantFrom('small', 'quick');
  const property = fc.asyncProperty(side, side, palettes, packings, async (width, height, palette, packing) => {
    const rows = Uint8Array.from({ length: (width + 1) * height }, (_, at) =>
      at % (width + 1) === 0 ? 0 : (at * at) % palette.length,
    );
    const places = rows.filter((_, at) => at % (width + 1) > 0);
    const pixels = Buffer.from(Int32Array.from(places, (place) => palette[place] | 0xff00_0000).buffer);
    expect((await decoded(await encodePng({ width, height, palette, rows }, packing))).equals(pixels)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a single changed pixel shows, in whichever row, and nothing is left of the frame before', async () => {
  const marks = fc.array(fc.tuple(fc.nat(20), fc.nat(60)), { maxLength: 6 });
  const property = fc.asyncProperty(fc.constantFrom(1, 12, 13, 61), marks, async (height, spots) => {
    const picture = marked(height, spots);
    expect((await decoded(await renderPng(picture))).equals(drawnPlainly(picture))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test("games' frames drawn all at once are each as good as what a fresh canvas shows", async () => {
  const pictures = [1, 2, 3].flatMap((seed) => [
    chutesPicture(seed % 2 ? 'classic' : 'quick', seed),
    raidPicture({ bots: seed * 8, fog: seed < 3 }, seed),
  ]);
  const pngs = await Promise.all(pictures.map((picture) => renderPng(picture)));
  for (const [index, png] of pngs.entries()) {
    const { mean, worst } = await errorsOf(png, pictures[index]);
    expect(mean).toBeLessThan(2);
    expect(worst).toBeLessThan(80);
  }
});

test('colours that the backdrop lacks come out exactly, even over a backdrop of every hue', async () => {
  const rainbow = (pen) => {
    for (let x = 0; x < 360; x++) for (let y = 0; y < 40; y++) fill(pen, `hsl(${x},40%,${30 + y}%)`, x, y, 1, 1);
  };
  const draw = (pen) => {
    for (let token = 0; token < 25; token++) fill(pen, `hsl(${token * 14},100%,50%)`, token * 14, 0, 14, 12);
  };
  const picture = { width: 350, height: 40, backdrop: { key: 'rainbow', draw: rainbow }, draw };
  const { errors, mean } = await errorsOf(await renderPng(picture), picture);
  expect(new Set(errors.subarray(0, 350 * 12))).toEqual(new Set([0]));
  expect(mean).toBeLessThan(12);
});

test('a frame gives the same bytes whatever was drawn before it', async () => {
  const first = await renderPng(chutesPicture('quick', 1));
  await renderPng(chutesPicture('quick', 4));
  expect((await renderPng(chutesPicture('quick', 1))).equals(first)).toBe(true);
});

test('a classic Chutes board weighs at most 75 kB, and a hunt or a raid 30', async () => {
  const hunt = play(gold, gold.defaultOptions, 1);
  expect((await renderPng(chutesPicture('classic', 5), 'quick')).length).toBeLessThanOrEqual(75_000);
  for (const picture of [
    gold.view(hunt.state, viewContext(hunt.now)).picture,
    raidPicture({ size: 'large', bots: 24, fog: false }, 1),
  ]) {
    expect((await renderPng(picture)).length).toBeLessThanOrEqual(30_000);
  }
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
