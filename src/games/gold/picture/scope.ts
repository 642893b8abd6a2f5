// The detector's screen: the warmest guess in the middle, a ring at the gold's distance from it, and the offers.
//
// It is the building turned about the line through the two warmest guesses until every room lies flat. That keeps a
// room's distance from both, so the nearer an offer is drawn to both rings, the better it fits both readings.
import { distance, drawDisc, drawLabel, drawLine, drawPath, type Point, polar } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { distanceAt, distanceBetween, type Room, SIZES, squaredDistance } from '../rules/building.ts';
import type { Reading } from '../rules/hunt.ts';
import type { Search } from '../rules/known.ts';
import { WARM_SHARE } from '../rules/offers.ts';
import { INK } from './building.ts';
import { drawOffer, OFFER_RADIUS } from './guesses.ts';

export const CENTRE: Point = [210, 210];
const SCOPE_RADIUS = 202;
export const RING_RADIUS = 110;
/** An offer that is nearer or further cannot be the warm one, so drawing it at this limit hides nothing. */
const NEAREST = RING_RADIUS * (1 - WARM_SHARE) - 2;
const FURTHEST = RING_RADIUS * (1 + WARM_SHARE) + 4;
const GOLD = '#ffd24a';
const SECOND = '#6fc3ff';
const LABEL_RADIUS = 22;
/** With one guess there is no line to turn about, so the offers lie as their buttons do. */
const BUTTON_ANGLES = [-3, -1, 3, 1].map((eighths) => (eighths * Math.PI) / 4);
const TURNS = Array.from({ length: 60 }, (_, step) => (step % 2 === 0 ? 1 : -1) * Math.ceil(step / 2) * 0.105);

export function drawScopeGlass(pen: Pen): void {
  drawDisc(pen, ...CENTRE, SCOPE_RADIUS, { fill: '#0d2a2b', stroke: '#4a5488', lineWidth: 6 });
}

/** The angle at `from` between the way to `room` and the way straight away from `behind`. */
function angleAt(from: Room, room: Room, behind: Room): number {
  const sides = squaredDistance(room, behind) - squaredDistance(room, from) - squaredDistance(from, behind);
  const cosine = sides / (2 * distanceBetween(room, from) * distanceBetween(from, behind));
  return Math.acos(Math.max(-1, Math.min(1, cosine)));
}

function pixelsPerRoom({ difficulty }: Search, warmest: Reading): number {
  return RING_RADIUS / distanceAt(warmest.signal, SIZES[difficulty]);
}

/** Where each offer is drawn. One that would cover another is moved round the middle, which keeps its distance. */
export function offerPoints(hunt: Search, warmest: Reading): Point[] {
  const points: Point[] = [];
  const isFree = (point: Point): boolean => points.every((other) => distance(point, other) > 2 * OFFER_RADIUS);
  for (const [index, room] of hunt.offers.entries()) {
    const exact = distanceBetween(room, warmest.room) * pixelsPerRoom(hunt, warmest);
    const reach = Math.max(NEAREST, Math.min(FURTHEST, exact));
    const second = hunt.secondWarmest?.room;
    const angle = second ? angleAt(warmest.room, room, second) * (index < 2 ? -1 : 1) : (BUTTON_ANGLES[index] ?? 0);
    const places = TURNS.flatMap((turn) => [polar(CENTRE, angle + turn, reach), polar(CENTRE, -angle - turn, reach)]);
    points.push(places.find(isFree) ?? polar(CENTRE, angle, reach));
  }
  return points;
}

/** Labels a ring at the point of it that is furthest from everything else, and gives that point. */
function labelRing(pen: Pen, text: string, color: string, candidates: Point[], taken: Point[]): Point {
  const roomAt = (point: Point): number => Math.min(...taken.map((other) => distance(point, other)));
  const inView = candidates.filter((point) => distance(point, CENTRE) < FURTHEST);
  const [point = CENTRE] = inView.sort((a, b) => roomAt(b) - roomAt(a));
  drawLabel(pen, text, ...point, { size: LABEL_RADIUS + 8, color, outline: INK });
  return point;
}

/** Points of a circle, 12 pixels apart, round its rightmost one. They reach further than the screen does. */
function pointsOn(centre: Point, radius: number): Point[] {
  return Array.from({ length: 61 }, (_, step) => polar(centre, ((step - 30) * 12) / radius, radius));
}

function drawStar(pen: Pen): void {
  const corners = Array.from({ length: 11 }, (_, corner) =>
    polar(CENTRE, (corner / 5 - 0.5) * Math.PI, corner % 2 === 0 ? 25 : 11),
  );
  drawPath(pen, corners, { fill: GOLD, stroke: INK });
}

export function drawScope(pen: Pen, hunt: Search, warmest: Reading): void {
  const { secondWarmest, difficulty } = hunt;
  const points = offerPoints(hunt, warmest);
  const scale = pixelsPerRoom(hunt, warmest);
  for (const point of points) drawLine(pen, CENTRE, point, { stroke: '#5c8584', lineWidth: 2 });
  const second = secondWarmest && {
    text: `#${secondWarmest.number}`,
    centre: polar(CENTRE, Math.PI, distanceBetween(warmest.room, secondWarmest.room) * scale),
    radius: distanceAt(secondWarmest.signal, SIZES[difficulty]) * scale,
  };
  if (second) {
    pen.save();
    drawDisc(pen, ...CENTRE, SCOPE_RADIUS - 3, {});
    pen.clip();
    pen.setLineDash([12, 9]);
    drawDisc(pen, ...second.centre, second.radius, { stroke: SECOND, lineWidth: 4 });
    pen.restore();
  }
  drawDisc(pen, ...CENTRE, RING_RADIUS, { stroke: GOLD, lineWidth: 8 });
  const taken = [CENTRE, ...points];
  if (second) taken.push(labelRing(pen, second.text, SECOND, pointsOn(second.centre, second.radius), taken));
  labelRing(pen, String(warmest.away), GOLD, pointsOn(CENTRE, RING_RADIUS + LABEL_RADIUS + 6), taken);
  drawStar(pen);
  for (const [index, point] of points.entries()) drawOffer(pen, index, point);
}
