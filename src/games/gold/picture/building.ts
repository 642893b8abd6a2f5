// The building and the sky behind it, and the projection from a room to a point of the picture.
import { drawDisc, drawEmoji, drawLabel, drawPath, fillRect, type Paint, type Point } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { seededRandom } from '../../random.ts';
import type { Room } from '../rules/building.ts';

/** Each coordinate runs from 0 to 1: x across, y into the picture, z up. */
export type Point3D = [x: number, y: number, z: number];

export const project = ([x, y, z]: Point3D): Point => [62 + x * 222 + y * 104, 358 - y * 78 - z * 222];

export function middleOf([x, y, z]: Room, size: number): Point3D {
  return [(x + 0.5) / size, (y + 0.5) / size, (z + 0.5) / size];
}

export function outline(pen: Pen, corners: Point3D[], style: Paint): void {
  drawPath(pen, corners.map(project), style);
}

export const WIDTH = 640;
export const HEIGHT = 420;
export const INK = '#10162f';
/** Coldest first. Each is lighter than the last, so the order holds in greyscale. */
export const WARMTH_COLORS = ['#3f6fd8', '#3aa0d8', '#ff8f5e', '#ffb84d', '#ffe98a'];

/** They differ in shape, not only in colour. */
export const WARMTH_SYMBOLS = ['🧊', '💧', '⛅', '☀️', '🔥'];

const FLOORS = 5;
const GROUND_Y = 258;
const RAINBOW = ['#e5484d', '#f5923e', '#f7d354', '#4cc38a', '#4a90e2', '#9b6bdf'];

export function drawNightSky(pen: Pen): void {
  fillRect(pen, '#161d42', 0, 0, WIDTH, HEIGHT);
  const random = seededRandom(7);
  for (let star = 0; star < 70; star++) {
    drawDisc(pen, random.int(0, WIDTH), random.int(0, GROUND_Y), random.pick([1, 1, 1.6]), { fill: '#8f9bd0' });
  }
  pen.globalAlpha = 0.5;
  for (const [band, stroke] of RAINBOW.entries()) drawDisc(pen, 400, 400, 384 - band * 9, { stroke, lineWidth: 9.5 });
  pen.globalAlpha = 1;
  for (const [x, y, radius, fill] of [
    [80, 900, 650, '#17493c'],
    [560, 1010, 740, '#1b5643'],
  ] as const) {
    drawDisc(pen, x, y, radius, { fill });
  }
  drawEmoji(pen, '☘️', 372, 388, 30);
  drawEmoji(pen, '☘️', 398, 362, 20);
}

/** A cutaway: the floor and the two far walls are solid, and the rest is a frame to look through. */
export function drawBuilding(pen: Pen, size: number): void {
  const wall = (u: number, z: number): Point3D => [u, 1, z];
  const side = (u: number, z: number): Point3D => [0, u, z];
  const floor = (u: number, v: number): Point3D => [u, v, 0];
  const patch = (on: typeof wall, u: number, v: number, width: number, height: number, fill: string): void =>
    outline(pen, [on(u, v), on(u + width, v), on(u + width, v + height), on(u, v + height)], { fill });

  patch(wall, 0, 0, 1, 1, '#2c3768');
  patch(side, 0, 0, 1, 1, '#232c57');
  const cell = 1 / FLOORS;
  for (let row = 0; row < FLOORS; row++) {
    for (let column = 0; column < FLOORS; column++) {
      const [u, v] = [column * cell, row * cell];
      patch(floor, u, v, cell, cell, (row + column) % 2 === 0 ? '#4a5488' : '#414a7b');
      patch(wall, u + 0.06, v + 0.05, 0.08, 0.11, '#384582');
      patch(side, u + 0.06, v + 0.05, 0.08, 0.11, '#2e396d');
    }
    const z = (row + 1) * cell;
    outline(pen, [side(0, z), side(1, z), wall(1, z)], { stroke: '#44518f', lineWidth: 1.5 });
  }

  pen.lineJoin = 'round';
  const frame = { stroke: '#aab6ee', lineWidth: 2 };
  outline(
    pen,
    [
      [0, 0, 1],
      [1, 0, 1],
      [1, 1, 1],
      [0, 1, 1],
      [0, 0, 1],
      [0, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [1, 1, 1],
    ],
    frame,
  );
  outline(
    pen,
    [
      [1, 0, 0],
      [1, 0, 1],
    ],
    { ...frame, stroke: '#aab6ee77' },
  );

  const label = (text: string, corner: Point3D, dx: number, dy: number, color: string): void => {
    const [x, y] = project(corner);
    drawLabel(pen, text, x + dx, y + dy, { size: 23, color, outline: INK });
  };
  const [most, dim] = [String(size - 1), '#c9d2fa'];
  label('0', [0, 0, 0], -22, 24, dim);
  label('x', [0.5, 0, 0], 0, 28, '#ffffff');
  label(most, [1, 0, 0], 0, 32, dim);
  label('y', [1, 0.45, 0], 16, 18, '#ffffff');
  label(most, [1, 1, 0], 4, 34, dim);
  label('z', [0, 0, 0.5], -30, 0, '#ffffff');
  label(most, [0, 0, 1], -34, 0, dim);
}
