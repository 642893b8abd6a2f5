// A magnifying glass on the box, once that is too small to watch shrink. Half of a classic hunt is played that close.
import { drawDisc, drawPath } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Ranges } from '../rules/ranges.ts';
import { boxOf, diagonalOf, drawBox, drawRoomLines, GLOW, middleOfBox } from './box.ts';
import { INK } from './building.ts';
import { gapBetween, type Point, type Projection, project } from './space.ts';

export const LENS_RADIUS = 84;
export const RING_RADIUS = 36;
/** These leave the axes' labels clear. */
const PLACES: Point[] = [
  [148, 96],
  [320, 96],
  [168, 256],
];
const BOX_PX = 140;
/** Limits the zoom, so that the box still visibly shrinks over its last few rooms. */
const LARGEST_ROOM_PX = 56;
const SMALLEST_LINED_ROOM_PX = 14;

export function lensPlace(boxCentre: Point): Point {
  return PLACES.reduce((best, place) => (gapBetween(place, boxCentre) > gapBetween(best, boxCentre) ? place : best));
}

/** Circles the box in the building, and draws it enlarged in the magnifying glass. */
export function drawLens(pen: Pen, ranges: Ranges, size: number, boxCentre: Point): void {
  const place = lensPlace(boxCentre);
  const box = boxOf(ranges, size);
  const roomPx = diagonalOf(boxOf({ ...ranges, high: ranges.low }, size));
  const zoom = Math.min(BOX_PX / diagonalOf(box), LARGEST_ROOM_PX / roomPx);
  const [fromX, fromY] = project(middleOfBox(box));
  const magnified: Projection = (spot) => {
    const [x, y] = project(spot);
    return [place[0] + (x - fromX) * zoom, place[1] + (y - fromY) * zoom];
  };

  drawPath(pen, [boxCentre, place], { stroke: GLOW, lineWidth: 3 });
  drawDisc(pen, ...boxCentre, RING_RADIUS, { fill: INK, stroke: GLOW, lineWidth: 3 });
  drawDisc(pen, ...place, LENS_RADIUS, { fill: INK, stroke: '#d9a441', lineWidth: 6 });
  drawBox(pen, box, 0.6, magnified);
  if (roomPx * zoom >= SMALLEST_LINED_ROOM_PX) drawRoomLines(pen, box, size, magnified);
}
