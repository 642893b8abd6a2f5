// Breadth-first search over open tiles. It spreads only as far as it is asked about, since most answers lie a few
// steps away on a map that may have ten thousand tiles.
import { type Grid, isOpen, isOpenCode } from './grid.ts';

export const UNREACHED = -1;
const NO_LIMIT = Number.POSITIVE_INFINITY;

export interface Flood {
  /** Every cell that can be reached, nearest first. */
  readonly order: number[];
  /** The nearest cell for which `isWanted` is true. */
  find(isWanted: (cell: number, steps: number) => boolean): number | undefined;
  /** `UNREACHED` also for a cell that is more than `within` steps away. */
  stepsTo(cell: number, within?: number): number;
  /** The cells walked through, without the start. */
  pathTo(cell: number): number[];
}

class LazyFlood implements Flood {
  /** A copy, since a raid's tiles may change before the search is asked. */
  readonly #grid: Grid;
  readonly #maxSteps: number;
  /** Steps + 1, so that a fresh array means that nothing is reached. Obstacles and walls that were met hold -1. */
  readonly #marks: Int32Array;
  readonly #reached: number[];
  /** How many of the reached cells have had their neighbours visited. */
  #done = 0;

  constructor({ width, tiles }: Grid, starts: readonly number[], obstacles: readonly number[], maxSteps: number) {
    this.#grid = { width, tiles };
    this.#maxSteps = maxSteps;
    this.#marks = new Int32Array(tiles.length);
    this.#reached = starts.slice();
    for (const cell of obstacles) this.#marks[cell] = -1;
    for (const cell of starts) this.#marks[cell] = 1;
  }

  /** Extends the search by one step, unless that is over `within`. Returns whether it did. */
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
      const cell = reached[index] ?? 0;
      const column = cell % width;
      if (cell >= width) this.#visit(cell - width, steps);
      if (cell + width < tiles.length) this.#visit(cell + width, steps);
      if (column < width - 1) this.#visit(cell + 1, steps);
      if (column > 0) this.#visit(cell - 1, steps);
    }
    this.#done = end;
    return true;
  }

  #visit(cell: number, steps: number): void {
    if (this.#marks[cell] !== 0) return;
    if (isOpenCode(this.#grid.tiles.charCodeAt(cell))) {
      this.#marks[cell] = steps + 1;
      this.#reached.push(cell);
    } else this.#marks[cell] = -1;
  }

  #stepsSoFar(cell: number): number {
    return Math.max(UNREACHED, (this.#marks[cell] ?? 0) - 1);
  }

  get order(): number[] {
    while (this.#spread());
    return this.#reached;
  }

  find(isWanted: (cell: number, steps: number) => boolean): number | undefined {
    for (let index = 0; ; index++) {
      if (index === this.#reached.length) this.#spread();
      const cell = this.#reached[index];
      if (cell === undefined || isWanted(cell, this.#stepsSoFar(cell))) return cell;
    }
  }

  stepsTo(cell: number, within = NO_LIMIT): number {
    if (isOpen(this.#grid, cell)) while (this.#marks[cell] === 0 && this.#spread(within));
    const steps = this.#stepsSoFar(cell);
    return steps > within ? UNREACHED : steps;
  }

  pathTo(cell: number): number[] {
    const path: number[] = [];
    const { width } = this.#grid;
    const marks = this.#marks;
    // A cell so many steps away has the mark of one more, so `steps` is the mark of the cell before it.
    for (let at = cell, steps = this.stepsTo(cell); steps > 0; steps--) {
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
