// The guesses, the box and the pot, inside the building.
import { distance, drawDisc, drawLabel, drawLine, drawPath, type Point, paint } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { type Room, SIZES, warmthOf } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import type { Search } from '../rules/known.ts';
import { OFFER_LETTERS } from '../rules/offers.ts';
import { boxOf, drawBox, drawBoxGuides } from './box.ts';
import { INK, middleOf, project, WARMTH_COLORS } from './building.ts';

const TAG_RADIUS = 18;
const TAG_REACHES = [36, 64, 100];
const TAG_TURNS = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, Math.PI];
/** As a share of the building's side. One room in a hundred would be a single pixel on a phone. */
const THINNEST_BOX = 0.06;
export const OFFER_RADIUS = 23;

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

export function drawOffer(pen: Pen, index: number, point: Point): void {
  drawDisc(pen, ...point, OFFER_RADIUS, { fill: '#5865f2', stroke: '#ffffff', lineWidth: 3 });
  drawLabel(pen, OFFER_LETTERS[index] ?? '', ...point, { size: 32, color: '#ffffff' });
}

function drawDots(pen: Pen, misses: Reading[], size: number): void {
  for (const { room, signal } of misses) {
    drawDisc(pen, ...project(middleOf(room, size)), 7, { fill: WARMTH_COLORS[warmthOf(signal)], stroke: INK });
  }
}

/** The rooms on offer before the first guess. A letter that would cover another stands beside its room. */
export function drawOpeningOffers(pen: Pen, { offers, difficulty }: Search): void {
  const taken: Obstacle[] = [];
  for (const room of offers) {
    const point = project(middleOf(room, SIZES[difficulty]));
    const isFree = taken.every(({ centre }) => distance(centre, point) > 2 * OFFER_RADIUS);
    const centre = isFree ? point : placeTag(point, project([0.5, 0.5, 0.5]), taken);
    drawDropLine(pen, room, SIZES[difficulty], '#c9d2faaa');
    drawLine(pen, point, centre, { stroke: '#ffffff', lineWidth: 2.5 });
    taken.push({ centre, radius: OFFER_RADIUS + 2 });
  }
  for (const [index, { centre }] of taken.entries()) drawOffer(pen, index, centre);
}

/** Every guess and the gold, with the box that it was still in if it was not found. */
export function drawFinish(pen: Pen, { readings, ranges, ending, difficulty }: Search, gold: Room): void {
  const size = SIZES[difficulty];
  if (ending !== 'won') {
    const box = boxOf(ranges, size, THINNEST_BOX);
    drawBoxGuides(pen, box);
    drawBox(pen, box, 0.2);
  }
  drawDots(pen, readings, size);
  drawDropLine(pen, gold, size, '#ffe98a');
  drawPot(pen, ...project(middleOf(gold, size)));
}
