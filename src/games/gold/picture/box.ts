// The glowing box in which the gold could still be when a hunt was lost.
import type { Pen } from '../../../pictures/picture.ts';
import type { Ranges } from '../rules/ranges.ts';
import { outline, type Point3D } from './building.ts';

/** Green, which no guess is drawn in. */
const GLOW = '#4dffb0';
const EDGE = '#c8ffe8';

type Span = [from: number, to: number];
type Box = [x: Span, y: Span, z: Span];

/** No side is shorter than `thinnest`, as a share of the building's. */
export function boxOf({ low, high }: Ranges, size: number, thinnest: number): Box {
  const span = (axis: 0 | 1 | 2): Span => {
    const length = Math.max(thinnest, (high[axis] + 1 - low[axis]) / size);
    const from = Math.min(1 - length, Math.max(0, (low[axis] + high[axis] + 1) / size / 2 - length / 2));
    return [from, from + length];
  };
  return [span(0), span(1), span(2)];
}

function middleOfBox([[x0, x1], [y0, y1], [z0, z1]]: Box): Point3D {
  return [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2];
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

export function drawBox(pen: Pen, box: Box, opacity: number): void {
  const faces = facesOf(box);
  const drawEdges = (stroke: string, lineWidth: number): void => {
    for (const face of faces) outline(pen, [...face, ...face.slice(0, 1)], { stroke, lineWidth });
  };
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  drawEdges(`${GLOW}33`, 11);
  for (const [index, face] of faces.entries()) {
    pen.globalAlpha = opacity * ([0.8, 0.55][index] ?? 1);
    outline(pen, face, { fill: GLOW });
  }
  pen.globalAlpha = 1;
  drawEdges(EDGE, 2.5);
}
