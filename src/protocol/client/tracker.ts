// Works out from replies alone where a client stands, and which tiles are under the raiders, who all show as P.
import {
  ACTOR,
  blocksApart,
  COIN,
  cellsOf,
  type Direction,
  EXIT,
  FLOOR,
  type Grid,
  SIGHT_SPAN,
  shifted,
  stepFrom,
  tileAt,
  UNSEEN,
  WALL,
  withTile,
} from '../../games/dungeon/rules/grid.ts';
import type { Knowledge } from '../../games/dungeon/rules/sight.ts';
import type { Link } from './link.ts';

/** More than any map that Goldhall serves can seat. */
const MAX_ACTORS = 200;

export interface Snapshot extends Knowledge {
  /** The rows of LOOK. */
  view: string[];
}

function mismatches(map: Grid, cell: number, view: readonly string[]): number {
  const differs = (east: number, south: number): boolean => {
    const seen = view[south + 2]?.[east + 2] ?? UNSEEN;
    return seen !== UNSEEN && seen !== tileAt(map, shifted(map, cell, east, south));
  };
  return SIGHT_SPAN.flatMap((south) => SIGHT_SPAN.filter((east) => differs(east, south))).length;
}

/** The P whose surroundings are most like the view; of lookalikes, the nearest to where the client should be. */
function locate(map: Grid, actors: number[], view: readonly string[], expected: number | undefined): number {
  const costOf = (cell: number): number =>
    mismatches(map, cell, view) * 2 + (expected === undefined ? 0 : Math.min(5, blocksApart(map, cell, expected) * 3));
  const costs = actors.map(costOf);
  return actors[costs.indexOf(Math.min(...costs))] ?? 0;
}

export class PositionTracker {
  readonly #link: Link;
  #last: Snapshot | undefined;

  constructor(link: Link) {
    this.#link = link;
  }

  async snapshot(): Promise<Snapshot> {
    const view = await this.#link.askRows('LOOK');
    const rows = await this.#link.askRows('MAP');
    const position = await this.#link.askPosition();
    const goldNeeded = await this.#link.askNumber('HELLO');
    const width = Math.max(...rows.map((row) => row.length));
    const map = { width, tiles: rows.map((row) => row.padEnd(width, WALL)).join('') };
    const actors = cellsOf(map, ACTOR).slice(0, MAX_ACTORS);
    const told = position && position[1] * width + position[0];
    const at = actors.find((cell) => cell === told) ?? locate(map, actors, view, this.#last?.at);
    let { tiles } = map;
    for (const cell of actors) {
      const before = this.#last?.tiles[cell];
      // A coin that somebody else stands on is as good as gone.
      tiles = withTile(tiles, cell, before === EXIT || (before === COIN && cell === at) ? before : FLOOR);
    }
    this.#last = { view, width, tiles, at, others: actors.filter((cell) => cell !== at), goldNeeded };
    return this.#last;
  }

  async move(direction: Direction): Promise<boolean> {
    const hasMoved = await this.#link.move(direction);
    if (hasMoved && this.#last) this.#last = { ...this.#last, at: stepFrom(this.#last, this.#last.at, direction) };
    return hasMoved;
  }

  pickUp(): Promise<string> {
    const last = this.#last;
    if (last?.tiles[last.at] === COIN) this.#last = { ...last, tiles: withTile(last.tiles, last.at, FLOOR) };
    return this.#link.pickUp();
  }
}
