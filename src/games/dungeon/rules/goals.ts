// Where a bot wants to go. Each search stops once nothing further off could be better.

import { type Flood, flood, UNREACHED } from './flood.ts';
import { COIN, EXIT, type Grid, heightOf, isBeside, neighbours, pointOf, UNSEEN } from './grid.ts';
import type { Knowledge } from './knowledge.ts';
import type { Skill } from './skills.ts';

const OUTSKIRTS_PULL = 0.7;
const CONTESTED_COIN_STEPS = 10;

/** The cheapest place offered so far. Of equals, the first on the map. */
interface Best {
  place?: number;
  cost: number;
}

function offer(best: Best, place: number, cost: number): void {
  if (cost < best.cost || (cost === best.cost && place < (best.place ?? 0))) Object.assign(best, { place, cost });
}

/** The rim of a map is nearly always wall, so it is left until last. */
function isUnseenInland(grid: Grid, place: number): boolean {
  const [x, y] = pointOf(grid, place);
  return grid.tiles[place] === UNSEEN && x > 0 && y > 0 && x < grid.width - 1 && y < heightOf(grid) - 1;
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

/** Clears the outskirts of the unknown first, since a corner left behind costs a long walk back. */
function outskirt(known: Knowledge, reach: Flood): number | undefined {
  const middle = middleOfUnseen(known);
  if (!middle) return undefined;
  const pullOf = (place: number): number => {
    const [x, y] = pointOf(known, place);
    return OUTSKIRTS_PULL * Math.hypot(x - middle[0], y - middle[1]);
  };
  const isEdge = (place: number): boolean =>
    isBeside(known, place, UNSEEN) && neighbours(known, place).some((next) => isUnseenInland(known, next));
  const ownPull = pullOf(known.at);
  const best: Best = { cost: Number.POSITIVE_INFINITY };
  reach.find((place, steps) => {
    if (steps > 0 && isEdge(place)) offer(best, place, steps - pullOf(place));
    // A step goes at most one tile further from the middle. The bound has one to spare, for rounding.
    return steps - ownPull - OUTSKIRTS_PULL * (steps + 1) > best.cost;
  });
  return best.place;
}

function placeToExplore(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  if (!known.tiles.includes(UNSEEN)) return undefined;
  const planned = skill.isCunning ? outskirt(known, reach) : undefined;
  return planned ?? reach.find((place) => isBeside(known, place, UNSEEN));
}

/** The nearest tiles of a kind, and those up to `slack` steps further, nearest first. */
function nearestOf({ tiles }: Grid, tile: string, reach: Flood, slack: number): number[] {
  const code = tile.charCodeAt(0);
  const found: number[] = [];
  let furthest = tiles.length;
  if (!tiles.includes(tile)) return found;
  reach.find((place, steps) => {
    if (steps > furthest) return true;
    if (steps > 0 && tiles.charCodeAt(place) === code && found.push(place) === 1) furthest = steps + slack;
    return false;
  });
  return found;
}

function bestPrize(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  const penalty = skill.isCunning && known.goldNeeded > 0 ? CONTESTED_COIN_STEPS : 0;
  const prizes = nearestOf(known, known.goldNeeded > 0 ? COIN : EXIT, reach, penalty);
  const rivals = penalty > 0 && prizes.length > 1 ? flood(known, known.others) : undefined;
  const best: Best = { cost: Number.POSITIVE_INFINITY };
  for (const place of prizes) {
    const steps = reach.stepsTo(place);
    if (steps > best.cost) break;
    const isContested = rivals !== undefined && rivals.stepsTo(place, steps - 1) !== UNREACHED;
    offer(best, place, steps + (isContested ? penalty : 0));
  }
  return best.place;
}

/** Known gold, then a known exit, and otherwise unseen ground. */
export function chooseGoal(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  const goal = bestPrize(known, skill, reach);
  if (goal !== undefined && (known.goldNeeded === 0 || reach.stepsTo(goal) <= skill.recallSteps)) return goal;
  return placeToExplore(known, skill, reach) ?? goal;
}
