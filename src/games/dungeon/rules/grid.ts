// A dungeon is a string of tiles, row after row, in the characters of the TCP protocol. A cell is an index into it.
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

export function heightOf(grid: Grid): number {
  return grid.tiles.length / grid.width;
}

export function pointOf(grid: Grid, cell: number): [x: number, y: number] {
  return [cell % grid.width, Math.floor(cell / grid.width)];
}

export function shifted(grid: Grid, cell: number, east: number, south: number): number {
  const x = (cell % grid.width) + east;
  const target = cell + east + south * grid.width;
  return x < 0 || x >= grid.width || target < 0 || target >= grid.tiles.length ? OFF_MAP : target;
}

export function stepFrom(grid: Grid, cell: number, direction: Direction): number {
  if (direction === 'N' || direction === 'S') return shifted(grid, cell, 0, direction === 'N' ? -1 : 1);
  return shifted(grid, cell, direction === 'W' ? -1 : 1, 0);
}

export function neighbours(grid: Grid, cell: number): number[] {
  const { width, tiles } = grid;
  const around: number[] = [];
  if (cell >= width) around.push(cell - width);
  if (cell + width < tiles.length) around.push(cell + width);
  if (cell % width < width - 1) around.push(cell + 1);
  if (cell % width > 0) around.push(cell - 1);
  return around;
}

/** Everything off the map is wall. */
export function tileAt(grid: Grid, cell: number): string {
  return grid.tiles[cell] ?? WALL;
}

export function isOpenCode(code: number): boolean {
  return code > 0 && code !== WALL_CODE && code !== UNSEEN_CODE;
}

export function isOpen(grid: Grid, cell: number): boolean {
  return isOpenCode(grid.tiles.charCodeAt(cell));
}

/** Called for every cell of a map, so it avoids allocating a list of neighbours. */
export function isBeside({ width, tiles }: Grid, cell: number, tile: string): boolean {
  const code = tile.charCodeAt(0);
  const column = cell % width;
  return (
    (cell >= width && tiles.charCodeAt(cell - width) === code) ||
    (cell + width < tiles.length && tiles.charCodeAt(cell + width) === code) ||
    (column < width - 1 && tiles.charCodeAt(cell + 1) === code) ||
    (column > 0 && tiles.charCodeAt(cell - 1) === code)
  );
}

export function withTile(tiles: string, cell: number, tile: string): string {
  return tiles.slice(0, cell) + tile + tiles.slice(cell + 1);
}

/** `withTile` for many cells, in one copy. */
export function withTiles(tiles: string, cells: readonly number[], tile: string): string {
  const ends = [...cells.toSorted((a, b) => a - b), tiles.length];
  return ends.map((end, index) => tiles.slice((ends[index - 1] ?? -1) + 1, end)).join(tile);
}

export function cellsOf({ tiles }: Grid, tile: string, most = tiles.length): number[] {
  const cells: number[] = [];
  for (let at = tiles.indexOf(tile); at >= 0 && cells.length < most; at = tiles.indexOf(tile, at + 1)) cells.push(at);
  return cells;
}

/** The open tiles that border on unseen ground. */
export function fringeOf(grid: Grid): number[] {
  const fringe: number[] = [];
  for (let cell = 0; cell < grid.tiles.length; cell++) {
    if (isOpen(grid, cell) && isBeside(grid, cell, UNSEEN)) fringe.push(cell);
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

/** The 5 by 5 around a cell, less the corners. Walls do not block sight. */
export function cellsInSight(grid: Grid, cell: number): number[] {
  return SIGHT.map(([east, south]) => shifted(grid, cell, east, south)).filter((seen) => seen !== OFF_MAP);
}

export function directionsAlong(grid: Grid, start: number, path: readonly number[]): Direction[] {
  return path.flatMap((cell, index) =>
    DIRECTIONS.filter((direction) => stepFrom(grid, path[index - 1] ?? start, direction) === cell),
  );
}
