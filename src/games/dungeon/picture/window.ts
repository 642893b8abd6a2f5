// A rectangle of a dungeon's tiles.
import { type Grid, heightOf } from '../rules/grid.ts';

export interface Span {
  columns: number;
  rows: number;
}

export interface Window extends Span {
  left: number;
  top: number;
}

export function wholeOf(grid: Grid): Window {
  return { left: 0, top: 0, columns: grid.width, rows: heightOf(grid) };
}

export function isWithin(window: Window, [x, y]: [number, number], margin = 0): boolean {
  const [east, south] = [x - window.left, y - window.top];
  return east >= margin && south >= margin && east < window.columns - margin && south < window.rows - margin;
}
