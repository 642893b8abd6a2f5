// The tiles that are somebody's only way to an exit.
import { flood, UNREACHED } from './flood.ts';
import { cellsOf, EXIT, type Grid, isOpen, neighbours, OFF_MAP } from './grid.ts';

const WAY_ROUND_STEPS = 8;

/** A cheap local check. If it returns true, standing on this cell blocks nobody. */
export function hasWayRound(grid: Grid, cell: number): boolean {
  const sides = neighbours(grid, cell).filter((side) => isOpen(grid, side));
  const around = flood(grid, sides.slice(0, 1), [cell], WAY_ROUND_STEPS);
  return sides.every((side) => around.stepsTo(side) !== UNREACHED);
}

/** A depth-first search from the exits: the way back from each cell, and whether its first step is the only one. */
interface WaysOut {
  parent: Int32Array;
  needsParent(cell: number): boolean;
}

/** Tarjan's search for cut vertices. */
function searchFromExits(grid: Grid): WaysOut {
  const { width, tiles } = grid;
  // All exits are one cell, numbered 1. The rest are numbered as a depth-first search finds them.
  const number = new Int32Array(tiles.length);
  // The lowest number beside any cell that was found through this one.
  const low = new Int32Array(tiles.length);
  const parent = new Int32Array(tiles.length).fill(UNREACHED);
  const sidesTried = new Uint8Array(tiles.length);
  const exits = cellsOf(grid, EXIT);
  for (const exit of exits) number[exit] = low[exit] = 1;
  let found = 1;
  const sideOf = (cell: number, side: number): number => {
    if (side < 2) return side === 0 ? cell - width : cell + width;
    if (side === 2) return cell % width > 0 ? cell - 1 : OFF_MAP;
    return cell % width < width - 1 ? cell + 1 : OFF_MAP;
  };
  for (let at of exits) {
    while (at !== UNREACHED) {
      const side = sidesTried[at] ?? 0;
      const own = low[at] ?? 0;
      if (side === 4) {
        at = parent[at] ?? UNREACHED;
        if (at !== UNREACHED) low[at] = Math.min(low[at] ?? 0, own);
        continue;
      }
      sidesTried[at] = side + 1;
      const next = sideOf(at, side);
      if (next < 0 || next >= tiles.length || !isOpen(grid, next)) continue;
      if (number[next]) low[at] = Math.min(own, number[next] ?? 0);
      else {
        number[next] = low[next] = ++found;
        parent[next] = at;
        at = next;
      }
    }
  }
  return { parent, needsParent: (cell) => (low[cell] ?? 0) >= (number[parent[cell] ?? 0] ?? 0) };
}

/** Takes the raiders' cells, and returns a test of whether a cell, other than an exit, cuts one off from every exit. */
export type ChokePoints = (walkers: readonly number[]) => (cell: number) => boolean;

/** Walls and exits never move, so one search serves every question, and it is made only for the first. */
export function chokePointsIn(grid: Grid): ChokePoints {
  let ways: WaysOut | undefined;
  return (walkers) => {
    ways ??= searchFromExits(grid);
    const isFollowed = new Uint8Array(grid.tiles.length);
    const isChoke = new Uint8Array(grid.tiles.length);
    for (let at of walkers) {
      while (!isFollowed[at]) {
        isFollowed[at] = 1;
        const next = ways.parent[at] ?? UNREACHED;
        if (next === UNREACHED) break;
        if (ways.needsParent(at)) isChoke[next] = 1;
        at = next;
      }
    }
    return (cell) => isChoke[cell] === 1;
  };
}
