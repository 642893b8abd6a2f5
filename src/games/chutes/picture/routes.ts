// The path that each ladder and chute takes across the picture.

import { distance, heading, type Point, polar } from '../../../pictures/kit.ts';
import { between } from '../../animation.ts';
import type { Jump } from '../rules/track.ts';
import { type Layout, MARGIN, spotOf, touchesNumber, WIDTH } from './layout.ts';

const STEP_PX = 4;
const SWINGS_PX = [12, -12, 16, -16, 20, -20];
const LADDER_SHIFTS_PX = [0, 5, -5, 10, -10];
export const CHUTE_WIDTH = 19;
export const LADDER_WIDTH = 24;

function wave(from: Point, to: Point, swingPx: number, bends: number): Point[] {
  const steps = Math.ceil(distance(from, to) / STEP_PX);
  const sideways = heading(from, to) + Math.PI / 2;
  return Array.from({ length: steps + 1 }, (_, step) =>
    polar(between(from, to, step / steps), sideways, swingPx * Math.sin((step / steps) * bends * Math.PI)),
  );
}

function chuteChoices(from: Point, to: Point): Point[][] {
  const length = distance(from, to);
  const bends = Math.max(2, Math.round(length / 90));
  return SWINGS_PX.map((swingPx) => wave(from, to, swingPx * Math.min(1, length / 150), bends));
}

function ladderChoices(layout: Layout, from: Point, to: Point): Point[][] {
  const shifted = ([x, y]: Point): Point[] => {
    const middle = x - layout.spotShift;
    return LADDER_SHIFTS_PX.map((shift) => [middle + shift, y]);
  };
  return shifted(from).flatMap((foot) => shifted(to).map((top) => wave(foot, top, 0, 0)));
}

/** The path that overlaps the squares' numbers and the board's edge the least. */
function clearest(layout: Layout, choices: Point[][], width: number): Point[] {
  const isInTheWay = (point: Point, radius: number): boolean =>
    Math.abs(point[0] - WIDTH / 2) > WIDTH / 2 - MARGIN - radius || touchesNumber(layout, point, radius);
  const costOf = (points: Point[]): number =>
    [0, width / 4, width / 2].flatMap((radius) => points.filter((point) => isInTheWay(point, radius))).length;
  return choices
    .map((points) => ({ points, cost: costOf(points) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).points;
}

export interface Route {
  points: Point[];
  /** Where the trail of a move along it leaves its dots, clear of every number. */
  trailDots: Point[];
}

const routes = new Map<string, Route>();

export function routeOf(layout: Layout, [from, to]: Jump): Route {
  const key = `${layout.track.id} ${from}`;
  const known = routes.get(key);
  if (known) return known;
  const ends = [spotOf(layout, from), spotOf(layout, to)] as const;
  const points =
    to > from
      ? clearest(layout, ladderChoices(layout, ...ends), LADDER_WIDTH)
      : clearest(layout, chuteChoices(...ends), CHUTE_WIDTH);
  const trailDots = points.filter((point, index) => index % 4 === 0 && !touchesNumber(layout, point, 5));
  routes.set(key, { points, trailDots });
  return { points, trailDots };
}
