// What a raider remembers of a dungeon, and which way that makes them run.
import { Path } from 'rot-js';
import { ARROWS, type Arrow, type Point, type Sight } from './close-up.ts';
import type { Whims } from './whims.ts';

/** Each of these is in steps of detour that a raider would rather take. */
const TRIED_BEFORE = 4;
const TURNING_BACK = 1.5;
const TOWARDS_MONSTER = 6;
const MONSTER_NEAR_STEPS = 4;
/** How far round the places that they know they look for a way. */
const MARGIN = 3;

const plus = ([x, y]: Point, [east, south]: Point): Point => [x + east, y + south];
const stepsTo = ([x, y]: Point, [fromX, fromY]: Point = [0, 0]): number => Math.abs(x - fromX) + Math.abs(y - fromY);

export class Bearings {
  readonly #walls = new Set<string>();
  /** By landmark and arrow, since their gold last changed. */
  readonly #tries = new Map<string, number>();
  #purse = '';
  #goal: Point | undefined;
  #last: Arrow | undefined;

  choose(sight: Sight, whims: Whims, isCareful: boolean): Arrow {
    this.#takeIn(sight);
    const open = whims.shuffle([...(sight.open.length > 0 ? sight.open : ARROWS)]);
    const costs = open.map((arrow) => (isCareful ? this.#costOf(arrow, sight) : 0));
    const arrow = open[costs.indexOf(Math.min(...costs))] ?? ARROWS[0];
    this.#tries.set(sight.landmark + arrow.to, this.#triesOf(arrow, sight) + 1);
    this.#last = arrow;
    return arrow;
  }

  #takeIn({ at, open, prize, purse }: Sight): void {
    if (purse !== this.#purse) this.#tries.clear();
    // After a bump the close-up gives no bearing, and the last one still holds.
    if (purse !== this.#purse || prize) this.#goal = at && prize && plus(at, prize);
    this.#purse = purse;
    if (!at) return;
    for (const arrow of ARROWS) if (!open.includes(arrow)) this.#walls.add(plus(at, arrow.step).join());
  }

  #triesOf(arrow: Arrow, { landmark }: Sight): number {
    return this.#tries.get(landmark + arrow.to) ?? 0;
  }

  #costOf(arrow: Arrow, sight: Sight): number {
    const { at, prize, monster } = sight;
    const ahead = at && this.#goal ? this.#walk(plus(at, arrow.step), this.#goal) : prize && stepsTo(prize, arrow.step);
    const isBack = this.#last !== undefined && stepsTo(plus(this.#last.step, arrow.step)) === 0;
    const isRisky = monster && stepsTo(monster, arrow.step) < Math.min(stepsTo(monster), MONSTER_NEAR_STEPS);
    const worries = this.#triesOf(arrow, sight) * TRIED_BEFORE + (isRisky ? TOWARDS_MONSTER : 0);
    return (ahead ?? 0) + worries + (isBack ? TURNING_BACK : 0);
  }

  /** The steps that it takes, if there are no walls but those they have met. */
  #walk([x, y]: Point, [goalX, goalY]: Point): number {
    const [right, bottom] = [Math.max(x, goalX) + MARGIN, Math.max(y, goalY) + MARGIN];
    const isOpen = (column: number, row: number): boolean =>
      column > 1 && row > 1 && column <= right && row <= bottom && !this.#walls.has(`${column},${row}`);
    let steps = 0;
    new Path.AStar(goalX, goalY, isOpen, { topology: 4 }).compute(x, y, () => steps++);
    return steps || right * bottom;
  }
}
