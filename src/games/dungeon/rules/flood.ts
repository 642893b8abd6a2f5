// Breadth-first search over open tiles. It spreads only as far as it is asked about, since most answers lie a few
// steps away on a map that may have ten thousand tiles.
import { type Grid, isOpen, isOpenCode } from './grid.ts';

export const UNREACHED = -1;
const NO_LIMIT = Number.POSITIVE_INFINITY;

export interface Flood {
  /** Every place that can be reached, nearest first. */
  readonly order: number[];
  /** The first of `order` that passes. */
  find(isWanted: (place: number, steps: number) => boolean): number | undefined;
  /** `UNREACHED` also for a place that is more than `within` steps away. */
  stepsTo(place: number, within?: number): number;
  /** The places walked through, without the start. */
  pathTo(place: number): number[];
}

class LazyFlood implements Flood {
  /** A copy, since a raid's tiles may change before the search is asked. */
  readonly #grid: Grid;
  readonly #maxSteps: number;
  /** Steps + 1, so that a fresh array means that nothing is reached. Obstacles and walls that were met hold -1. */
  readonly #marks: Int32Array;
  readonly #reached: number[];
  /** How many of those have been spread from. */
  #done = 0;

  constructor({ width, tiles }: Grid, starts: readonly number[], obstacles: readonly number[], maxSteps: number) {
    this.#grid = { width, tiles };
    this.#maxSteps = maxSteps;
    this.#marks = new Int32Array(tiles.length);
    this.#reached = starts.slice();
    for (const place of obstacles) this.#marks[place] = -1;
    for (const place of starts) this.#marks[place] = 1;
  }

  /** Reaches all that lies one step further, unless that is over `within`. Says whether it went on. */
  #spread(within = NO_LIMIT): boolean {
    const { width, tiles } = this.#grid;
    const marks = this.#marks;
    const reached = this.#reached;
    const end = reached.length;
    if (this.#done === end) return false;
    const steps = marks[reached[this.#done] ?? 0] ?? 0;
    if (steps > within || steps > this.#maxSteps) return false;
    // The hottest loop of a tick, so it makes no list of each tile's neighbours.
    for (let index = this.#done; index < end; index++) {
      const place = reached[index] ?? 0;
      const column = place % width;
      if (place >= width) this.#visit(place - width, steps);
      if (place + width < tiles.length) this.#visit(place + width, steps);
      if (column < width - 1) this.#visit(place + 1, steps);
      if (column > 0) this.#visit(place - 1, steps);
    }
    this.#done = end;
    return true;
  }

  #visit(place: number, steps: number): void {
    if (this.#marks[place] !== 0) return;
    if (isOpenCode(this.#grid.tiles.charCodeAt(place))) {
      this.#marks[place] = steps + 1;
      this.#reached.push(place);
    } else this.#marks[place] = -1;
  }

  #stepsSoFar(place: number): number {
    return Math.max(UNREACHED, (this.#marks[place] ?? 0) - 1);
  }

  get order(): number[] {
    while (this.#spread());
    return this.#reached;
  }

  find(isWanted: (place: number, steps: number) => boolean): number | undefined {
    for (let index = 0; ; index++) {
      if (index === this.#reached.length) this.#spread();
      const place = this.#reached[index];
      if (place === undefined || isWanted(place, this.#stepsSoFar(place))) return place;
    }
  }

  stepsTo(place: number, within = NO_LIMIT): number {
    if (isOpen(this.#grid, place)) while (this.#marks[place] === 0 && this.#spread(within));
    const steps = this.#stepsSoFar(place);
    return steps > within ? UNREACHED : steps;
  }

  pathTo(place: number): number[] {
    const path: number[] = [];
    const { width } = this.#grid;
    const marks = this.#marks;
    // A place so many steps away has the mark of one more, so `steps` is the mark of the place before it.
    for (let at = place, steps = this.stepsTo(place); steps > 0; steps--) {
      path.push(at);
      if (at >= width && marks[at - width] === steps) at -= width;
      else if (at + width < marks.length && marks[at + width] === steps) at += width;
      else at += at % width < width - 1 && marks[at + 1] === steps ? 1 : -1;
    }
    return path.reverse();
  }
}

export function flood(
  grid: Grid,
  starts: readonly number[],
  obstacles: readonly number[] = [],
  maxSteps = NO_LIMIT,
): Flood {
  return new LazyFlood(grid, starts, obstacles, maxSteps);
}
