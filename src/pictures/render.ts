// Renders a picture as a PNG: draws it over its cached backdrop, reads back what changed, and encodes that.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Canvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { createCanvas } from './canvas.ts';
import { type IndexedBackdrop, indexBackdrop, indexFrame } from './palette.ts';
import { drawParts, type Part, partsOf } from './parts.ts';
import type { Box, Pen, Picture } from './picture.ts';
import { encodePng, type Packing } from './png.ts';
import { findRuns, type Patch, type Runs } from './runs.ts';

interface DrawnBackdrop {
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

function drawBackdrop({ width, height, backdrop }: Picture): DrawnBackdrop {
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
function runsOfParts(parts: readonly Part[], { canvas, whole }: DrawnBackdrop): Runs[] {
  const boxes = parts.flatMap(({ box }) => pixelsIn(box, whole));
  if (boxes.length === 0) return [];
  const pen = scratchCanvases.memo(`${whole.width}x${whole.height}`, { context: whole }).getContext('2d');
  pen.reset();
  for (const { x, y, width, height } of boxes) pen.drawImage(canvas, x, y, width, height, x, y, width, height);
  drawParts(pen, parts);
  return boxes.map((box) => findRuns(readPatch(pen, box), whole));
}

const CACHED_PART_BYTES = 6_000_000;
/**
 * A first picture of its kind takes 50 to 100 ms. After this long, rendering yields to the event loop between steps.
 */
const LONG_PICTURE_MS = 10;

interface Backdrop extends DrawnBackdrop {
  key: string;
  indexed?: IndexedBackdrop;
}

const backdrops = new LRUCache<string, Backdrop, Picture>({
  max: 24,
  memoMethod: (key, _stale, { context }) => ({ ...drawBackdrop(context), key }),
});
const cachedParts = new LRUCache<string, Runs[], { part: Part; backdrop: Backdrop }>({
  maxSize: CACHED_PART_BYTES,
  sizeCalculation: (parts, key) => parts.reduce((sum, runs) => sum + runs.byteLength, key.length),
  memoMethod: (_key, _stale, { context }) => runsOfParts([context.part], context.backdrop),
});

function backdropOf(picture: Picture): Backdrop {
  return backdrops.memo(`${picture.backdrop.key} ${picture.width}x${picture.height}`, { context: picture });
}

function cachedRuns(part: Part, backdrop: Backdrop): Runs[] {
  return cachedParts.memo(`${backdrop.key} ${part.key}`, { context: { part, backdrop } });
}

function drawFrame(picture: Picture, backdrop: Backdrop): Runs[] {
  const parts = partsOf(picture);
  const fresh = parts.filter(({ key }) => key === undefined);
  const cached = parts.filter(({ key }) => key !== undefined);
  return [...runsOfParts(fresh, backdrop), ...cached.flatMap((part) => cachedRuns(part, backdrop))];
}

/** Pictures are opaque, and have at most 256 colours. */
export async function renderPng(picture: Picture, packing: Packing = 'small'): Promise<Buffer> {
  const beganAt = performance.now();
  const isLong = (): boolean => performance.now() - beganAt > LONG_PICTURE_MS;
  const backdrop = backdropOf(picture);
  if (isLong()) await nextTurn();
  backdrop.indexed ??= indexBackdrop(backdrop.whole);
  if (isLong()) await nextTurn();
  const runs = drawFrame(picture, backdrop);
  if (isLong()) await nextTurn();
  return encodePng(indexFrame(runs, backdrop.indexed), backdrop.indexed, packing);
}
