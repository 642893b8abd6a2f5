// A frame told in parts. Where they cover little of the picture, the rest is never drawn or read.
import type { Box, Pen, Picture } from './picture.ts';

export interface Part {
  /** What it draws outside this may not show. */
  box: Box;
  draw(pen: Pen): void;
  /** With a key that tells all that it draws, it is drawn once and kept. It then lies on top, and blends with no other. */
  key?: string;
}

/** By the function and not the picture, so that a copy with a `draw` of its own is drawn by that. */
const partsByDraw = new WeakMap<Picture['draw'], () => Part[]>();

export function drawParts(pen: Pen, parts: readonly Part[]): void {
  for (const part of parts) part.draw(pen);
}

/** A picture's `draw`. */
export function inParts(parts: () => Part[]): Picture['draw'] {
  const draw = (pen: Pen): void => drawParts(pen, parts());
  partsByDraw.set(draw, parts);
  return draw;
}

export function partsOf(picture: Picture): Part[] {
  const { width, height, draw } = picture;
  return partsByDraw.get(draw)?.() ?? [{ box: { x: 0, y: 0, width, height }, draw: (pen) => picture.draw(pen) }];
}
