import { drawDisc, drawLabel } from '../../../../pictures/kit.ts';
import type { Pen } from '../../../../pictures/picture.ts';
import { INK } from '../building.ts';
import type { Point } from '../space.ts';

export const COIN = '#f5b82e';
export const PLAIN = '#ffffff';
export const DIM = '#8f9bd0';

/** A racer's letter on a disc. */
export function drawBadge(pen: Pen, letter: string, [x, y]: Point, radius: number, fill: string): void {
  drawDisc(pen, x, y, radius, { fill, stroke: INK });
  drawLabel(pen, letter, x, y, { size: Math.round(radius * 1.5), color: INK });
}
