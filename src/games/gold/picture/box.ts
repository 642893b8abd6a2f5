// The glowing box in which the gold can still be, and the magnifying glass that shows the box once it is small.
import { distance, drawDisc, drawLine, type Point } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Ranges } from '../rules/ranges.ts';
import { INK, outline, type Point3D, type Projection, project } from './building.ts';

/** Green, which no guess is drawn in. */
const GLOW = '#4dffb0';
const EDGE = '#c8ffe8';

type Span = [from: number, to: number];
export type Box = [x: Span, y: Span, z: Span];

/** No side is shorter than `thinnest`, as a share of the building's. */
export function boxOf({ low, high }: Ranges, size: number, thinnest = 0): Box {
  const span = (axis: 0 | 1 | 2): Span => {
    const length = Math.max(thinnest, (high[axis] + 1 - low[axis]) / size);
    const from = Math.min(1 - length, Math.max(0, (low[axis] + high[axis] + 1) / size / 2 - length / 2));
    return [from, from + length];
  };
  return [span(0), span(1), span(2)];
}

export function middleOfBox([[x0, x1], [y0, y1], [z0, z1]]: Box): Point3D {
  return [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2];
}

/** From corner to far corner, in pixels. */
export function diagonalOf([[x0, x1], [y0, y1], [z0, z1]]: Box): number {
  return distance(project([x0, y0, z0]), project([x1, y1, z1]));
}

function level([[x0, x1], [y0, y1]]: Box, z: number): Point3D[] {
  return [
    [x0, y0, z],
    [x1, y0, z],
    [x1, y1, z],
    [x0, y1, z],
  ];
}

/** The front, the right side and the top. */
function facesOf(box: Box): Point3D[][] {
  const [[x0, x1], [y0, y1], [z0, z1]] = box;
  const wall = (xa: number, ya: number, xb: number, yb: number): Point3D[] => [
    [xa, ya, z0],
    [xb, yb, z0],
    [xb, yb, z1],
    [xa, ya, z1],
  ];
  return [wall(x0, y0, x1, y0), wall(x1, y0, x1, y1), level(box, z1)];
}

/** Shows where the box is, by its shadow on the floor and its range on each axis. */
export function drawBoxGuides(pen: Pen, box: Box): void {
  const [[x0, x1], [y0, y1], [z0, z1]] = box;
  const [x, y] = middleOfBox(box);
  const line = (from: Point3D, to: Point3D, stroke: string, lineWidth: number): void =>
    outline(pen, [from, to], { stroke, lineWidth });
  pen.lineCap = 'butt';
  outline(pen, level(box, 0), { fill: `${GLOW}44` });
  if (z0 > 0) line([x, y, 0], [x, y, z0], `${GLOW}aa`, 3);
  line([x0, 0, 0], [x1, 0, 0], GLOW, 8);
  line([1, y0, 0], [1, y1, 0], GLOW, 8);
  line([0, 0, z0], [0, 0, z1], GLOW, 8);
}

export function drawBox(pen: Pen, box: Box, opacity: number, projection: Projection = project): void {
  const faces = facesOf(box);
  const drawEdges = (stroke: string, lineWidth: number): void => {
    for (const face of faces) outline(pen, [...face, ...face.slice(0, 1)], { stroke, lineWidth }, projection);
  };
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  drawEdges(`${GLOW}33`, 11);
  for (const [index, face] of faces.entries()) {
    pen.globalAlpha = opacity * ([0.8, 0.55][index] ?? 1);
    outline(pen, face, { fill: GLOW }, projection);
  }
  pen.globalAlpha = 1;
  drawEdges(EDGE, 2.5);
}

/** The walls between its rooms, for when they are few enough to count. */
function drawRoomLines(pen: Pen, box: Box, size: number, projection: Projection): void {
  const [[x0, x1], [y0, y1], [z0, z1]] = box;
  const cuts = ([from, to]: Span): number[] =>
    Array.from({ length: Math.round((to - from) * size) - 1 }, (_, index) => from + (index + 1) / size);
  const line = (...spots: Point3D[]): void => outline(pen, spots, { stroke: `${EDGE}88`, lineWidth: 1.5 }, projection);
  for (const x of cuts(box[0])) line([x, y0, z0], [x, y0, z1], [x, y1, z1]);
  for (const y of cuts(box[1])) line([x1, y, z0], [x1, y, z1], [x0, y, z1]);
  for (const z of cuts(box[2])) line([x0, y0, z], [x1, y0, z], [x1, y1, z]);
}

export const LENS_RADIUS = 84;
export const RING_RADIUS = 36;
/** These leave the axes' labels clear. */
const LENS_POSITIONS: Point[] = [
  [148, 96],
  [320, 96],
  [168, 256],
];
const BOX_PX = 140;
/** Limits the zoom, so that the box still visibly shrinks over its last few rooms. */
const LARGEST_ROOM_PX = 56;
const SMALLEST_LINED_ROOM_PX = 14;

export function lensPosition(boxCentre: Point): Point {
  return LENS_POSITIONS.reduce((best, position) =>
    distance(position, boxCentre) > distance(best, boxCentre) ? position : best,
  );
}

/** Circles the box in the building, and draws it enlarged in the magnifying glass. */
export function drawLens(pen: Pen, ranges: Ranges, size: number, boxCentre: Point): void {
  const position = lensPosition(boxCentre);
  const box = boxOf(ranges, size);
  const roomPx = diagonalOf(boxOf({ ...ranges, high: ranges.low }, size));
  const zoom = Math.min(BOX_PX / diagonalOf(box), LARGEST_ROOM_PX / roomPx);
  const [fromX, fromY] = project(middleOfBox(box));
  const magnified: Projection = (spot) => {
    const [x, y] = project(spot);
    return [position[0] + (x - fromX) * zoom, position[1] + (y - fromY) * zoom];
  };

  drawLine(pen, boxCentre, position, { stroke: GLOW, lineWidth: 3 });
  drawDisc(pen, ...boxCentre, RING_RADIUS, { fill: INK, stroke: GLOW, lineWidth: 3 });
  drawDisc(pen, ...position, LENS_RADIUS, { fill: INK, stroke: '#d9a441', lineWidth: 6 });
  drawBox(pen, box, 0.6, magnified);
  if (roomPx * zoom >= SMALLEST_LINED_ROOM_PX) drawRoomLines(pen, box, size, magnified);
}
