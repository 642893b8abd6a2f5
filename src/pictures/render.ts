import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type DrawnBackdrop, drawBackdrop, runsOfParts } from './easel.ts';
import { type IndexedBackdrop, indexBackdrop, indexFrame } from './palette.ts';
import { type Part, partsOf } from './parts.ts';
import type { Picture } from './picture.ts';
import { encodePng, type Packing } from './png.ts';
import type { Runs } from './runs.ts';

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
