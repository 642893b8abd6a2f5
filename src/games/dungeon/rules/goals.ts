// Where a bot wants to go. Each search stops once nothing further off could be better.

import { type Flood, flood, UNREACHED } from './flood.ts';
import { COIN, EXIT, type Grid, heightOf, isBeside, neighbours, pointOf, UNSEEN } from './grid.ts';
import type { Knowledge } from './knowledge.ts';
import type { Skill } from './skills.ts';

const EDGE_PREFERENCE = 0.7;
const CONTESTED_COIN_STEPS = 10;

/** The cheapest cell offered so far. Of equals, the first on the map. */
interface Best {
  cell?: number;
  cost: number;
}

function offer(best: Best, cell: number, cost: number): void {
  if (cost < best.cost || (cost === best.cost && cell < (best.cell ?? 0))) Object.assign(best, { cell, cost });
}

/** The rim of a map is nearly always wall, so it is left until last. */
function isUnseenInland(grid: Grid, cell: number): boolean {
  const [x, y] = pointOf(grid, cell);
  return grid.tiles[cell] === UNSEEN && x > 0 && y > 0 && x < grid.width - 1 && y < heightOf(grid) - 1;
}

function middleOfUnseen(grid: Grid): [x: number, y: number] | undefined {
  const { width, tiles } = grid;
  const unseen = UNSEEN.charCodeAt(0);
  let [count, sumX, sumY] = [0, 0, 0];
  for (let y = heightOf(grid) - 2; y > 0; y--) {
    for (let x = 1; x < width - 1; x++) {
      if (tiles.charCodeAt(y * width + x) !== unseen) continue;
      count++;
      sumX += x;
      sumY += y;
    }
  }
  return count > 0 ? [sumX / count, sumY / count] : undefined;
}

/** Explores the edges of the unseen area first, since a corner left behind costs a long walk back. */
function edgeOfUnseen(known: Knowledge, reach: Flood): number | undefined {
  const middle = middleOfUnseen(known);
  if (!middle) return undefined;
  const pullOf = (cell: number): number => {
    const [x, y] = pointOf(known, cell);
    return EDGE_PREFERENCE * Math.hypot(x - middle[0], y - middle[1]);
  };
  const isEdge = (cell: number): boolean =>
    isBeside(known, cell, UNSEEN) && neighbours(known, cell).some((next) => isUnseenInland(known, next));
  const ownPull = pullOf(known.at);
  const best: Best = { cost: Number.POSITIVE_INFINITY };
  reach.find((cell, steps) => {
    if (steps > 0 && isEdge(cell)) offer(best, cell, steps - pullOf(cell));
    // Stop once no further cell can cost less. A step goes at most one tile from the middle, plus one for rounding.
    return steps - ownPull - EDGE_PREFERENCE * (steps + 1) > best.cost;
  });
  return best.cell;
}

function cellToExplore(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  if (!known.tiles.includes(UNSEEN)) return undefined;
  const planned = skill.plansAhead ? edgeOfUnseen(known, reach) : undefined;
  return planned ?? reach.find((cell) => isBeside(known, cell, UNSEEN));
}

/** The nearest tiles of a kind, and those up to `slack` steps further, nearest first. */
function nearestOf({ tiles }: Grid, tile: string, reach: Flood, slack: number): number[] {
  const code = tile.charCodeAt(0);
  const found: number[] = [];
  let furthest = tiles.length;
  if (!tiles.includes(tile)) return found;
  reach.find((cell, steps) => {
    if (steps > furthest) return true;
    if (steps > 0 && tiles.charCodeAt(cell) === code && found.push(cell) === 1) furthest = steps + slack;
    return false;
  });
  return found;
}

function bestPrize(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  const penalty = skill.plansAhead && known.goldNeeded > 0 ? CONTESTED_COIN_STEPS : 0;
  const prizes = nearestOf(known, known.goldNeeded > 0 ? COIN : EXIT, reach, penalty);
  const rivals = penalty > 0 && prizes.length > 1 ? flood(known, known.others) : undefined;
  const best: Best = { cost: Number.POSITIVE_INFINITY };
  for (const cell of prizes) {
    const steps = reach.stepsTo(cell);
    if (steps > best.cost) break;
    const isContested = rivals !== undefined && rivals.stepsTo(cell, steps - 1) !== UNREACHED;
    offer(best, cell, steps + (isContested ? penalty : 0));
  }
  return best.cell;
}

/** Known gold, then a known exit, and otherwise unseen ground. */
export function chooseGoal(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  const goal = bestPrize(known, skill, reach);
  if (goal !== undefined && (known.goldNeeded === 0 || reach.stepsTo(goal) <= skill.recallSteps)) return goal;
  return cellToExplore(known, skill, reach) ?? goal;
}
