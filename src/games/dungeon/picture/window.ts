// The part of a dungeon that a board has room for.
import { isHuman, seated } from '../../table/seats.ts';
import { type Grid, heightOf, pointOf } from '../rules/grid.ts';
import { inside } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';

export const MAX_COLUMNS = 31;
export const MAX_ROWS = 23;
/** The window moves in strides, so that the ground does not slide under every step. */
const STRIDE = 4;
const SIGHT_MARGIN = 2;

export interface Window {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export function wholeOf(grid: Grid): Window {
  return { left: 0, top: 0, columns: grid.width, rows: heightOf(grid) };
}

export function isWithin(window: Window, [x, y]: [number, number], margin = 0): boolean {
  const [east, south] = [x - window.left, y - window.top];
  return east >= margin && south >= margin && east < window.columns - margin && south < window.rows - margin;
}

function offsets(room: number): number[] {
  return Array.from({ length: Math.ceil(room / STRIDE) + 1 }, (_, stride) => Math.min(room, stride * STRIDE));
}

/** All of a small map; of a big one, the part that holds the most people, then the most others, nearest its middle. */
export function windowOn(raid: KnownRaid): Window {
  const whole = wholeOf(raid);
  const columns = Math.min(whole.columns, MAX_COLUMNS);
  const rows = Math.min(whole.rows, MAX_ROWS);
  const worthOf = (window: Window, raider: Raider): number => {
    const point = pointOf(raid, raider.at);
    if (!isWithin(window, point)) return 0;
    const offCentre = Math.hypot(point[0] - window.left - columns / 2, point[1] - window.top - rows / 2);
    const worth = (isWithin(window, point, SIGHT_MARGIN) ? 300 : 200) - offCentre;
    return isHuman(raider) ? worth * 30 : worth;
  };
  const raiders = raid.end ? seated(raid) : inside(raid);
  return offsets(whole.rows - rows)
    .flatMap((top) => offsets(whole.columns - columns).map((left) => ({ left, top, columns, rows })))
    .map((window) => ({ window, worth: raiders.reduce((sum, raider) => sum + worthOf(window, raider), 0) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).window;
}
