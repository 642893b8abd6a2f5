// A dungeon is a string of tiles, row after row, in the characters of the line protocol. A place is an index into it.
export const WALL = '#';
export const FLOOR = '.';
export const COIN = 'G';
export const EXIT = 'E';
export const UNSEEN = 'X';
export const ACTOR = 'P';

export const DIRECTIONS = ['N', 'S', 'E', 'W'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Grid {
  width: number;
  tiles: string;
}

const WALL_CODE = WALL.charCodeAt(0);
const UNSEEN_CODE = UNSEEN.charCodeAt(0);

export const OFF_MAP = -1;
export const UNREACHED = -1;

export function heightOf(grid: Grid): number {
  return grid.tiles.length / grid.width;
}

export function pointOf(grid: Grid, place: number): [x: number, y: number] {
  return [place % grid.width, Math.floor(place / grid.width)];
}

export function shifted(grid: Grid, place: number, east: number, south: number): number {
  const x = (place % grid.width) + east;
  const target = place + east + south * grid.width;
  return x < 0 || x >= grid.width || target < 0 || target >= grid.tiles.length ? OFF_MAP : target;
}

export function stepFrom(grid: Grid, place: number, direction: Direction): number {
  if (direction === 'N' || direction === 'S') return shifted(grid, place, 0, direction === 'N' ? -1 : 1);
  return shifted(grid, place, direction === 'W' ? -1 : 1, 0);
}

export function neighbours(grid: Grid, place: number): number[] {
  const { width, tiles } = grid;
  const around: number[] = [];
  if (place >= width) around.push(place - width);
  if (place + width < tiles.length) around.push(place + width);
  if (place % width < width - 1) around.push(place + 1);
  if (place % width > 0) around.push(place - 1);
  return around;
}

/** Everything off the map is wall. */
export function tileAt(grid: Grid, place: number): string {
  return grid.tiles[place] ?? WALL;
}

export function isOpen(grid: Grid, place: number): boolean {
  const code = grid.tiles.charCodeAt(place);
  return code > 0 && code !== WALL_CODE && code !== UNSEEN_CODE;
}

export function withTile(tiles: string, place: number, tile: string): string {
  return tiles.slice(0, place) + tile + tiles.slice(place + 1);
}

export function placesOf(grid: Grid, tile: string): number[] {
  const places: number[] = [];
  for (let at = grid.tiles.indexOf(tile); at >= 0; at = grid.tiles.indexOf(tile, at + 1)) places.push(at);
  return places;
}

/** The open tiles that border on unseen ground. */
export function fringeOf(grid: Grid): number[] {
  const fringe: number[] = [];
  for (let place = 0; place < grid.tiles.length; place++) {
    if (isOpen(grid, place) && neighbours(grid, place).some((next) => grid.tiles[next] === UNSEEN)) fringe.push(place);
  }
  return fringe;
}

export function rowsOf(grid: Grid): string[] {
  return Array.from({ length: heightOf(grid) }, (_, y) => grid.tiles.slice(y * grid.width, (y + 1) * grid.width));
}

export function blocksApart(grid: Grid, a: number, b: number): number {
  const [ax, ay] = pointOf(grid, a);
  const [bx, by] = pointOf(grid, b);
  return Math.abs(ax - bx) + Math.abs(ay - by);
}

export const SIGHT_SPAN = [-2, -1, 0, 1, 2] as const;

export function isInSight(east: number, south: number): boolean {
  return Math.abs(east) <= 2 && Math.abs(south) <= 2 && Math.abs(east * south) < 4;
}

const SIGHT = SIGHT_SPAN.flatMap((south) => SIGHT_SPAN.map((east) => [east, south] as const)).filter(([east, south]) =>
  isInSight(east, south),
);

/** The 5 by 5 around a place, less the corners. Walls do not block sight. */
export function placesInSight(grid: Grid, place: number): number[] {
  return SIGHT.map(([east, south]) => shifted(grid, place, east, south)).filter((seen) => seen !== OFF_MAP);
}

export interface Flood {
  /** Every place reached, nearest first. */
  order: number[];
  stepsTo(place: number): number;
  /** The places walked through, without the start. */
  pathTo(place: number): number[];
}

/** Breadth-first search over open tiles. */
export function flood(
  grid: Grid,
  starts: readonly number[],
  obstacles: readonly number[] = [],
  maxSteps = Number.POSITIVE_INFINITY,
): Flood {
  const { width, tiles } = grid;
  // Holds steps + 1, so that a fresh array means that nothing is reached.
  const marks = new Int32Array(tiles.length);
  for (const place of obstacles) marks[place] = -1;
  for (const place of starts) marks[place] = 1;
  const order = [...starts];
  const visit = (place: number, mark: number): void => {
    if (marks[place] !== 0 || !isOpen(grid, place)) return;
    marks[place] = mark;
    order.push(place);
  };
  // The hottest loop of a tick, so it spells out `neighbours` rather than making a list for each tile.
  for (const place of order) {
    const mark = marks[place] ?? 0;
    if (mark > maxSteps) break;
    if (place >= width) visit(place - width, mark + 1);
    if (place + width < tiles.length) visit(place + width, mark + 1);
    if (place % width < width - 1) visit(place + 1, mark + 1);
    if (place % width > 0) visit(place - 1, mark + 1);
  }
  const stepsTo = (place: number): number => Math.max(UNREACHED, (marks[place] ?? 0) - 1);
  const pathTo = (place: number): number[] => {
    const path: number[] = [];
    for (let at: number | undefined = place; at !== undefined && stepsTo(at) > 0; ) {
      path.push(at);
      const nearer: number = stepsTo(at) - 1;
      at = neighbours(grid, at).find((next) => stepsTo(next) === nearer);
    }
    return path.reverse();
  };
  return { order, stepsTo, pathTo };
}

export function directionsAlong(grid: Grid, start: number, path: readonly number[]): Direction[] {
  return path.flatMap((place, index) =>
    DIRECTIONS.filter((direction) => stepFrom(grid, path[index - 1] ?? start, direction) === place),
  );
}
