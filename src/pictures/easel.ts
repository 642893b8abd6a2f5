// Draws on the canvas, and reads back what was drawn.

import type { Canvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { createCanvas } from './canvas.ts';
import { drawParts, type Part } from './parts.ts';
import type { Box, Pen, Picture } from './picture.ts';
import { findRuns, type Patch, type Runs } from './runs.ts';

export interface DrawnBackdrop {
  canvas: Canvas;
  whole: Patch;
}

const scratchCanvases = new LRUCache<string, Canvas, Box>({
  max: 16,
  memoMethod: (_size, _stale, { context }) => createCanvas(context.width, context.height),
});

function readPatch(pen: Pen, { x, y, width, height }: Box): Patch {
  const { data } = pen.getImageData(x, y, width, height);
  return { x, y, width, height, pixels: new Int32Array(data.buffer, data.byteOffset, width * height) };
}

export function drawBackdrop({ width, height, backdrop }: Picture): DrawnBackdrop {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillRect(0, 0, width, height);
  backdrop.draw(pen);
  return { canvas, whole: readPatch(pen, { x: 0, y: 0, width, height }) };
}

/** The whole pixels that a box touches, if any are in the picture. */
function pixelsIn(box: Box, { width, height }: Box): Box[] {
  const [x, y] = [Math.max(0, Math.floor(box.x)), Math.max(0, Math.floor(box.y))];
  const right = Math.min(width, Math.ceil(box.x + box.width));
  const bottom = Math.min(height, Math.ceil(box.y + box.height));
  return right > x && bottom > y ? [{ x, y, width: right - x, height: bottom - y }] : [];
}

/** Draws the parts in order over the backdrop, and returns what changed. Only their boxes are drawn and read. */
export function runsOfParts(parts: readonly Part[], { canvas, whole }: DrawnBackdrop): Runs[] {
  const boxes = parts.flatMap(({ box }) => pixelsIn(box, whole));
  if (boxes.length === 0) return [];
  const pen = scratchCanvases.memo(`${whole.width}x${whole.height}`, { context: whole }).getContext('2d');
  pen.reset();
  for (const { x, y, width, height } of boxes) pen.drawImage(canvas, x, y, width, height, x, y, width, height);
  drawParts(pen, parts);
  return boxes.map((box) => findRuns(readPatch(pen, box), whole));
}
