import { z } from 'zod';
import { CROWD_SEATS } from '../../crowd.ts';
import { COIN, EXIT, type Grid, isOpen, isOpenCode, shifted } from './grid.ts';

export const MAX_SEATS = CROWD_SEATS;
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

export function countOf(grid: Grid, places: readonly number[], tile: string): number {
  return places.filter((place) => grid.tiles[place] === tile).length;
}

/** The connected regions that hold an exit, largest first. Each begins with one of its exits. */
export function regionsWithExits(grid: Grid): number[][] {
  const regions: number[][] = [];
  const { width, tiles } = grid;
  const seen = new Uint8Array(tiles.length);
  const visit = (region: number[], place: number): void => {
    if (seen[place] === 0 && isOpenCode(tiles.charCodeAt(place))) region.push(place);
    seen[place] = 1;
  };
  // A map can have thousands of regions, so they share one set of marks, and no tile makes a list of its neighbours.
  for (let exit = tiles.indexOf(EXIT); exit >= 0; exit = tiles.indexOf(EXIT, exit + 1)) {
    if (seen[exit]) continue;
    const region = [exit];
    seen[exit] = 1;
    for (let index = 0; index < region.length; index++) {
      const place = region[index] ?? 0;
      if (place >= width) visit(region, place - width);
      if (place + width < tiles.length) visit(region, place + width);
      if (place % width < width - 1) visit(region, place + 1);
      if (place % width > 0) visit(region, place - 1);
    }
    regions.push(region);
  }
  return regions.sort((a, b) => b.length - a.length);
}

/** Where a raid on this map is played: its largest winnable region, or nothing. The rest is sealed off. */
export function arenaOf(map: DungeonMap): number[] {
  const isWinnable = (region: number[]): boolean =>
    countOf(map, region, COIN) >= map.win && countOf(map, region, EXIT) < region.length;
  return regionsWithExits(map).find(isWinnable) ?? [];
}

export function seatsOn(map: DungeonMap): number {
  const arena = arenaOf(map);
  return Math.min(MAX_SEATS, Math.ceil((arena.length - countOf(map, arena, EXIT)) / TILES_PER_SEAT));
}

const MIN_ROOMY_TILES = 40;
const MIN_ROOMY_SHARE = 0.5;
const SIDES = [-1, 1];

/** Part of an open square of two by two, so that there is a way round whatever stands on it. */
export function isRoomy(grid: Grid, place: number): boolean {
  const isOpenAt = (east: number, south: number): boolean => isOpen(grid, shifted(grid, place, east, south));
  return SIDES.some((east) => isOpenAt(east, 0) && SIDES.some((south) => isOpenAt(0, south) && isOpenAt(east, south)));
}

export function hasRoomForMonster(grid: Grid, arena: readonly number[]): boolean {
  const roomy = arena.filter((place) => isRoomy(grid, place)).length;
  return roomy >= MIN_ROOMY_TILES && roomy >= arena.length * MIN_ROOMY_SHARE;
}
