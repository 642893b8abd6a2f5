// How a bot chooses its step: a goal, a path that avoids the monster, and a way past other raiders. It is given only
// what a raider knows, so the same code can play from the protocol's replies.
import type { Random } from '../../random.ts';
import { type Flood, flood, UNREACHED } from './flood.ts';
import {
  COIN,
  DIRECTIONS,
  type Direction,
  directionsAlong,
  EXIT,
  type Grid,
  heightOf,
  isBeside,
  isOpen,
  neighbours,
  pointOf,
  stepFrom,
  UNSEEN,
} from './grid.ts';
import type { Knowledge } from './sight.ts';
import { type Level, SKILLS, type Skill } from './skills.ts';
import { type BotMemory, EMPTY_MEMORY } from './state.ts';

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
function chooseGoal(known: Knowledge, skill: Skill, reach: Flood): number | undefined {
  const goal = bestPrize(known, skill, reach);
  if (goal !== undefined && (known.goldNeeded === 0 || reach.stepsTo(goal) <= skill.recallSteps)) return goal;
  return cellToExplore(known, skill, reach) ?? goal;
}

const FLIGHT_STEPS = 6;

/** The tiles within `monsterDistance` steps of the monster, less those that lead away from it. */
function dangerZone(grid: Grid, at: number, monster: number, monsterDistance: number): number[] {
  const near = flood(grid, [monster], [], monsterDistance);
  const own = near.stepsTo(at);
  return own === UNREACHED ? near.order : near.order.filter((cell) => cell !== at && near.stepsTo(cell) <= own);
}

/** The way to the nearby tile that is furthest from the monster, with dead ends counting for less. */
function wayToFlee(grid: Grid, at: number, monster: number, obstacles: readonly number[]): number[] {
  const reach = flood(grid, [at], obstacles, FLIGHT_STEPS);
  const fromMonster = flood(grid, [monster]);
  const worthOf = (cell: number): number =>
    fromMonster.stepsTo(cell) + neighbours(grid, cell).filter((next) => isOpen(grid, next)).length;
  return reach.pathTo(reach.order.reduce((best, cell) => (worthOf(cell) > worthOf(best) ? cell : best)));
}

export interface Decision {
  /** Null stands still. A step into another raider asks them to make way. */
  direction: Direction | null;
  /** To be passed to the next decision. */
  mind: BotMemory;
}

const MAX_DETOUR_STEPS = 8;
const MAX_RETREAT_STEPS = 4;

function isFree(known: Knowledge, cell: number): boolean {
  return isOpen(known, cell) && !known.others.includes(cell);
}

function wander(known: Knowledge, random: Random): Decision {
  const ways = DIRECTIONS.filter((direction) => isFree(known, stepFrom(known, known.at, direction)));
  return { direction: ways.length > 0 ? random.pick(ways) : null, mind: EMPTY_MEMORY };
}

function follow(known: Knowledge, plan: string): Decision | null {
  const direction = DIRECTIONS.find((each) => each === plan[0]) ?? null;
  if (!plan || (direction && !isFree(known, stepFrom(known, known.at, direction)))) return null;
  return { direction, mind: { plan: plan.slice(1), blockedTurns: 0 } };
}

/** Goes round whoever is in the way, or else now and then backs into a side passage to let them by. */
function getPast(known: Knowledge, path: number[], blockedTurns: number, random: Random): Decision | null {
  const near = flood(known, [known.at], known.others, MAX_DETOUR_STEPS);
  const planTo = (cell: number): string => directionsAlong(known, known.at, near.pathTo(cell)).join('');
  const beyond = path.slice(0, MAX_DETOUR_STEPS).findLast((cell) => near.stepsTo(cell) > 0);
  if (beyond !== undefined) return follow(known, planTo(beyond));
  // By chance, so that two bots face to face do not both back off for ever.
  if (blockedTurns === 0 || random.chance(0.5)) return null;
  const isJunction = (cell: number): boolean =>
    neighbours(known, cell).filter((next) => isOpen(known, next)).length > 2;
  const refuges = near.order.filter(
    (cell) =>
      cell !== known.at && near.stepsTo(cell) <= MAX_RETREAT_STEPS && isJunction(near.pathTo(cell).at(-2) ?? known.at),
  );
  return refuges.length > 0 ? follow(known, `${planTo(random.pick(refuges.slice(0, 2)))}--`) : null;
}

/** A path to a goal that keeps its distance from the monster. Failing that it flees, and failing that it goes past. */
function route(known: Knowledge, skill: Skill): number[] {
  const wayAvoiding = (obstacles: number[]): number[] => {
    const reach = flood(known, [known.at], obstacles);
    return reach.pathTo(chooseGoal(known, skill, reach) ?? known.at);
  };
  const { at, monster } = known;
  if (monster === undefined || skill.monsterDistance === 0) return wayAvoiding([]);
  const zone = dangerZone(known, at, monster, skill.monsterDistance);
  const safe = wayAvoiding(zone);
  if (safe.length > 0) return safe;
  const flight = wayToFlee(known, at, monster, zone);
  return flight.length > 0 ? flight : wayAvoiding([]);
}

/** Heads for known gold, then for a known exit, and otherwise for unseen ground. Picking up is the caller's job. */
export function decide(known: Knowledge, level: Level | Skill, mind: BotMemory, random: Random): Decision {
  const planned = follow(known, mind.plan);
  if (planned) return planned;
  const skill = typeof level === 'string' ? SKILLS[level] : level;
  if (random.chance(skill.mistakeRate)) return wander(known, random);
  const path = route(known, skill);
  const [direction] = directionsAlong(known, known.at, path.slice(0, 1));
  if (!direction) return wander(known, random);
  if (isFree(known, stepFrom(known, known.at, direction))) return { direction, mind: EMPTY_MEMORY };
  const waiting = { direction, mind: { plan: '', blockedTurns: mind.blockedTurns + 1 } };
  return getPast(known, path, mind.blockedTurns, random) ?? waiting;
}
