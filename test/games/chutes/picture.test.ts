import sharp from 'sharp';
import { expect, test } from 'vitest';
import { allSquares, LAYOUTS, numberBox, WIDTH } from '../../../src/games/chutes/picture/layout.ts';
import { TOKEN_IDS } from '../../../src/games/chutes/rules/state.ts';
import { rowAndColumnOf, TRACK_IDS } from '../../../src/games/chutes/rules/track.ts';
import { english } from '../../../src/language/catalogues.ts';
import { renderPng } from '../../../src/pictures/render.ts';
import { ann, openTable, startTable } from './table.ts';

const greyPixels = async (table) =>
  sharp(await renderPng(table.view().picture))
    .greyscale()
    .raw()
    .toBuffer();

test('squares run back and forth from the bottom left', () => {
  expect(
    [1, 10, 11, 20, 21]
      .map(rowAndColumnOf)
      .map(({ row, column }) => [row, column])
      .join(' '),
  ).toBe('0,0 0,9 1,9 1,0 2,0');
});

test.each(TRACK_IDS)('every number of the %s board is dark on a clear ground', async (board) => {
  const pixels = await greyPixels(startTable(1, { board }));
  const layout = LAYOUTS[board];
  for (const square of allSquares(layout)) {
    const { x, y, width, height } = numberBox(layout, square);
    const line = (row: number) => [...pixels.subarray(row * WIDTH + x + 5, row * WIDTH + x + Math.floor(width) - 5)];
    expect(Math.min(...line(y + Math.floor(height / 2))), `ink of ${square}`).toBeLessThan(110);
    expect(Math.min(...line(y), ...line(y + height - 1)), `ground of ${square}`).toBeGreaterThan(180);
  }
});

test('each spin, a lifted piece and a shared square look different in greyscale', async () => {
  const frames = [];
  for (const spin of [1, 2, 3, 4, 5, 6]) {
    const table = startTable(6, { moves: 'manual' });
    table.place(...Array(6).fill(13));
    table.spin(ann, spin);
    frames.push(await greyPixels(table));
    table.act(ann, { do: 'lift', turn: 1, square: 13 });
    frames.push(await greyPixels(table));
  }
  expect(new Set(frames.map((frame) => frame.toString('base64'))).size).toBe(12);
});

test('the text board shows pieces, crowds, a lifted piece, ladders and chutes in 30 columns', () => {
  const table = startTable(4, { moves: 'manual' });
  table.place(13, 24, 24, 0);
  table.spin(ann, 2);
  table.act(ann, { do: 'lift', turn: 1, square: 13 });
  const { picture } = table.view();
  expect(picture.text().split('\n')).toEqual([
    '```',
    '41 42 43 44 45 46 47 48v49 50 ',
    '40 39 38 37 36 35 34^33 32 31 ',
    '21 22^23 [2]25 26 27v28 29 30 ',
    '20v19 18^17 16 15v14 (F)12 11^',
    ' 1  2  3  4^ 5  6  7  8  9 10 ',
    '```',
    '`(F)` 🦊 (lifted) on 13 · `[2]` 🐢 🐷 on 24 · 🐙 at the start',
    '-# `^` Ladders: 4→25, 11→29, 18→37, 22→43, 34→46',
    '-# `v` Chutes: 15→7, 20→2, 27→9, 48→32',
  ]);
  expect(picture.alt).toContain('Fox is on 13, lifted.');
});

test('every token has an initial of its own, and artwork', async () => {
  expect(new Set(TOKEN_IDS.map((token) => english.chutes.tokenLetter[token]())).size).toBe(TOKEN_IDS.length);
  const frames = new Set();
  for (const token of TOKEN_IDS) {
    const table = openTable();
    table.act(ann, { do: 'token', token });
    frames.add((await greyPixels(table)).toString('base64'));
  }
  expect(frames.size).toBe(TOKEN_IDS.length);
});
