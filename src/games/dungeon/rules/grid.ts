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

export function isOpenCode(code: number): boolean {
  return code > 0 && code !== WALL_CODE && code !== UNSEEN_CODE;
}

export function isOpen(grid: Grid, place: number): boolean {
  return isOpenCode(grid.tiles.charCodeAt(place));
}

/** Asked of whole maps, so it makes no list of neighbours. */
export function isBeside({ width, tiles }: Grid, place: number, tile: string): boolean {
  const code = tile.charCodeAt(0);
  const column = place % width;
  return (
    (place >= width && tiles.charCodeAt(place - width) === code) ||
    (place + width < tiles.length && tiles.charCodeAt(place + width) === code) ||
    (column < width - 1 && tiles.charCodeAt(place + 1) === code) ||
    (column > 0 && tiles.charCodeAt(place - 1) === code)
  );
}

export function withTile(tiles: string, place: number, tile: string): string {
  return tiles.slice(0, place) + tile + tiles.slice(place + 1);
}

/** `withTile` for many places, in one copy. */
export function withTiles(tiles: string, places: readonly number[], tile: string): string {
  const ends = [...places.toSorted((a, b) => a - b), tiles.length];
  return ends.map((end, index) => tiles.slice((ends[index - 1] ?? -1) + 1, end)).join(tile);
}

export function placesOf({ tiles }: Grid, tile: string, most = tiles.length): number[] {
  const places: number[] = [];
  for (let at = tiles.indexOf(tile); at >= 0 && places.length < most; at = tiles.indexOf(tile, at + 1)) places.push(at);
  return places;
}

/** The open tiles that border on unseen ground. */
export function fringeOf(grid: Grid): number[] {
  const fringe: number[] = [];
  for (let place = 0; place < grid.tiles.length; place++) {
    if (isOpen(grid, place) && isBeside(grid, place, UNSEEN)) fringe.push(place);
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

export function directionsAlong(grid: Grid, start: number, path: readonly number[]): Direction[] {
  return path.flatMap((place, index) =>
    DIRECTIONS.filter((direction) => stepFrom(grid, path[index - 1] ?? start, direction) === place),
  );
}
