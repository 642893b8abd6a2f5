// Draws a lit piece of dungeon with whoever stands in it. It is handed only what may be shown.
import { drawLabel } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { COIN, EXIT, type Grid, isOpen, placesOf, pointOf, shifted, tileAt, UNSEEN, WALL } from '../rules/grid.ts';
import { drawFigure, drawMonster, drawPointer, drawRun, drawWayOut, type Figure, type Point } from './figures.ts';
import {
  BRIGHTEST,
  DARKNESS,
  drawCoin,
  drawExit,
  type Inlay,
  laySlabs,
  type Slab,
  type Stone,
  VARIANTS,
} from './stonework.ts';
import { isWithin, type Window } from './window.ts';

export interface LitArea {
  grid: Grid;
  window: Window;
  figures: Figure[];
  monster?: { at: number; isAwake: boolean };
  /** The places that a winner walked through. */
  path?: number[];
}

export interface Frame {
  width: number;
  height: number;
}

const MAX_TILE_PIXELS = 56;
const MIN_TOKEN_PIXELS = 27;
const TORCH_RARITY = 7;
/** Coins and exits. Thousands of them would hold up every other game for a tenth of a second. */
const MOST_DRAWN_SINGLY = 200;

export function tilePixels(frame: Frame, columns: number, rows: number): number {
  return Math.min(MAX_TILE_PIXELS, Math.floor(frame.width / columns), Math.floor(frame.height / rows));
}

/** Looks random, and is the same in every frame. */
function grain(place: number): number {
  return Math.imul(place + 1, 0x9e3779b1) >>> 20;
}

function stoneAt(grid: Grid, place: number): Stone {
  const tile = tileAt(grid, place);
  if (tile === UNSEEN) return 'unseen';
  if (tile !== WALL) return tileAt(grid, shifted(grid, place, 0, -1)) === WALL ? 'shadedFloor' : 'floor';
  if (!isOpen(grid, shifted(grid, place, 0, 1))) return 'rock';
  return grain(place) % TORCH_RARITY === 0 ? 'torchWall' : 'wall';
}

function slabsOf({ grid, window, figures }: LitArea, inlays: Record<string, Inlay>): Slab[] {
  const places = Array.from(
    { length: window.columns * window.rows },
    (_, index) =>
      (window.top + Math.floor(index / window.columns)) * grid.width + window.left + (index % window.columns),
  );
  const stones = places.map((place) => stoneAt(grid, place));
  const light = new Uint8Array(grid.tiles.length);
  const shine = (from: number, strength: number): void => {
    for (let south = -2; south <= 2; south++) {
      for (let east = -2; east <= 2; east++) {
        const place = shifted(grid, from, east, south);
        const glow = Math.round(strength + 0.6 - Math.hypot(east, south) * 1.1);
        if (place >= 0) light[place] = Math.max(light[place] ?? 0, Math.min(strength, glow));
      }
    }
  };
  for (const [index, place] of places.entries()) if (stones[index] === 'torchWall') shine(place + grid.width, 1);
  for (const figure of figures) shine(figure.at, BRIGHTEST);
  return places.map((place, index) => ({
    stone: stones[index] ?? 'unseen',
    // Odd and even variants make a chequer, on which steps can be counted even on a phone.
    variant: ((grain(place) >> 3) * 2 + (((place % grid.width) + Math.floor(place / grid.width)) % 2)) % VARIANTS,
    light: light[place] ?? 0,
    inlay: inlays[tileAt(grid, place)],
  }));
}

function clamp(value: number, margin: number, limit: number): number {
  return Math.max(margin, Math.min(limit - margin, value));
}

export function drawLitArea(pen: Pen, frame: Frame, area: LitArea): void {
  const { grid, window, monster } = area;
  const tile = tilePixels(frame, window.columns, window.rows);
  const left = Math.floor((frame.width - window.columns * tile) / 2);
  const top = Math.floor((frame.height - window.rows * tile) / 2);
  const centreOf = (place: number): Point => {
    const [x, y] = pointOf(grid, place);
    return [left + (x - window.left + 0.5) * tile, top + (y - window.top + 0.5) * tile];
  };
  const isShown = (place: number): boolean => isWithin(window, pointOf(grid, place));

  const [coins = [], exits = []] = [COIN, EXIT].map((kind) => placesOf(grid, kind).filter(isShown));
  const isStrewn = coins.length + exits.length > MOST_DRAWN_SINGLY;

  laySlabs(pen, slabsOf(area, isStrewn ? { [COIN]: 'coin', [EXIT]: 'exit' } : {}), window.columns, tile, left, top);
  drawWayOut(pen, (area.path ?? []).map(centreOf), tile);
  for (const { run = [] } of area.figures) drawRun(pen, run.map(centreOf), tile);

  const size = Math.max(MIN_TOKEN_PIXELS, Math.min(tile * 1.3, tile + 8));
  /** Whoever is beyond the window waits at its edge, smaller, with an arrow towards them. */
  const stand = (place: number, draw: (centre: Point, size: number) => void): void => {
    const [x, y] = centreOf(place);
    const margin = isShown(place) ? size / 2 : size;
    const centre: Point = [clamp(x, margin, frame.width), clamp(y, margin, frame.height)];
    draw(centre, isShown(place) ? size : size * 0.75);
    if (!isShown(place)) drawPointer(pen, centre, Math.atan2(y - centre[1], x - centre[0]), size * 0.95);
  };
  // The monster is wider than a tile, and must hide nothing beside it.
  if (monster) stand(monster.at, (centre, shown) => drawMonster(pen, monster.isAwake, centre, shown));
  const stoodOn = new Set([monster?.at, ...area.figures.map(({ at }) => at)]);
  if (!isStrewn) {
    for (const place of coins) if (!stoodOn.has(place)) drawCoin(pen, ...centreOf(place), tile);
    for (const place of exits) drawExit(pen, ...centreOf(place), Math.max(12, tile));
  }

  const rank = (figure: Figure): number => Number(figure.isPerson) + 2 * Number(figure.isWinner ?? false);
  for (const figure of area.figures.toSorted((a, b) => rank(a) - rank(b))) {
    stand(figure.at, (centre, shown) => drawFigure(pen, figure, centre, shown));
  }
  for (const [x, y] of coins.filter((place) => stoodOn.has(place)).map(centreOf)) {
    drawCoin(pen, x + size * 0.38, y + size * 0.38, size * 0.66);
  }
}

export function drawBanner(pen: Pen, text: string, x: number, y: number, size: number): void {
  drawLabel(pen, text, x, y, { size, color: '#ffd83d', outline: DARKNESS, maxWidth: pen.canvas.width - 48 });
}
