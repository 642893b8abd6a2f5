// Draws part of a dungeon with its lighting and whoever stands in it. It is given only what the viewer may see.
import { drawLabel, type Point } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { COIN, cellsOf, EXIT, type Grid, isOpen, pointOf, shifted, tileAt, UNSEEN, WALL } from '../rules/grid.ts';
import { drawFigure, drawMonster, drawPointer, drawRun, drawWayOut, type Figure } from './figures.ts';
import {
  BRIGHTEST,
  DARKNESS,
  drawCoin,
  drawExit,
  drawTiles,
  type Inlay,
  type Stone,
  type TileLook,
  VARIANTS,
} from './tiles.ts';
import { isWithin, type Window } from './window.ts';

export interface LitArea {
  grid: Grid;
  window: Window;
  figures: Figure[];
  /** The cells that light shines from. By default, the figures'. */
  lights?: number[];
  monster?: { at: number; isAwake: boolean };
  /** The cells that a winner walked through. */
  path?: number[];
}

export interface Frame {
  width: number;
  height: number;
}

const MAX_TILE_PIXELS = 56;
const MIN_TOKEN_PIXELS = 27;
const TORCH_RARITY = 7;
/** Above this many, coins and exits are painted into their tiles: drawing thousands would block for 100 ms. */
const MOST_DRAWN_SINGLY = 200;

export function tilePixels(frame: Frame, columns: number, rows: number): number {
  return Math.min(MAX_TILE_PIXELS, Math.floor(frame.width / columns), Math.floor(frame.height / rows));
}

/** Looks random, and is the same in every frame. */
function cellHash(cell: number): number {
  return Math.imul(cell + 1, 0x9e3779b1) >>> 20;
}

function stoneAt(grid: Grid, cell: number): Stone {
  const tile = tileAt(grid, cell);
  if (tile === UNSEEN) return 'unseen';
  if (tile !== WALL) return tileAt(grid, shifted(grid, cell, 0, -1)) === WALL ? 'shadedFloor' : 'floor';
  if (!isOpen(grid, shifted(grid, cell, 0, 1))) return 'rock';
  return cellHash(cell) % TORCH_RARITY === 0 ? 'torchWall' : 'wall';
}

function tileLooksOf(
  { grid, window, figures, lights = figures.map(({ at }) => at) }: LitArea,
  inlays: Record<string, Inlay>,
): TileLook[] {
  const cells = Array.from(
    { length: window.columns * window.rows },
    (_, index) =>
      (window.top + Math.floor(index / window.columns)) * grid.width + window.left + (index % window.columns),
  );
  const stones = cells.map((cell) => stoneAt(grid, cell));
  const light = new Uint8Array(grid.tiles.length);
  const shine = (from: number, strength: number): void => {
    for (let south = -2; south <= 2; south++) {
      for (let east = -2; east <= 2; east++) {
        const cell = shifted(grid, from, east, south);
        const glow = Math.round(strength + 0.6 - Math.hypot(east, south) * 1.1);
        if (cell >= 0) light[cell] = Math.max(light[cell] ?? 0, Math.min(strength, glow));
      }
    }
  };
  for (const [index, cell] of cells.entries()) if (stones[index] === 'torchWall') shine(cell + grid.width, 1);
  for (const cell of lights) shine(cell, BRIGHTEST);
  return cells.map((cell, index) => ({
    stone: stones[index] ?? 'unseen',
    // Odd and even variants make a chequer, on which steps can be counted even on a phone.
    variant: ((cellHash(cell) >> 3) * 2 + (((cell % grid.width) + Math.floor(cell / grid.width)) % 2)) % VARIANTS,
    light: light[cell] ?? 0,
    inlay: inlays[tileAt(grid, cell)],
  }));
}

function clamp(value: number, margin: number, limit: number): number {
  return Math.max(margin, Math.min(limit - margin, value));
}

/** A tile's side, a figure's, and where each cell's middle is. */
export function measure(
  frame: Frame,
  { grid, window }: Pick<LitArea, 'grid' | 'window'>,
): { tile: number; size: number; left: number; top: number; centreOf(cell: number): Point } {
  const tile = tilePixels(frame, window.columns, window.rows);
  const left = Math.floor((frame.width - window.columns * tile) / 2);
  const top = Math.floor((frame.height - window.rows * tile) / 2);
  const centreOf = (cell: number): Point => {
    const [x, y] = pointOf(grid, cell);
    return [left + (x - window.left + 0.5) * tile, top + (y - window.top + 0.5) * tile];
  };
  return { tile, size: Math.max(MIN_TOKEN_PIXELS, Math.min(tile * 1.3, tile + 8)), left, top, centreOf };
}

export function drawLitArea(pen: Pen, frame: Frame, area: LitArea): void {
  const { grid, window, monster } = area;
  const { tile, size, left, top, centreOf } = measure(frame, area);
  const isShown = (cell: number): boolean => isWithin(window, pointOf(grid, cell));

  const [coins = [], exits = []] = [COIN, EXIT].map((kind) => cellsOf(grid, kind).filter(isShown));
  const hasManyItems = coins.length + exits.length > MOST_DRAWN_SINGLY;

  drawTiles(
    pen,
    tileLooksOf(area, hasManyItems ? { [COIN]: 'coin', [EXIT]: 'exit' } : {}),
    window.columns,
    tile,
    left,
    top,
  );
  drawWayOut(pen, (area.path ?? []).map(centreOf), tile);
  for (const { run = [] } of area.figures) drawRun(pen, run.map(centreOf), tile);

  /** A figure outside the window is drawn smaller at its edge, with an arrow towards its real position. */
  const drawAt = (cell: number, draw: (centre: Point, size: number) => void): void => {
    const [x, y] = centreOf(cell);
    const margin = isShown(cell) ? size / 2 : size;
    const centre: Point = [clamp(x, margin, frame.width), clamp(y, margin, frame.height)];
    draw(centre, isShown(cell) ? size : size * 0.75);
    if (!isShown(cell)) drawPointer(pen, centre, Math.atan2(y - centre[1], x - centre[0]), size * 0.95);
  };
  // The monster is wider than a tile, and must hide nothing beside it.
  if (monster) drawAt(monster.at, (centre, shown) => drawMonster(pen, monster.isAwake, centre, shown));
  const stoodOn = new Set([monster?.at, ...area.figures.map(({ at }) => at)]);
  if (!hasManyItems) {
    for (const cell of coins) if (!stoodOn.has(cell)) drawCoin(pen, ...centreOf(cell), tile);
    for (const cell of exits) drawExit(pen, ...centreOf(cell), Math.max(12, tile));
  }

  const rank = (figure: Figure): number => Number(figure.isPerson) + 2 * Number(figure.isWinner ?? false);
  for (const figure of area.figures.toSorted((a, b) => rank(a) - rank(b))) {
    drawAt(figure.at, (centre, shown) => drawFigure(pen, figure, centre, shown));
  }
  for (const [x, y] of coins.filter((cell) => stoodOn.has(cell)).map(centreOf)) {
    drawCoin(pen, x + size * 0.38, y + size * 0.38, size * 0.66);
  }
}

export function drawBanner(pen: Pen, text: string, x: number, y: number, size: number): void {
  drawLabel(pen, text, x, y, { size, color: '#ffd83d', outline: DARKNESS, maxWidth: pen.canvas.width - 48 });
}
