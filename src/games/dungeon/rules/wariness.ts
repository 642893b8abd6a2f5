// Keeping away from the monster.

import { flood, UNREACHED } from './flood.ts';
import { type Grid, isOpen, neighbours } from './grid.ts';

const FLIGHT_STEPS = 6;

/** The tiles within `monsterDistance` steps of the monster, less those that lead away from it. */
export function dangerZone(grid: Grid, at: number, monster: number, monsterDistance: number): number[] {
  const near = flood(grid, [monster], [], monsterDistance);
  const own = near.stepsTo(at);
  return own === UNREACHED ? near.order : near.order.filter((cell) => cell !== at && near.stepsTo(cell) <= own);
}

/** The way to the nearby tile that is furthest from the monster, with dead ends counting for less. */
export function wayToFlee(grid: Grid, at: number, monster: number, obstacles: readonly number[]): number[] {
  const reach = flood(grid, [at], obstacles, FLIGHT_STEPS);
  const fromMonster = flood(grid, [monster]);
  const worthOf = (cell: number): number =>
    fromMonster.stepsTo(cell) + neighbours(grid, cell).filter((next) => isOpen(grid, next)).length;
  return reach.pathTo(reach.order.reduce((best, cell) => (worthOf(cell) > worthOf(best) ? cell : best)));
}
