// Generates a dungeon: its rooms and passages, with loops so that there is usually a way round a rival, and then its
// exits and coins.
import ROT from 'rot-js';
import type { Random } from '../../random.ts';
import { flood } from './flood.ts';
import {
  blocksApart,
  COIN,
  cellsOf,
  EXIT,
  FLOOR,
  type Grid,
  isOpen,
  neighbours,
  shifted,
  WALL,
  withTile,
} from './grid.ts';
import type { DungeonMap } from './map.ts';
import type { Plan } from './plans.ts';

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

/** Rooms on a grid, with straight passages, no dead ends, and loops to lead the monster round. */
function digRooms(width: number, height: number, minFloorTiles: number, random: Random): Grid {
  for (;;) {
    const { grid, hasLoop } = tryLayout(width, height, random);
    const floor = cellsOf(grid, FLOOR);
    const isDeadEnd = (cell: number): boolean =>
      neighbours(grid, cell).filter((next) => grid.tiles[next] === FLOOR).length < 2;
    const isWhole = flood(grid, floor.slice(0, 1)).order.length === floor.length;
    if (isWhole && hasLoop && floor.length >= minFloorTiles && !floor.some(isDeadEnd)) return grid;
  }
}

const PLACES = ['crypt', 'vaults', 'cellars', 'halls', 'warrens', 'catacombs', 'pits', 'barrow'];
const MOODS = ['sunken', 'whispering', 'forgotten', 'gilded', 'dripping', 'hollow', 'ashen', 'crooked'];
const MIN_FLOOR_SHARE = 0.4;
const MIN_STEPS_SAVED = 14;
const MAX_SHORTCUT_LENGTH = 3;

function digWithRotJs(width: number, height: number, random: Random): Grid {
  ROT.RNG.setSeed(random.int(1, 2 ** 31 - 1));
  const layout = new Array<string>(width * height).fill(WALL);
  // A time limit would make the map depend on the machine's speed.
  new ROT.Map.Digger(width, height, {
    roomWidth: [4, 7],
    roomHeight: [3, 5],
    corridorLength: [1, 2],
    dugPercentage: 0.5,
    timeLimit: Number.POSITIVE_INFINITY,
  }).create((x, y, isWall) => {
    if (!isWall) layout[y * width + x] = FLOOR;
  });
  return { width, tiles: layout.join('') };
}

/** The run of wall from a floor tile to the next floor in a straight line, if it is short and touches no other. */
function tunnelFrom(grid: Grid, start: number, east: number, south: number): { walls: number[]; end: number } | null {
  const walls: number[] = [];
  for (let length = 1; length <= MAX_SHORTCUT_LENGTH + 1; length++) {
    const cell = shifted(grid, start, east * length, south * length);
    if (isOpen(grid, cell)) return walls.length > 0 ? { walls, end: cell } : null;
    if ([1, -1].some((side) => isOpen(grid, shifted(grid, cell, south * side, east * side)))) return null;
    walls.push(cell);
  }
  return null;
}

function addShortcuts(grid: Grid, random: Random): void {
  for (const start of random.shuffled(cellsOf(grid, FLOOR))) {
    for (const tunnel of [tunnelFrom(grid, start, 1, 0), tunnelFrom(grid, start, 0, 1)]) {
      if (!tunnel || flood(grid, [start], [], MIN_STEPS_SAVED).stepsTo(tunnel.end) >= 0) continue;
      for (const wall of tunnel.walls) grid.tiles = withTile(grid.tiles, wall, FLOOR);
    }
  }
}

/** Puts each tile on the most isolated of a few random candidates, which spreads them without making a pattern. */
function spread(grid: Grid, tile: string, count: number, candidates: () => number[], random: Random): void {
  for (let placed = 0; placed < count; placed++) {
    const taken = cellsOf(grid, tile);
    const room = (cell: number): number => Math.min(99, ...taken.map((other) => blocksApart(grid, cell, other)));
    const free = candidates();
    const best = Array.from({ length: tile === EXIT ? 12 : 4 }, () => random.pick(free)).reduce((a, b) =>
      room(b) > room(a) ? b : a,
    );
    grid.tiles = withTile(grid.tiles, best, tile);
  }
}

function digCorridors(width: number, height: number, minFloorTiles: number, random: Random): Grid {
  for (;;) {
    const grid = digWithRotJs(width, height, random);
    const floor = cellsOf(grid, FLOOR);
    if (floor.length >= minFloorTiles && flood(grid, floor.slice(0, 1)).order.length === floor.length) return grid;
  }
}

/** A classic raid gets winding corridors. Any other gets straight passages, in which runs are useful. */
export function generateMap(plan: Plan, partySize: number, random: Random, isClassic = false): DungeonMap {
  const { width, height, win, exits } = plan;
  const dug = (isClassic ? digCorridors : digRooms)(width, height, width * height * MIN_FLOOR_SHARE, random);
  const floor = cellsOf(dug, FLOOR);
  if (isClassic) addShortcuts(dug, random);

  const isInRoom = (cell: number): boolean => neighbours(dug, cell).every((next) => dug.tiles[next] === FLOOR);
  spread(dug, EXIT, exits, () => cellsOf(dug, FLOOR).filter(isInRoom), random);
  // Too few coins for everyone to win, so the last ones are fought over.
  const coins = Math.min(Math.round(win * ((isClassic ? 0.8 : 1.1) + 0.4 * partySize)), Math.floor(floor.length / 4));
  spread(dug, COIN, coins, () => cellsOf(dug, FLOOR), random);
  return { name: { mood: random.pick(MOODS), place: random.pick(PLACES) }, win, ...dug };
}
