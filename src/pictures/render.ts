import { type Canvas, createCanvas, type ImageData } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import type { Picture } from './picture.ts';

sharp.cache(false);
sharp.concurrency(1);

const canvases = new LRUCache<string, Canvas>({ max: 16 });
const backdrops = new LRUCache<string, ImageData>({ max: 16 });

function drawPixels(picture: Picture): Uint8ClampedArray {
  const { width, height, backdrop } = picture;
  const size = `${width}x${height}`;
  const canvas = canvases.get(size) ?? createCanvas(width, height);
  canvases.set(size, canvas);
  const pen = canvas.getContext('2d');
  const key = `${backdrop.key} ${size}`;
  let pixels = backdrops.get(key);
  if (!pixels) {
    pen.reset();
    backdrop.draw(pen);
    pixels = pen.getImageData(0, 0, width, height);
    backdrops.set(key, pixels);
  }
  pen.reset();
  pen.putImageData(pixels, 0, 0);
  picture.draw(pen);
  return pen.getImageData(0, 0, width, height).data;
}

/** Draws at once, and encodes off the main thread. Pictures are opaque. */
export async function renderPng(picture: Picture): Promise<Buffer> {
  const raw = { width: picture.width, height: picture.height, channels: 4 } as const;
  return sharp(drawPixels(picture), { raw }).removeAlpha().png({ compressionLevel: 2 }).toBuffer();
}
