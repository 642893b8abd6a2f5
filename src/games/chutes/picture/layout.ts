// Positions and sizes in the picture, in pixels.

import type { Point } from '../../../pictures/kit.ts';
import type { Box } from '../../../pictures/picture.ts';
import { COLUMNS, rowAndColumnOf, squaresFrom, TRACKS, type Track, type TrackId } from '../rules/track.ts';

export const WIDTH = 640;
export const MARGIN = 10;
export const CELL_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS;
const TRAY_HEIGHT = 122;
export const SPINNER_RADIUS = 54;
export const START_PAD = { width: 290, height: 100 } as const;

export const INK = '#22304a';
export const GOLD = '#ffcf3f';
export const WHITE = '#ffffff';

export interface Layout {
  track: Track;
  height: number;
  cellHeight: number;
  numberSize: number;
  pieceRadius: number;
  /** How far right of a square's middle its piece stands, to keep clear of the number. */
  spotShift: number;
  /** The top of the tray under the squares, which holds the start and the spinner. */
  trayTop: number;
  spinner: Point;
}

function layOut(track: Track, cellHeight: number, numberSize: number, pieceRadius: number): Layout {
  const trayTop = MARGIN + (track.lastSquare / COLUMNS) * cellHeight;
  const spinner: Point = [WIDTH - MARGIN - SPINNER_RADIUS - 2, trayTop + TRAY_HEIGHT / 2];
  return {
    track,
    cellHeight,
    numberSize,
    pieceRadius,
    spotShift: CELL_WIDTH / 2 - pieceRadius - 3,
    trayTop,
    spinner,
    height: trayTop + TRAY_HEIGHT,
  };
}

export const LAYOUTS: Record<TrackId, Layout> = {
  quick: layOut(TRACKS.quick, 78, 22, 25),
  // Any taller, and a phone could not show it with its callout, two rows of buttons and a notice.
  classic: layOut(TRACKS.classic, 53, 19, 18),
};

export function cornerOf(layout: Layout, square: number): Point {
  const { row, column } = rowAndColumnOf(square);
  return [MARGIN + column * CELL_WIDTH, layout.trayTop - (row + 1) * layout.cellHeight];
}

/** Where a piece stands and a ladder or chute ends: below the square's number. */
export function spotOf(layout: Layout, square: number): Point {
  const [left, top] = cornerOf(layout, square);
  return [left + CELL_WIDTH / 2 + layout.spotShift, top + layout.cellHeight - layout.pieceRadius - 2];
}

export function numberBox(layout: Layout, square: number): Box {
  const [left, top] = cornerOf(layout, square);
  const width = String(square).length * layout.numberSize * 0.6 + 4;
  return { x: left + 2, y: top + 2, width, height: layout.numberSize };
}

export function allSquares(layout: Layout): number[] {
  return squaresFrom(1, layout.track.lastSquare);
}

/** Numbers sit in their squares' top left corners, so only the four nearest corners can be touched. */
export function touchesNumber(layout: Layout, [x, y]: Point, radius: number): boolean {
  const squareAt = (dx: number, dy: number): number => {
    const row = Math.floor((layout.trayTop - y - dy) / layout.cellHeight);
    const column = Math.floor((x + dx - MARGIN) / CELL_WIDTH);
    return row * COLUMNS + (row % 2 === 0 ? column + 1 : COLUMNS - column);
  };
  const nearby = [
    squareAt(-radius, -radius),
    squareAt(radius, -radius),
    squareAt(-radius, radius),
    squareAt(radius, radius),
  ];
  return nearby.some((square) => {
    const box = numberBox(layout, square);
    return (
      x > box.x - radius && x < box.x + box.width + radius && y > box.y - radius && y < box.y + box.height + radius
    );
  });
}

export const WAITING_RADIUS = 21;
/** As many as can take turns. */
export const WAITING_SPOTS = 6;

/** Where the nth piece waits before its first move. */
export function waitingSpot(layout: Layout, seatIndex: number): Point {
  return [MARGIN + 28 + seatIndex * 47, layout.trayTop + 80];
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The middle of a number's wedge on the spinner, clockwise from the top. */
export function spinnerAngle(spin: number): number {
  return ((spin - 0.5) / 3 - 0.5) * Math.PI;
}
