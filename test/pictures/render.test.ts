import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { gold } from '../../src/games/gold/game.ts';
import { inParts } from '../../src/pictures/parts.ts';
import { renderPng } from '../../src/pictures/render.ts';
import { startTable } from '../games/chutes/table.ts';
import { lobby } from '../games/dungeon/support.ts';
import { play, viewContext } from '../games/random-play.ts';

const decoded = (png) => sharp(png, { failOn: 'warning' }).ensureAlpha().raw().toBuffer();

const PACKINGS = ['small', 'quick'];
const packings = fc.constantFrom(...PACKINGS);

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

test('a single changed pixel shows, in whichever row, and nothing is left of the frame before', async () => {
  const marks = fc.array(fc.tuple(fc.nat(20), fc.nat(60)), { maxLength: 6 });
  const property = fc.asyncProperty(fc.constantFrom(1, 16, 17, 61), marks, packings, async (height, spots, packing) => {
    const picture = marked(height, spots);
    expect((await decoded(await renderPng(picture, packing))).equals(drawnPlainly(picture))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test.each(PACKINGS)("games' frames drawn all at once and packed %s are as good as a fresh canvas", async (packing) => {
  const pictures = [1, 2, 3].flatMap((seed) => [
    chutesPicture(seed % 2 ? 'classic' : 'quick', seed),
    raidPicture({ bots: seed * 8, fog: seed < 3 }, seed),
  ]);
  const pngs = await Promise.all(pictures.map((picture) => renderPng(picture, packing)));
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

test.each(PACKINGS)('a frame packed %s gives the same bytes whatever was drawn before it', async (packing) => {
  const first = await renderPng(chutesPicture('quick', 1), packing);
  await renderPng(chutesPicture('quick', 4), packing);
  expect((await renderPng(chutesPicture('quick', 1), packing)).equals(first)).toBe(true);
});

test('parts show as if drawn whole, also where they overlap or lie partly or wholly outside the picture', async () => {
  const [corner, side] = [fc.integer({ min: -12, max: 40 }), fc.integer({ min: 0, max: 20 })];
  const blocks = fc.array(fc.tuple(corner, corner, side, side, fc.constantFrom('#ff0000', '#00ff00', '#0000ff')));
  const property = fc.asyncProperty(blocks, packings, async (drawn, packing) => {
    const parts = drawn.map(([x, y, width, height, colour]) => ({
      box: { x: x + 0.5, y: y + 0.5, width: width - 1, height: height - 1 },
      draw: (pen) => fill(pen, colour, x, y, width, height),
    }));
    const picture = { ...marked(36, []), draw: inParts(() => parts) };
    expect((await decoded(await renderPng(picture, packing))).equals(drawnPlainly(picture))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a part with a key is drawn once for each key and backdrop', async () => {
  const drawn = [];
  const frame = (height, colour) => {
    const draw = (pen) => {
      drawn.push(`${colour} on ${height}`);
      fill(pen, colour, 2, 2, 5, 5);
    };
    return {
      ...marked(height, []),
      draw: inParts(() => [{ key: colour, box: { x: 0, y: 0, width: 9, height: 9 }, draw }]),
    };
  };
  const pictures = [frame(20, 'red'), frame(20, 'blue'), frame(20, 'red'), frame(22, 'red')];
  const pngs = await Promise.all(pictures.map((picture) => renderPng(picture)));
  expect(drawn.sort()).toEqual(['blue on 20', 'red on 20', 'red on 22']);
  for (const [at, png] of pngs.entries()) expect((await decoded(png)).equals(drawnPlainly(pictures[at]))).toBe(true);
});

test('a copy of a picture in parts that has a `draw` of its own is drawn by that', async () => {
  const original = { ...marked(20, []), draw: inParts(() => []) };
  const picture = { ...original, draw: (pen) => fill(pen, 'red', 2, 2, 5, 5) };
  expect((await decoded(await renderPng(picture))).equals(drawnPlainly(picture))).toBe(true);
});

test('what a picture leaves clear or half clear lies on black', async () => {
  const backdrop = { key: 'clear', draw: (pen) => fill(pen, '#ffffff80', 1, 0, 1, 1) };
  const png = await renderPng({ width: 3, height: 1, backdrop, draw: (pen) => fill(pen, '#ffffff80', 2, 0, 1, 1) });
  const [clear, inBackdrop, inFrame] = (await decoded(png)).filter((_, at) => at % 4 === 0);
  expect([clear, inBackdrop, inFrame]).toEqual([0, 128, 128]);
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
