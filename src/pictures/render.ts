import type { Canvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { createCanvas } from './canvas.ts';
import { type Indexed, type IndexedBackdrop, indexBackdrop, indexFrame } from './palette.ts';
import type { Picture } from './picture.ts';
import { encodePng, type Packing } from './png.ts';
import type { Pixels } from './shades.ts';

interface Backdrop {
  canvas: Canvas;
  indexed: IndexedBackdrop;
}

const easels = new LRUCache<string, Canvas>({ max: 16 });
const backdrops = new LRUCache<string, Backdrop>({ max: 24 });

function pixelsOf(canvas: Canvas): Pixels {
  const { width, height } = canvas;
  const bytes = canvas.data();
  return { width, height, bytes, words: new Int32Array(bytes.buffer, bytes.byteOffset, width * height) };
}

function drawBackdrop({ width, height, backdrop }: Picture): Backdrop {
  const canvas = createCanvas(width, height);
  backdrop.draw(canvas.getContext('2d'));
  return { canvas, indexed: indexBackdrop(pixelsOf(canvas)) };
}

function drawFrame(picture: Picture): Indexed {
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
  return indexFrame(pixelsOf(easel), backdrop.indexed);
}

/** Draws at once, and compresses off the main thread. Pictures are opaque, and have at most 256 colours. */
export async function renderPng(picture: Picture, packing: Packing = 'small'): Promise<Buffer> {
  return encodePng(drawFrame(picture), packing);
}
