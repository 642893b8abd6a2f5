import type { Canvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { createCanvas } from './canvas.ts';
import type { Picture } from './picture.ts';
import { assemblePng, compressStrip, type Strip } from './png.ts';

const BAND_ROWS = 12;
/** zlib's levels: a frame's rows are compressed for one use, and a backdrop's for thousands. */
const FASTEST = 1;
const SMALLEST = 9;

/** Rows of a backdrop, as pixels to compare a frame with and as the strip to send wherever they are the same. */
interface Band {
  from: number;
  to: number;
  pixels: Buffer;
  strip: Promise<Strip>;
}

interface Backdrop {
  canvas: Canvas;
  bands: Band[];
}

const easels = new LRUCache<string, Canvas>({ max: 16 });
const backdrops = new LRUCache<string, Backdrop>({ max: 16 });

function drawBackdrop({ width, height, backdrop }: Picture): Backdrop {
  const canvas = createCanvas(width, height);
  backdrop.draw(canvas.getContext('2d'));
  const all = canvas.data();
  const bandBytes = BAND_ROWS * width * 4;
  const bands = Array.from({ length: Math.ceil(height / BAND_ROWS) }, (_, index) => {
    const [from, to] = [index * bandBytes, Math.min(all.length, (index + 1) * bandBytes)];
    const pixels = all.subarray(from, to);
    return { from, to, pixels, strip: compressStrip(pixels, width, SMALLEST) };
  });
  return { canvas, bands };
}

/** Neighbouring bands that have changed are compressed as one strip. */
function stripsOf(frame: Buffer, width: number, bands: readonly Band[]): Promise<Strip>[] {
  const strips: Promise<Strip>[] = [];
  let doneTo = 0;
  const compressUpTo = (end: number): void => {
    if (end > doneTo) strips.push(compressStrip(frame.subarray(doneTo, end), width, FASTEST));
  };
  for (const { from, to, pixels, strip } of bands) {
    if (pixels.compare(frame, from, to) !== 0) continue;
    compressUpTo(from);
    strips.push(strip);
    doneTo = to;
  }
  compressUpTo(frame.length);
  return strips;
}

function drawStrips(picture: Picture): Promise<Strip>[] {
  const { width, height } = picture;
  const size = `${width}x${height}`;
  const key = `${picture.backdrop.key} ${size}`;
  const backdrop = backdrops.get(key) ?? drawBackdrop(picture);
  backdrops.set(key, backdrop);
  const easel = easels.get(size) ?? createCanvas(width, height);
  easels.set(size, easel);

  const pen = easel.getContext('2d');
  pen.reset();
  pen.drawImage(backdrop.canvas, 0, 0);
  picture.draw(pen);
  return stripsOf(easel.data(), width, backdrop.bands);
}

/** Draws at once, and compresses off the main thread only the rows that differ from the backdrop. Pictures are opaque. */
export async function renderPng(picture: Picture): Promise<Buffer> {
  return assemblePng(picture.width, picture.height, await Promise.all(drawStrips(picture)));
}
