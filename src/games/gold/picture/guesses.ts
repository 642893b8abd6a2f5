// The guesses, the box and the pot, inside the building.
import { distance, drawDisc, drawLabel, drawLine, drawPath, type Point, paint } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { type Room, SIZES, warmthOf } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';
import {
  type Box,
  boxOf,
  diagonalOf,
  drawBox,
  drawBoxGuides,
  drawLens,
  LENS_RADIUS,
  lensPosition,
  middleOfBox,
  RING_RADIUS,
} from './box.ts';
import { INK, middleOf, project, WARMTH_COLORS } from './building.ts';

const TAG_RADIUS = 18;
const TAG_REACHES = [36, 64, 100];
const TAG_TURNS = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, Math.PI];
/** As a share of the building's side. One room in a hundred would be a single pixel on a phone. */
const THINNEST_BOX = 0.06;
const SMALL_BOX_PX = 62;

export function drawPot(pen: Pen, x: number, y: number): void {
  drawDisc(pen, x, y, 34, { fill: '#ffe98a44' });
  drawDisc(pen, x, y, 27, { fill: '#fff3c0', stroke: INK });
  for (const [dx, dy] of [
    [-9, -9],
    [9, -9],
    [0, -14],
    [0, -7],
  ] as const) {
    drawDisc(pen, x + dx, y + dy, 7, { fill: '#f5b82e', stroke: '#8a5a00', lineWidth: 1.5 });
  }
  pen.beginPath();
  pen.ellipse(x, y + 5, 18, 14, 0, -0.6, Math.PI + 0.6);
  pen.roundRect(x - 19, y - 7, 38, 7, 3);
  paint(pen, { fill: INK });
}

/** A line down to the floor, which shows how far back a room is. */
export function drawDropLine(pen: Pen, room: Room, size: number, stroke: string): void {
  const [x, y, z] = middleOf(room, size);
  const foot = project([x, y, 0]);
  drawPath(pen, [foot, project([x, y, z])], { stroke, lineWidth: 2 });
  pen.beginPath();
  pen.ellipse(...foot, 6, 3, 0, 0, Math.PI * 2);
  paint(pen, { fill: stroke });
}

/** A part of the picture that a guess's number must keep off. */
export type Obstacle = { centre: Point; radius: number };

/** Finds a free spot for a guess's number, left of the detector. It prefers the direction away from `focus`. */
export function placeTag([x, y]: Point, focus: Point, taken: Obstacle[]): Point {
  const away = Math.atan2(y - focus[1], x - focus[0]);
  const places = TAG_REACHES.flatMap((reach) =>
    TAG_TURNS.map((turn): Point => [x + Math.cos(away + turn) * reach, y + Math.sin(away + turn) * reach]),
  );
  const isFree = (tag: Point): boolean =>
    tag[0] > 70 &&
    tag[0] < 396 &&
    tag[1] > 24 &&
    tag[1] < 346 &&
    taken.every(({ centre, radius }) => distance(centre, tag) > radius + TAG_RADIUS + 4);
  return places.find(isFree) ?? [x, y];
}

function drawTag(pen: Pen, { number, signal }: Reading, tag: Point, isLatest: boolean): void {
  const warmth = warmthOf(signal);
  if (isLatest) drawDisc(pen, ...tag, TAG_RADIUS + 4, { fill: '#ffffff' });
  drawDisc(pen, ...tag, TAG_RADIUS, { fill: WARMTH_COLORS[warmth], stroke: INK });
  drawLabel(pen, String(number), ...tag, { size: 23, color: warmth === 0 ? '#ffffff' : INK });
}

function drawDots(pen: Pen, misses: Reading[], size: number): void {
  for (const { room, signal } of misses) {
    drawDisc(pen, ...project(middleOf(room, size)), 7, { fill: WARMTH_COLORS[warmthOf(signal)], stroke: INK });
  }
}

/** Only the latest and the warmest guess are numbered, or late guesses would bury the box. */
function drawLiveSearch(pen: Pen, { readings, warmest, ranges }: KnownHunt, size: number, box: Box): void {
  const centre = project(middleOfBox(box));
  const isSmall = diagonalOf(box) < SMALL_BOX_PX;
  const taken: Obstacle[] = [{ centre, radius: RING_RADIUS }];
  if (isSmall) taken.push({ centre: lensPosition(centre), radius: LENS_RADIUS });
  else drawBox(pen, box, Math.min(0.6, 60 / diagonalOf(box)));

  const numbered = [...new Set([readings.at(-1), warmest])].filter((reading) => reading !== undefined);
  const tags = numbered.map((reading) => {
    const from = project(middleOf(reading.room, size));
    const tag = placeTag(from, centre, taken);
    taken.push({ centre: tag, radius: TAG_RADIUS + 4 });
    drawDropLine(pen, reading.room, size, '#c9d2faaa');
    drawLine(pen, from, tag, { stroke: '#ffffff', lineWidth: 2.5 });
    return { reading, tag };
  });
  drawDots(pen, readings, size);
  if (isSmall) {
    drawLens(pen, ranges, size, centre);
    drawBox(pen, box, 1);
  }
  for (const { reading, tag } of tags) drawTag(pen, reading, tag, reading === readings.at(-1));
}

export function drawSearch(pen: Pen, hunt: KnownHunt): void {
  const { readings, ranges, revealedGold, ending } = hunt;
  const size = SIZES[hunt.difficulty];
  const box = boxOf(ranges, size, THINNEST_BOX);
  if (ending !== 'won') drawBoxGuides(pen, box);
  if (revealedGold) {
    if (ending !== 'won') drawBox(pen, box, 0.2);
    drawDots(pen, readings, size);
    drawDropLine(pen, revealedGold, size, '#ffe98a');
    drawPot(pen, ...project(middleOf(revealedGold, size)));
  } else {
    drawLiveSearch(pen, hunt, size, box);
  }
}
