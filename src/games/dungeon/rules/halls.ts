// A layout for running: rooms on a lattice, with straight passages, no dead ends, and loops to lead the monster round.
import type { Random } from '../../random.ts';
import { flood } from './flood.ts';
import { cellsOf, FLOOR, type Grid, neighbours, WALL } from './grid.ts';

type Span = [first: number, last: number];

interface Room {
  xs: Span;
  ys: Span;
}

const ROOM_SLOT = { width: 7, height: 6 };
const CROSSROADS_CHANCE = 0.12;
const PASSAGE_CHANCE = 0.85;

/** A room's extent along one axis. It includes the middle of its slot, so neighbours share a row or a column. */
function spanIn(slot: number, slots: number, length: number, isPoint: boolean, random: Random): Span {
  const wallAt = (index: number): number => Math.round((index * (length - 1)) / slots);
  const [first, last] = [wallAt(slot) + 1, wallAt(slot + 1) - 1];
  const middle = Math.floor((first + last) / 2);
  if (isPoint) return [middle, middle];
  return [random.int(first, Math.min(first + 1, middle - 1)), random.int(Math.max(last - 1, middle + 1), last)];
}

function lineThrough(a: Span, b: Span, random: Random): Span {
  const line = random.int(Math.max(a[0], b[0]), Math.min(a[1], b[1]));
  return [line, line];
}

function tryLayout(width: number, height: number, random: Random): { grid: Grid; hasLoop: boolean } {
  const columns = Math.round((width - 1) / ROOM_SLOT.width);
  const rows = Math.floor((height - 1) / ROOM_SLOT.height);
  const rooms = Array.from({ length: columns * rows }, (_, index): Room => {
    const isPoint = random.chance(CROSSROADS_CHANCE);
    const xs = spanIn(index % columns, columns, width, isPoint, random);
    return { xs, ys: spanIn(Math.floor(index / columns), rows, height, isPoint, random) };
  });
  const layout = new Array<string>(width * height).fill(WALL);
  const carve = ({ xs, ys }: Room): void => {
    for (let y = ys[0]; y <= ys[1]; y++) layout.fill(FLOOR, y * width + xs[0], y * width + xs[1] + 1);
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
  return { grid: { width, tiles: layout.join('') }, hasLoop: passages >= rooms.length };
}

export function digRooms(width: number, height: number, minFloorTiles: number, random: Random): Grid {
  for (;;) {
    const { grid, hasLoop } = tryLayout(width, height, random);
    const floor = cellsOf(grid, FLOOR);
    const isDeadEnd = (cell: number): boolean =>
      neighbours(grid, cell).filter((next) => grid.tiles[next] === FLOOR).length < 2;
    const isWhole = flood(grid, floor.slice(0, 1)).order.length === floor.length;
    if (isWhole && hasLoop && floor.length >= minFloorTiles && !floor.some(isDeadEnd)) return grid;
  }
}
