// How each racer came at the gold: a bar for each guess, taller and lighter the nearer it was, and a coin for the find.
import { drawDisc } from '../../../../pictures/kit.ts';
import type { Pen } from '../../../../pictures/picture.ts';
import { codeBlock } from '../../../words.ts';
import { warmthOf } from '../../rules/building.ts';
import type { Reading } from '../../rules/hunt.ts';
import type { Trail } from '../../rules/race/known.ts';
import { INK, WARMTH_COLORS, WIDTH } from '../building.ts';
import { COIN, drawBadge } from './badge.ts';

/** There are few layouts, since each needs a cached backdrop. */
const LAYOUTS = [
  { columns: 1, rows: 3, step: 48 },
  { columns: 2, rows: 6, step: 36 },
] as const;
const FULLEST = { columns: 2, rows: 13, step: 28 };
const MARGIN = 8;
const TEXT_BARS = '▁▂▄▆█';
const TEXT_COLUMN_BARS = 14;

type Layout = typeof FULLEST;

function layoutFor(count: number): Layout {
  return LAYOUTS.find(({ columns, rows }) => count <= columns * rows) ?? FULLEST;
}

export function stripsHeight(count: number): number {
  const { rows, step } = layoutFor(count);
  return rows * step + 2 * MARGIN;
}

function drawBars(pen: Pen, readings: Reading[], left: number, foot: number, width: number, height: number): void {
  for (const [index, { signal, trend }] of readings.entries()) {
    const x = left + index * width;
    const warmth = warmthOf(signal);
    const tall = Math.round((height * (warmth + 1)) / WARMTH_COLORS.length);
    if (trend === 'found') {
      drawDisc(pen, x + height / 2, foot - height / 2, height / 2 - 1, { fill: COIN, stroke: '#ffffff', lineWidth: 3 });
    } else {
      pen.fillStyle = WARMTH_COLORS[warmth] ?? INK;
      pen.fillRect(x, foot - tall, width - 2, tall);
    }
  }
}

/** Best first, down the left and then down the right. */
export function drawStrips(pen: Pen, trails: Trail[], top: number, colorOf: (trail: Trail) => string): void {
  const { columns, step } = layoutFor(trails.length);
  const rows = Math.ceil(trails.length / columns);
  const longest = Math.max(12, ...trails.map(({ readings }) => readings.length));
  const barWidth = Math.floor((WIDTH / columns - 2 * step - 2 * MARGIN) / longest);
  for (const [index, trail] of trails.entries()) {
    const left = (Math.floor(index / rows) * WIDTH) / columns + MARGIN;
    const middle = top + MARGIN + ((index % rows) + 0.5) * step;
    const height = step - 6;
    drawBadge(pen, trail.letter, [left + step / 2, middle], step / 2, colorOf(trail));
    drawBars(pen, trail.readings, left + step + 6, Math.round(middle + height / 2), barWidth, height);
  }
}

/** Many racers take two columns, in which a long hunt shows only its last guesses. */
export function textStrips(trails: Trail[]): string {
  const bar = ({ signal, trend }: Reading): string => (trend === 'found' ? '★' : TEXT_BARS.charAt(warmthOf(signal)));
  const strip = ({ letter, readings }: Trail, most = Infinity): string =>
    `${letter}${readings.length > most ? '…' : ' '}${readings.slice(-most).map(bar).join('')}`;
  if (trails.length <= FULLEST.rows) return codeBlock(trails.map((trail) => strip(trail)));
  const cells = trails.map((trail) => strip(trail, TEXT_COLUMN_BARS).padEnd(TEXT_COLUMN_BARS + 3));
  const rows = Math.ceil(cells.length / 2);
  return codeBlock(cells.slice(0, rows).map((cell, row) => `${cell}${cells[rows + row] ?? ''}`.trimEnd()));
}
