// Draws floor and wall tiles. Each kind is painted once and cached, and a frame is built by copying rows of pixels.
import { LRUCache } from 'lru-cache';
import { createCanvas } from '../../../pictures/canvas.ts';
import { drawDisc, drawPath, drawRoundRect, fillRect } from '../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';

export const DARKNESS = '#0b0a10';
export const darkness: Picture['backdrop'] = {
  key: 'dungeon',
  draw: (pen) => fillRect(pen, DARKNESS, 0, 0, pen.canvas.width, pen.canvas.height),
};
const STONES = ['unseen', 'floor', 'shadedFloor', 'rock', 'wall', 'torchWall'] as const;
export type Stone = (typeof STONES)[number];
export const VARIANTS = 6;
/** Light levels run from 0, for a tile that nobody is near, to this. */
export const BRIGHTEST = 3;

const INLAYS = [undefined, 'coin', 'exit'] as const;
export type Inlay = (typeof INLAYS)[number];

export interface TileLook {
  stone: Stone;
  variant: number;
  light: number;
  /** Painted into the tile, where there are too many to draw one by one. */
  inlay?: Inlay;
}

type Colour = readonly [number, number, number];
type Shades = readonly [dim: Colour, lit: Colour];
const FLAGSTONE: Shades = [
  [120, 107, 96],
  [218, 168, 102],
];
const BRICK: Shades = [
  [62, 58, 80],
  [104, 70, 62],
];
const CAPSTONE: Shades = [
  [43, 42, 60],
  [58, 50, 62],
];

function shade([dim, lit]: Shades, light: number, strength: number): string {
  const mixed = dim.map((low, channel) => (low + (((lit[channel] ?? 0) - low) * light) / BRIGHTEST) * strength);
  return `rgb(${mixed.map(Math.round).join()})`;
}

function paintFloor(pen: Pen, size: number, { stone, variant, light }: TileLook): void {
  const tone = variant % 2 === 0 ? 0.95 : 1.04;
  const joint = shade(FLAGSTONE, light, 0.76);
  fillRect(pen, joint, 0, 0, size, size);
  fillRect(pen, shade(FLAGSTONE, light, tone), 0, 0, size - 1, size - 1);
  const fleck = Math.max(1, size / 12);
  if (variant === 1) fillRect(pen, joint, size * 0.6, size * 0.65, fleck * 2, fleck);
  if (variant === 2) fillRect(pen, joint, size * 0.2, size * 0.4, fleck, fleck);
  if (variant === 5)
    for (const at of [0, 1, 2]) fillRect(pen, joint, fleck * (at + 1), size - fleck * (3 - at), fleck, fleck);
  if (stone === 'shadedFloor') fillRect(pen, shade(FLAGSTONE, light, 0.68), 0, 0, size, size / 7);
}

function paintBrickRows(pen: Pen, size: number, top: number, count: number, shades: Shades, look: TileLook): void {
  fillRect(pen, shade(shades, look.light, 0.62), 0, top, size, size - top);
  const edgeAt = (course: number): number => Math.round(top + ((size - top) * course) / count);
  for (let course = 0; course < count; course++) {
    const joint = Math.round(size * (course % 2 === 0 ? 0.3 : 0.75));
    const [y, height] = [edgeAt(course), edgeAt(course + 1) - edgeAt(course) - 1];
    const tone = 0.94 + ((look.variant + course) % 3) * 0.07;
    fillRect(pen, shade(shades, look.light, 1), 0, y, joint, height);
    fillRect(pen, shade(shades, look.light, tone), joint + 1, y, size, height);
  }
}

/** The flame is blue, since a warm one is taken for a coin at a phone's size. */
function paintTorch(pen: Pen, size: number): void {
  fillRect(pen, '#2a1a10', size * 0.44, size * 0.55, size * 0.13, size * 0.35);
  const flame = (width: number, height: number): [number, number][] => [
    [size / 2, size * (0.5 - height)],
    [size * (0.5 + width), size * 0.48],
    [size / 2, size * 0.64],
    [size * (0.5 - width), size * 0.48],
  ];
  drawPath(pen, flame(0.15, 0.36), { fill: '#2f6fe0' });
  drawPath(pen, flame(0.07, 0.16), { fill: '#a8dcff' });
}

