// Where a run stops. It is given only what is known, so a stop gives away nothing that lies in the fog.

import { type Flood, flood, UNREACHED } from './flood.ts';
import { COIN, type Direction, EXIT, fringeOf, type Grid, isOpen, placesOf, stepFrom, tileAt, WALL } from './grid.ts';
import type { Knowledge } from './knowledge.ts';

/** A run comes no nearer to a waking monster than this, except by its first step. */
export const KEEP_CLEAR_STEPS = 3;
/** A doorway further to the side than this belongs to some other room. */
const PASSAGE_RANGE = 4;
/** A prize this near, and straight ahead, carries a run past side passages. */
const BOUND_RANGE = 3;

const SIDES: Record<Direction, readonly Direction[]> = { N: ['E', 'W'], S: ['E', 'W'], E: ['N', 'S'], W: ['N', 'S'] };

/** What a raider knows at one tile of a run. */
export interface Outlook extends Knowledge {
  /** Steps to the nearest thing worth heading for. */
  toGoal: Flood;
}

function prizeOf(known: Knowledge): string {
  return known.goldNeeded > 0 ? COIN : EXIT;
}

/** The goal is a coin or a usable exit, and failing that, unseen ground. */
export function outlookOf(known: Knowledge, before?: Outlook): Outlook {
  if (before?.tiles === known.tiles && prizeOf(before) === prizeOf(known)) return { ...known, toGoal: before.toGoal };
  const toPrize = flood(known, placesOf(known, prizeOf(known)));
  return { ...known, toGoal: toPrize.stepsTo(known.at) === UNREACHED ? flood(known, fringeOf(known)) : toPrize };
}

/** The open tiles in a straight line, and whether a wall is known to end them. */
function lineFrom(grid: Grid, start: number, direction: Direction): { places: number[]; isWalled: boolean } {
  const places: number[] = [];
  let place = stepFrom(grid, start, direction);
  for (; isOpen(grid, place); place = stepFrom(grid, place, direction)) places.push(place);
  return { places, isWalled: tileAt(grid, place) === WALL };
}

/** An opening counts at the last tile from which it can be taken, so a room or a wide arch is one stop and not many. */
function isPassageLevel(known: Knowledge, passed: readonly number[], ahead: number, side: Direction): boolean {
  const depthAt = (place: number): number => {
    const { places, isWalled } = lineFrom(known, place, side);
    return isWalled ? places.length : Number.POSITIVE_INFINITY;
  };
  const wallDepth = Math.max(depthAt(ahead), Math.min(...passed.map(depthAt)));
  const mouth = lineFrom(known, known.at, side).places[wallDepth];
  if (mouth === undefined || wallDepth > PASSAGE_RANGE) return false;
  // A notch in a ragged wall leads nowhere.
  const isNotch = depthAt(known.at) === wallDepth + 1 && !turnsOff(known, mouth, side, passed);
  return !isNotch;
}

/** Whether the tile at the end of a side line goes on round a corner, out of sight of the run. */
function turnsOff(known: Knowledge, mouth: number, side: Direction, passed: readonly number[]): boolean {
  const inView = passed.flatMap((place) => lineFrom(known, place, side).places);
  return SIDES[side]
    .map((way) => stepFrom(known, mouth, way))
    .some((place) => tileAt(known, place) !== WALL && !inView.includes(place));
}

/** Whether going on would lead away from a goal that has been coming nearer, or has only just become the goal. */
function isTurningPoint(now: Outlook, before: Outlook, ahead: number): boolean {
  const steps = now.toGoal.stepsTo(now.at);
  const isNews = before.tiles[now.at] === COIN;
  return now.toGoal.stepsTo(ahead) > steps && (isNews || steps <= before.toGoal.stepsTo(before.at));
}

function nearsMonster(known: Knowledge, ahead: number): boolean {
  if (known.monster === undefined) return false;
  const around = flood(known, [known.monster], [], KEEP_CLEAR_STEPS);
  return around.stepsTo(ahead) !== UNREACHED && around.stepsTo(ahead) < around.stepsTo(known.at);
}

/** Whether there is something to decide. `passed` is the run so far, from its start up to the tile before this one. */
export function shouldStop(now: Outlook, before: Outlook, passed: readonly number[], direction: Direction): boolean {
  const ahead = stepFrom(now, now.at, direction);
  const prize = prizeOf(now);
  if (!isOpen(now, ahead) || now.others.includes(ahead) || now.tiles[now.at] === prize) return true;
  const hasPrize = (places: number[]): boolean => places.some((place) => now.tiles[place] === prize);
  // Whoever runs straight at a prize has decided already, and their next press counts on getting there.
  const isBound = hasPrize(lineFrom(now, now.at, direction).places.slice(0, BOUND_RANGE));
  const isLevel = (side: Direction): boolean =>
    hasPrize(lineFrom(now, now.at, side).places) || (!isBound && isPassageLevel(now, passed, ahead, side));
  return SIDES[direction].some(isLevel) || isTurningPoint(now, before, ahead) || nearsMonster(now, ahead);
}
