// Where things in the building fall on the picture.
import { drawPath, type Paint } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Room } from '../rules/building.ts';

export type Point = [number, number];

/** Each coordinate runs from 0 to 1: x across, y into the picture, z up. */
export type Point3D = [x: number, y: number, z: number];

export type Projection = (spot: Point3D) => Point;

export const project: Projection = ([x, y, z]) => [62 + x * 222 + y * 104, 358 - y * 78 - z * 222];

export function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function middleOf([x, y, z]: Room, size: number): Point3D {
  return [(x + 0.5) / size, (y + 0.5) / size, (z + 0.5) / size];
}

export function outline(pen: Pen, corners: Point3D[], style: Paint, projection: Projection = project): void {
  drawPath(pen, corners.map(projection), style);
}
