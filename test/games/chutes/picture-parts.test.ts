// Only the boxes of a picture's parts are read back, and a part with a key is drawn once, so both must be true.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { LAYOUTS, WIDTH } from '../../../src/games/chutes/picture/layout.ts';
import { trailParts } from '../../../src/games/chutes/picture/pieces.ts';
import { SPINS, squareAfter, TRACK_IDS } from '../../../src/games/chutes/rules/track.ts';
import { allCatalogues } from '../../../src/language/catalogues.ts';
import { createCanvas } from '../../../src/pictures/canvas.ts';
import { partsOf } from '../../../src/pictures/parts.ts';
import { ann, openTable, PEOPLE, startTable } from './table.ts';

const canvas = createCanvas(WIDTH, LAYOUTS.classic.height);
const pen = canvas.getContext('2d');
const blank = canvas.data();

function wholePixels({ x, y, width, height }) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return [left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top];
}

function spills(parts) {
  pen.reset();
  for (const part of parts) part.draw(pen);
  for (const { box } of parts) pen.clearRect(...wholePixels(box));
  return !canvas.data().equals(blank);
}

function looksOf(part) {
  pen.reset();
  part.draw(pen);
  return createHash('md5')
    .update(pen.getImageData(...wholePixels(part.box)).data)
    .digest('hex');
}

const partsOn = ({ state }, language?) =>
  partsOf(chutes.view(state, { now: 0, paused: false, toUnixMs: (ms) => ms, language }).picture);

function afterSpin(board, from, spin, token = 'fox') {
  const table = startTable(1, { board });
  table.state.seats[0].token = token;
  table.place(from);
  table.spin(ann, spin);
  return table;
}

describe.each(TRACK_IDS)('on the %s board', (board) => {
  const layout = LAYOUTS[board];
  const { track } = layout;

  test('a trail stays in its boxes, from the start, round both kinds of turn and along every ladder and chute', () => {
    const moves = [
      ...[0, 7, 9, 17, 19].flatMap((from) => [1, 3, 6].map((spin) => [from, spin])),
      ...[...track.jumps.keys()].map((foot) => [foot - 1, 1]),
    ];
    const spilling = moves.filter(([from, spin]) =>
      spills(trailParts(layout, { token: 'fox', from, spin, to: squareAfter(track, from, spin) })),
    );
    expect(spilling).toEqual([]);
  });

  test('pieces stay in their boxes: seated, waiting, crowded, lifted and on the last square', () => {
    for (const people of [1, 2, 3, 6]) {
      const lobby = openTable({ board });
      for (const guest of PEOPLE.slice(1, people)) lobby.act(guest, { do: 'join' });
      const table = startTable(people, { board, moves: 'manual' });
      const frames = [partsOn(lobby), partsOn(table)];
      table.place(...Array(people).fill(10));
      frames.push(partsOn(table));
      table.spin(ann, 2);
      table.act(ann, { do: 'lift', turn: 1, square: 10 });
      frames.push(partsOn(table));
      expect(frames.map(spills)).toEqual([false, false, false, false]);
    }
    expect(spills(partsOn(afterSpin(board, track.lastSquare - 1, 1)))).toBe(false);
  });

  test('in every language, what is kept stays in its own box, and one key has one look', () => {
    const tables = [
      openTable({ board }),
      startTable(1, { board }),
      ...SPINS.map((spin) => afterSpin(board, 0, spin)),
      afterSpin(board, 0, 2, 'bee'),
      afterSpin(board, track.ladders.at(-1)[0] - 2, 2),
      afterSpin(board, track.chutes.at(-1)[0] - 2, 2),
      afterSpin(board, track.lastSquare - 1, 6),
    ];
    const kept = allCatalogues()
      .flatMap(({ language }) => tables.flatMap((table) => partsOn(table, language)))
      .filter(({ key }) => key !== undefined);
    const looksByKey = new Map();
    for (const part of kept) {
      const looks = looksOf(part);
      if (!looksByKey.has(part.key)) expect(spills([part]), part.key).toBe(false);
      expect(looks, part.key).toBe(looksByKey.get(part.key) ?? looks);
      looksByKey.set(part.key, looks);
    }
    expect(looksByKey.size).toBeGreaterThan(10 * allCatalogues().length);
  });
});
