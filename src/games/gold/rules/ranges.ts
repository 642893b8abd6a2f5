// Where the gold can still be, going only by which guesses were warmer than which.
import type { Room } from './building.ts';

export interface Clue {
  room: Room;
  signal: number;
}

/** The smallest box round the untried rooms that fit the order of the readings, and how many of those there are. */
export interface Ranges {
  low: Room;
  high: Room;
  rooms: number;
}

/** The rooms for which `x * perX + y * perY + z * perZ <= most`. */
interface HalfSpace {
  perX: number;
  perY: number;
  perZ: number;
  most: number;
}

/** The rooms nearer to one guess than to another. The squared terms cancel, so the boundary is a plane. */
function nearerTo([ax, ay, az]: Room, [bx, by, bz]: Room): HalfSpace {
  const most = bx * bx + by * by + bz * bz - (ax * ax + ay * ay + az * az) - 1;
  return { perX: 2 * (bx - ax), perY: 2 * (by - ay), perZ: 2 * (bz - az), most };
}

/** Compares each guess with the next colder ones. Readings are rounded, so equal ones say nothing about each other. */
function halfSpacesOf(clues: readonly Clue[]): HalfSpace[] {
  const warmestFirst = clues.toSorted((a, b) => b.signal - a.signal);
  return warmestFirst.flatMap(({ room, signal }) => {
    const nextSignal = warmestFirst.find((other) => other.signal < signal)?.signal;
    return warmestFirst.filter((other) => other.signal === nextSignal).map((colder) => nearerTo(room, colder.room));
  });
}

/** Keeps only the tightest of parallel planes. Changing one coordinate at a time makes many, which slow the search. */
function withoutLooser(halfSpaces: HalfSpace[]): HalfSpace[] {
  const tightest = new Map<string, { halfSpace: HalfSpace; reach: number }>();
  for (const halfSpace of halfSpaces) {
    const { perX, perY, perZ, most } = halfSpace;
    const scale = Math.abs(perX) + Math.abs(perY) + Math.abs(perZ);
    const direction = [perX / scale, perY / scale, perZ / scale].join();
    const reach = most / scale;
    if (reach < (tightest.get(direction)?.reach ?? Infinity)) tightest.set(direction, { halfSpace, reach });
  }
  return [...tightest.values()].map(({ halfSpace }) => halfSpace);
}

/** The heights of the guesses at each x and y, lowest first. */
function triedByColumn(misses: readonly Clue[], size: number): Map<number, number[]> {
  const tried = new Map<number, number[]>();
  for (const [x, y, z] of misses.map(({ room }) => room).sort((a, b) => a[2] - b[2])) {
    tried.set(x * size + y, [...(tried.get(x * size + y) ?? []), z]);
  }
  return tried;
}

/** The rooms at one x and y, from one z up to another. */
export interface Column {
  x: number;
  y: number;
  bottom: number;
  top: number;
}

/**
 * The untried rooms that fit the order of the readings. Each plane cuts a column of the building once, so those in it
 * are found without visiting each.
 */
export function columnsThatFit(misses: readonly Clue[], size: number): Column[] {
  const halfSpaces = withoutLooser(halfSpacesOf(misses));
  const tried = triedByColumn(misses, size);
  const columns: Column[] = [];
  for (let x = 0; x < size; x++) {
    for (let y = 0; y < size; y++) {
      let bottom = 0;
      let top = size - 1;
      for (const { perX, perY, perZ, most } of halfSpaces) {
        const left = most - x * perX - y * perY;
        if (perZ > 0) top = Math.min(top, Math.floor(left / perZ));
        else if (perZ < 0) bottom = Math.max(bottom, Math.ceil(left / perZ));
        else if (left < 0) top = -1;
        if (bottom > top) break;
      }
      if (bottom > top) continue;
      for (const z of tried.get(x * size + y) ?? []) {
        if (z < bottom || z > top) continue;
        if (z > bottom) columns.push({ x, y, bottom, top: z - 1 });
        bottom = z + 1;
      }
      if (bottom <= top) columns.push({ x, y, bottom, top });
    }
  }
  return columns;
}

export function roomCount(columns: readonly Column[]): number {
  return columns.reduce((sum, { bottom, top }) => sum + top - bottom + 1, 0);
}

export function rangesOf(misses: readonly Clue[], size: number): Ranges {
  const columns = columnsThatFit(misses, size);
  const low: Room = [columns[0]?.x ?? size, size, size];
  const high: Room = [columns.at(-1)?.x ?? 0, 0, 0];
  for (const { y, bottom, top } of columns) {
    low[1] = Math.min(low[1], y);
    low[2] = Math.min(low[2], bottom);
    high[1] = Math.max(high[1], y);
    high[2] = Math.max(high[2], top);
  }
  return { low, high, rooms: roomCount(columns) };
}

export function isWithin({ low, high }: Ranges, room: Room): boolean {
  return ([0, 1, 2] as const).every((axis) => low[axis] <= room[axis] && room[axis] <= high[axis]);
}
