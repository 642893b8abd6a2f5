// Where a frame differs from its backdrop, as runs of one colour.
import type { Box } from './picture.ts';

/** A box of a picture, in whole pixels. */
export interface Patch extends Box {
  /** One number a pixel, with red in its lowest byte. */
  pixels: Int32Array;
}

/** Three numbers to a run: where it starts in a PNG's rows, its length and its colour. */
export type Runs = Int32Array;

// Reused between frames, since allocating it would cost more than the search does.
let runBuffer = new Int32Array(0);

function firstChange(pixels: Int32Array, under: Int32Array, toUnder: number, from: number, end: number): number {
  let at = from;
  while (at < end && pixels[at] === under[at + toUnder]) at++;
  return at;
}

/** `under` is the whole picture before the patch was drawn. No run goes past the end of its row. */
export function findRuns({ x, y, width, height, pixels }: Patch, under: Patch): Runs {
  if (runBuffer.length < pixels.length * 3) runBuffer = new Int32Array(pixels.length * 3);
  const runs = runBuffer;
  let filled = 0;
  for (let row = 0; row < height; row++) {
    // `| 0` tells V8 that these are integers, which makes the loops below faster.
    const end = ((row + 1) * width) | 0;
    const toUnder = ((y + row) * under.width + x - row * width) | 0;
    for (let at = (row * width) | 0; ; ) {
      const from = firstChange(pixels, under.pixels, toUnder, at, end);
      if (from === end) break;
      const colour = pixels[from] ?? 0;
      at = from + 1;
      while (at < end && pixels[at] === colour) at++;
      runs[filled++] = from + toUnder + y + row + 1;
      runs[filled++] = at - from;
      runs[filled++] = colour;
    }
  }
  return runs.slice(0, filled);
}
