import { LRUCache } from 'lru-cache';
import { type DrawnBackdrop, drawBackdrop, drawParts } from './easel.ts';
import { type IndexedBackdrop, indexBackdrop, indexFrame } from './palette.ts';
import type { Part, Picture } from './picture.ts';
import { encodePng, type Packing } from './png.ts';
import type { Runs } from './runs.ts';

const KEPT_PART_BYTES = 6_000_000;

interface Backdrop extends DrawnBackdrop {
  key: string;
  indexed: IndexedBackdrop;
}

const backdrops = new LRUCache<string, Backdrop>({ max: 24 });
const keptParts = new LRUCache<string, Runs[]>({
  maxSize: KEPT_PART_BYTES,
  sizeCalculation: (parts, key) => parts.reduce((sum, runs) => sum + runs.byteLength, key.length),
});

function backdropOf(picture: Picture): Backdrop {
  const key = `${picture.backdrop.key} ${picture.width}x${picture.height}`;
  const known = backdrops.get(key);
  if (known) return known;
  const drawn = drawBackdrop(picture);
  const backdrop = { ...drawn, key, indexed: indexBackdrop(drawn.whole) };
  backdrops.set(key, backdrop);
  return backdrop;
}

function keptRuns(part: Part, backdrop: Backdrop): Runs[] {
  const key = `${backdrop.key} ${part.key}`;
  const runs = keptParts.get(key) ?? drawParts([part], backdrop);
  keptParts.set(key, runs);
  return runs;
}

/** Draws at once. Pictures are opaque, and have at most 256 colours. */
export async function renderPng(picture: Picture, packing: Packing = 'small'): Promise<Buffer> {
  const backdrop = backdropOf(picture);
  const parts = picture.parts?.() ?? [{ box: backdrop.whole, draw: (pen) => picture.draw(pen) }];
  const fresh = parts.filter(({ key }) => key === undefined);
  const kept = parts.filter(({ key }) => key !== undefined);
  const runs = [...drawParts(fresh, backdrop), ...kept.flatMap((part) => keptRuns(part, backdrop))];
  return encodePng(indexFrame(runs, backdrop.indexed), backdrop.indexed, packing);
}
