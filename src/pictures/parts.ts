// Lets a picture be drawn as separate parts, so that the area outside them is never drawn or read.
import type { Box, Pen, Picture } from './picture.ts';

export interface Part {
  /** Anything drawn outside this box may not show. */
  box: Box;
  draw(pen: Pen): void;
  /**
   * If set, the part is drawn once and cached, so the key must determine all that it draws. A cached part is drawn on
   * top, and does not blend with other parts.
   */
  key?: string;
}

/** Keyed by the `draw` function, so that a copy of a picture that replaces `draw` does not use the old parts. */
const partsByDraw = new WeakMap<Picture['draw'], () => Part[]>();

export function drawParts(pen: Pen, parts: readonly Part[]): void {
  for (const part of parts) part.draw(pen);
}

/** Makes a picture's `draw` from a list of parts. */
export function inParts(parts: () => Part[]): Picture['draw'] {
  const draw = (pen: Pen): void => drawParts(pen, parts());
  partsByDraw.set(draw, parts);
  return draw;
}

export function partsOf(picture: Picture): Part[] {
  const { width, height, draw } = picture;
  return partsByDraw.get(draw)?.() ?? [{ box: { x: 0, y: 0, width, height }, draw: (pen) => picture.draw(pen) }];
}
