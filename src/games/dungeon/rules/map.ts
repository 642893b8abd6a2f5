// A map's saved form, and what follows from its tiles: the area played in, its seats, and room for a monster.
import { z } from 'zod';
import { HEAT_SEATS } from '../../crowd.ts';
import { COIN, EXIT, type Grid, isOpen, isOpenCode, shifted } from './grid.ts';

export const MAX_SEATS = HEAT_SEATS;
const TILES_PER_SEAT = 4;

export const SHIPPED_KEYS = ['caverns', 'cellar', 'labyrinth', 'rings', 'throne'] as const;

export const mapNameSchema = z.union([
  /** Its author's own text, which may be empty. */
  z.string(),
  z.object({ shipped: z.enum(SHIPPED_KEYS) }),
  z.object({ mood: z.string(), place: z.string() }),
]);
export type MapName = z.infer<typeof mapNameSchema>;

export const mapSchema = z.object({
  name: mapNameSchema,
  /** The gold that wins a race. */
  win: z.number(),
  width: z.number(),
  tiles: z.string(),
});
export type DungeonMap = z.infer<typeof mapSchema>;

export function countOf(grid: Grid, cells: readonly number[], tile: string): number {
  return cells.filter((cell) => grid.tiles[cell] === tile).length;
}

/** The connected regions that hold an exit, largest first. Each begins with one of its exits. */
export function regionsWithExits(grid: Grid): number[][] {
  const regions: number[][] = [];
  const { width, tiles } = grid;
  const seen = new Uint8Array(tiles.length);
  const visit = (region: number[], cell: number): void => {
    if (seen[cell] === 0 && isOpenCode(tiles.charCodeAt(cell))) region.push(cell);
    seen[cell] = 1;
  };
  // A map can have thousands of regions, so they share one set of marks, and no tile makes a list of its neighbours.
  for (let exit = tiles.indexOf(EXIT); exit >= 0; exit = tiles.indexOf(EXIT, exit + 1)) {
    if (seen[exit]) continue;
    const region = [exit];
    seen[exit] = 1;
    for (let index = 0; index < region.length; index++) {
      const cell = region[index] ?? 0;
      if (cell >= width) visit(region, cell - width);
      if (cell + width < tiles.length) visit(region, cell + width);
      if (cell % width < width - 1) visit(region, cell + 1);
      if (cell % width > 0) visit(region, cell - 1);
    }
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** Where a raid on this map is played: its largest winnable region, or nothing. The rest is sealed off. */
export function playAreaOf(map: DungeonMap): number[] {
  const isWinnable = (region: number[]): boolean =>
    countOf(map, region, COIN) >= map.win && countOf(map, region, EXIT) < region.length;
  return regionsWithExits(map).find(isWinnable) ?? [];
}

export function seatsOn(map: DungeonMap): number {
  const playArea = playAreaOf(map);
  return Math.min(MAX_SEATS, Math.ceil((playArea.length - countOf(map, playArea, EXIT)) / TILES_PER_SEAT));
}

const MIN_ROOMY_TILES = 40;
const MIN_ROOMY_SHARE = 0.5;
const SIDES = [-1, 1];

/** Part of an open square of two by two, so that there is a way round whatever stands on it. */
export function isRoomy(grid: Grid, cell: number): boolean {
  const isOpenAt = (east: number, south: number): boolean => isOpen(grid, shifted(grid, cell, east, south));
  return SIDES.some((east) => isOpenAt(east, 0) && SIDES.some((south) => isOpenAt(0, south) && isOpenAt(east, south)));
}

export function hasRoomForMonster(grid: Grid, playArea: readonly number[]): boolean {
  const roomy = playArea.filter((cell) => isRoomy(grid, cell)).length;
  return roomy >= MIN_ROOMY_TILES && roomy >= playArea.length * MIN_ROOMY_SHARE;
}
