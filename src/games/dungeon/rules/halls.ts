// A layout for running: rooms on a lattice, with straight passages, no dead ends, and loops to lead the monster round.
import type { Random } from '../../random.ts';
import { flood } from './flood.ts';
import { FLOOR, type Grid, neighbours, placesOf, WALL } from './grid.ts';

type Span = [first: number, last: number];

interface Room {
  xs: Span;
  ys: Span;
}

const CELL = { width: 7, height: 6 };
const CROSSROADS_CHANCE = 0.12;
const PASSAGE_CHANCE = 0.85;

/** Takes in the middle of its cell, so that neighbours always have a row or a column in common. */
function spanIn(cell: number, cells: number, length: number, isPoint: boolean, random: Random): Span {
  const wallAt = (index: number): number => Math.round((index * (length - 1)) / cells);
  const [first, last] = [wallAt(cell) + 1, wallAt(cell + 1) - 1];
  const middle = Math.floor((first + last) / 2);
  if (isPoint) return [middle, middle];
  return [random.int(first, Math.min(first + 1, middle - 1)), random.int(Math.max(last - 1, middle + 1), last)];
}

function lineThrough(a: Span, b: Span, random: Random): Span {
  const line = random.int(Math.max(a[0], b[0]), Math.min(a[1], b[1]));
  return [line, line];
}

function sketch(width: number, height: number, random: Random): { grid: Grid; hasLoop: boolean } {
  const columns = Math.round((width - 1) / CELL.width);
  const rows = Math.floor((height - 1) / CELL.height);
  const rooms = Array.from({ length: columns * rows }, (_, index): Room => {
    const isPoint = random.chance(CROSSROADS_CHANCE);
    const xs = spanIn(index % columns, columns, width, isPoint, random);
    return { xs, ys: spanIn(Math.floor(index / columns), rows, height, isPoint, random) };
  });
  const cells = new Array<string>(width * height).fill(WALL);
  const carve = ({ xs, ys }: Room): void => {
    for (let y = ys[0]; y <= ys[1]; y++) cells.fill(FLOOR, y * width + xs[0], y * width + xs[1] + 1);
  };
  let passages = 0;
  rooms.forEach((room, index) => {
    carve(room);
    const east = (index + 1) % columns > 0 ? rooms[index + 1] : undefined;
    const south = rooms[index + columns];
    if (east && random.chance(PASSAGE_CHANCE)) {
      passages++;
      carve({ xs: [room.xs[1], east.xs[0]], ys: lineThrough(room.ys, east.ys, random) });
    }
    if (south && random.chance(PASSAGE_CHANCE)) {
      passages++;
      carve({ xs: lineThrough(room.xs, south.xs, random), ys: [room.ys[1], south.ys[0]] });
    }
  });
  return { grid: { width, tiles: cells.join('') }, hasLoop: passages >= rooms.length };
}

export function digHalls(width: number, height: number, minFloorTiles: number, random: Random): Grid {
  for (;;) {
    const { grid, hasLoop } = sketch(width, height, random);
    const floor = placesOf(grid, FLOOR);
    const isDeadEnd = (place: number): boolean =>
      neighbours(grid, place).filter((next) => grid.tiles[next] === FLOOR).length < 2;
    const isWhole = flood(grid, floor.slice(0, 1)).order.length === floor.length;
    if (isWhole && hasLoop && floor.length >= minFloorTiles && !floor.some(isDeadEnd)) return grid;
  }
}
