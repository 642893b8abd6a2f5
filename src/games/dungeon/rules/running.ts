// A run: steps in one direction until there is something to decide. They are all taken at once, and then count against
// the speed limit.
import type { Context } from '../../game.ts';
import { takeCoin } from './coins.ts';
import { type Flood, flood, UNREACHED } from './flood.ts';
import { COIN, cellsOf, type Direction, EXIT, fringeOf, type Grid, isOpen, stepFrom, tileAt, WALL } from './grid.ts';
import { eventOf } from './queries.ts';
import { type Knowledge, knowledgeOf } from './sight.ts';
import { spendStep } from './speed.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';
import { mayOvertakeAt, walk } from './walking.ts';

export const MAX_QUEUED = 3;
/**
 * Small enough that a full queue is played before the raid pauses, and one run before its runner counts as blocking.
 */
export const MAX_RUN_STEPS = 20;

/** A run comes no nearer to a waking monster than this, except by its first step. */
const KEEP_CLEAR_STEPS = 3;
/** A doorway further to the side than this belongs to some other room. */
const PASSAGE_RANGE = 4;
/** A run does not stop at side passages when a prize is straight ahead within this many steps. */
const PRIZE_AHEAD_RANGE = 3;

const SIDES: Record<Direction, readonly Direction[]> = { N: ['E', 'W'], S: ['E', 'W'], E: ['N', 'S'], W: ['N', 'S'] };

/** What a raider knows at one tile of a run. */
interface RunKnowledge extends Knowledge {
  /** Steps to the nearest thing worth heading for. */
  toGoal: Flood;
}

/** A prize is what the raider is after: a coin, or an exit once they have enough gold. */
function prizeOf(known: Knowledge): string {
  return known.goldNeeded > 0 ? COIN : EXIT;
}

/** The goal is the nearest prize, and failing that, unseen ground. */
function runKnowledgeOf(known: Knowledge, before?: RunKnowledge): RunKnowledge {
  if (before?.tiles === known.tiles && prizeOf(before) === prizeOf(known)) return { ...known, toGoal: before.toGoal };
  const toPrize = flood(known, cellsOf(known, prizeOf(known)));
  return { ...known, toGoal: toPrize.stepsTo(known.at) === UNREACHED ? flood(known, fringeOf(known)) : toPrize };
}

/** The open tiles in a straight line, and whether a wall is known to end them. */
function lineFrom(grid: Grid, start: number, direction: Direction): { cells: number[]; isWalled: boolean } {
  const cells: number[] = [];
  let cell = stepFrom(grid, start, direction);
  for (; isOpen(grid, cell); cell = stepFrom(grid, cell, direction)) cells.push(cell);
  return { cells, isWalled: tileAt(grid, cell) === WALL };
}

/** Whether to stop for an opening on this side. A wide one counts only at its last tile, so that it is one stop. */
function isBesidePassage(known: Knowledge, passed: readonly number[], ahead: number, side: Direction): boolean {
  const depthAt = (cell: number): number => {
    const { cells, isWalled } = lineFrom(known, cell, side);
    return isWalled ? cells.length : Number.POSITIVE_INFINITY;
  };
  const wallDepth = Math.max(depthAt(ahead), Math.min(...passed.map(depthAt)));
  const mouth = lineFrom(known, known.at, side).cells[wallDepth];
  if (mouth === undefined || wallDepth > PASSAGE_RANGE) return false;
  // A notch in a ragged wall leads nowhere.
  const isNotch = depthAt(known.at) === wallDepth + 1 && !turnsOff(known, mouth, side, passed);
  return !isNotch;
}

/** Whether the tile at the end of a side line goes on round a corner, out of sight of the run. */
function turnsOff(known: Knowledge, mouth: number, side: Direction, passed: readonly number[]): boolean {
  const inView = passed.flatMap((cell) => lineFrom(known, cell, side).cells);
  return SIDES[side]
    .map((way) => stepFrom(known, mouth, way))
    .some((cell) => tileAt(known, cell) !== WALL && !inView.includes(cell));
}

/** Whether going on would lead away from a goal that has been coming nearer, or has only just become the goal. */
function isTurningPoint(now: RunKnowledge, before: RunKnowledge, ahead: number): boolean {
  const steps = now.toGoal.stepsTo(now.at);
  const isNewGoal = before.tiles[now.at] === COIN;
  return now.toGoal.stepsTo(ahead) > steps && (isNewGoal || steps <= before.toGoal.stepsTo(before.at));
}

function nearsMonster(known: Knowledge, ahead: number): boolean {
  if (known.monster === undefined) return false;
  const around = flood(known, [known.monster], [], KEEP_CLEAR_STEPS);
  return around.stepsTo(ahead) !== UNREACHED && around.stepsTo(ahead) < around.stepsTo(known.at);
}

/**
 * Whether the player has a decision to make here. `passed` is the run so far, up to the cell before this one. It uses
 * only what the raider knows, so a stop reveals nothing that the fog hides.
 */
function shouldStop(now: RunKnowledge, before: RunKnowledge, passed: readonly number[], direction: Direction): boolean {
  const ahead = stepFrom(now, now.at, direction);
  const prize = prizeOf(now);
  if (!isOpen(now, ahead) || now.others.includes(ahead) || now.tiles[now.at] === prize) return true;
  const hasPrize = (cells: number[]): boolean => cells.some((cell) => now.tiles[cell] === prize);
  // A player who runs straight at a prize expects to reach it, and may already have queued the next run.
  const isHeadingForPrize = hasPrize(lineFrom(now, now.at, direction).cells.slice(0, PRIZE_AHEAD_RANGE));
  const hasReasonToTurn = (side: Direction): boolean =>
    hasPrize(lineFrom(now, now.at, side).cells) || (!isHeadingForPrize && isBesidePassage(now, passed, ahead, side));
  return SIDES[direction].some(hasReasonToTurn) || isTurningPoint(now, before, ahead) || nearsMonster(now, ahead);
}

export function run(raid: Raid, raider: Raider, direction: Direction, context: Context): RaidEvent[] {
  const pickUp = (): RaidEvent[] => (raid.tiles[raider.at] === COIN ? takeCoin(raid, raider) : []);
  const events = pickUp();
  const passed: number[] = [];
  let before = runKnowledgeOf(knowledgeOf(raid, raider, context.now));
  while (passed.length < MAX_RUN_STEPS) {
    spendStep(raider, context.now);
    const [step, ...more] = walk(raid, raider, direction, context);
    // Only the first step can be a bump.
    if (step?.kind !== 'moved') return [...events, ...(step ? [step] : []), ...more];
    passed.push(before.at);
    events.push(...more, ...pickUp());
    const current = runKnowledgeOf(knowledgeOf(raid, raider, context.now), before);
    const others = current.others.filter((cell) => raid.tiles[cell] !== EXIT || !mayOvertakeAt(raid, raider, cell));
    if (shouldStop({ ...current, others }, before, passed, direction)) break;
    before = current;
  }
  raider.lastRun = passed.length;
  return [eventOf('ran', raider), ...events];
}