function paintTile(pen: Pen, size: number, look: TileLook): void {
  fillRect(pen, DARKNESS, 0, 0, size, size);
  if (look.stone === 'unseen') {
    // A faint dot on each tile shows how far the dark goes, and lets steps be counted across it.
    fillRect(pen, '#22202e', size / 2 - 1, size / 2 - 1, 2, 2);
    return;
  }
  if (look.stone === 'floor' || look.stone === 'shadedFloor') {
    paintFloor(pen, size, look);
    return;
  }
  paintBrickRows(pen, size, 0, 2, CAPSTONE, look);
  if (look.stone !== 'rock') paintBrickRows(pen, size, Math.round(size * 0.3), 3, BRICK, look);
  if (look.stone === 'torchWall') paintTorch(pen, size);
}

type PixelRows = Uint32Array[];
const tilesBySize = new LRUCache<number, PixelRows[]>({ max: 12 });
/** Reused between frames, since a new megabyte for each costs more than filling it, and brings on full garbage collections. */
const imagesBySize = new LRUCache<string, ReturnType<Pen['createImageData']>>({ max: 4 });

function pixelsOf(look: TileLook, size: number): PixelRows {
  const pen = createCanvas(size, size).getContext('2d');
  paintTile(pen, size, look);
  if (look.inlay === 'coin') drawCoin(pen, size / 2, size / 2, size);
  if (look.inlay === 'exit') drawExit(pen, size / 2, size * 0.6, size * 0.8);
  const pixels = new Uint32Array(pen.getImageData(0, 0, size, size).data.slice().buffer);
  return Array.from({ length: size }, (_, y) => pixels.subarray(y * size, (y + 1) * size));
}

/** Draws the tiles row by row, with the first one's top left corner at the given point. */
export function drawTiles(
  pen: Pen,
  looks: readonly TileLook[],
  columns: number,
  size: number,
  x: number,
  y: number,
): void {
  const painted = tilesBySize.get(size) ?? [];
  tilesBySize.set(size, painted);
  const [width, height] = [columns * size, (looks.length / columns) * size];
  const image = imagesBySize.get(`${width}x${height}`) ?? pen.createImageData(width, height);
  imagesBySize.set(`${width}x${height}`, image);
  const frame = new Uint32Array(image.data.buffer, image.data.byteOffset, image.data.length / 4);
  looks.forEach((look, index) => {
    const kind = STONES.indexOf(look.stone) * INLAYS.length + INLAYS.indexOf(look.inlay);
    const key = (kind * VARIANTS + look.variant) * (BRIGHTEST + 1) + look.light;
    painted[key] ??= pixelsOf(look, size);
    let at = Math.floor(index / columns) * size * width + (index % columns) * size;
    for (const row of painted[key]) {
      frame.set(row, at);
      at += width;
    }
  });
  pen.putImageData(image, x, y);
}

export function drawCoin(pen: Pen, x: number, y: number, size: number): void {
  drawDisc(pen, x, y, size * 0.33, { fill: '#ffd83d', stroke: '#3a2303', lineWidth: Math.max(1, size / 14) });
  fillRect(pen, '#b9790a', x - size * 0.05, y - size * 0.16, size * 0.11, size * 0.32);
}

/** An archway with steps up to daylight. */
export function drawExit(pen: Pen, x: number, y: number, size: number): void {
  const radius = size * 0.47;
  drawRoundRect(
    pen,
    { x: x - radius, y: y - size * 0.68, width: radius * 2, height: size * 1.14 },
    [radius, radius, 0, 0],
    { fill: '#e6fff0', stroke: '#0c2a1c', lineWidth: Math.max(1.5, size / 9) },
  );
  ['#8fe3b0', '#4cba80', '#268256'].forEach((colour, step) => {
    const half = radius * (0.5 + step * 0.2);
    fillRect(pen, colour, x - half, y + size * (step * 0.18 - 0.12), half * 2, size * 0.18);
  });
}
