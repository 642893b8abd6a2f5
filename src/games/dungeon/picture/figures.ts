// Draws raiders and the monster. They differ in shape, not only in colour: people are discs, bots and programs are
// squares, and only the monster has spikes.
import { drawDisc, drawEmoji, drawPath, drawRoundRect, type Point, polar } from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Direction } from '../rules/grid.ts';
import { DARKNESS } from './tiles.ts';

export const MONSTER_EMOJI = '👹';
export const SAFE_EMOJI = '🛡️';
const ALARM = '#ff3b30';
const TRAIL = '#8fe6ff';
const SPIKES = 9;
const HEADINGS: Record<Direction, number> = { E: 0, S: Math.PI / 2, W: Math.PI, N: -Math.PI / 2 };

export interface Figure {
  at: number;
  emoji: string;
  isPerson: boolean;
  isWinner?: boolean;
  /** The one whom a private picture is for. */
  isViewer?: boolean;
  isHunted?: boolean;
  isSafe?: boolean;
  /** The cells of their latest run, ending at `at`. */
  run?: number[];
  /** Queued runs. */
  queued?: readonly Direction[];
}

/** An arrowhead just outside a figure of this size. */
export function drawPointer(pen: Pen, centre: Point, heading: number, size: number): void {
  const corners = [-0.62, 0, 0.62].map((turn) => polar(centre, heading + turn, size * (turn ? 0.62 : 1.08)));
  drawPath(pen, [...corners, ...corners.slice(0, 1)], { fill: '#ffffff', stroke: DARKNESS });
}

/** Marks the hunted raider with four corners, which leave the neighbouring tiles visible. */
function drawTargetMarks(pen: Pen, centre: Point, size: number): void {
  for (const style of [
    { stroke: '#ffffff', lineWidth: size / 4.5 },
    { stroke: ALARM, lineWidth: size / 9 },
  ]) {
    for (const heading of Object.values(HEADINGS)) {
      const corner = polar(centre, heading + Math.PI / 4, size * 0.92);
      const arm = (turn: number): Point => polar(corner, heading + turn, size * 0.4);
      drawPath(pen, [arm(Math.PI), corner, arm(-Math.PI / 2)], style);
    }
  }
}

/** Drawn by hand, because the shield emoji is too dim against the floor. */
function drawShield(pen: Pen, [x, y]: Point, reach: number): void {
  const half: Point[] = [
    [0, -1.1],
    [0.9, -0.8],
    [0.8, 0.4],
    [0, 1.2],
  ];
  const side = (east: number): Point[] => half.map(([dx, dy]) => [x + east * dx * reach, y + dy * reach]);
  drawPath(pen, [...side(1), ...side(-1).reverse()], { fill: '#ffffff', stroke: DARKNESS });
  drawPath(pen, side(1), { fill: TRAIL });
}

/** Each queued run is an arrowhead, one step on from the one before. */
function drawQueued(pen: Pen, centre: Point, queued: readonly Direction[], size: number): void {
  let from = centre;
  for (const direction of queued) {
    drawPointer(pen, from, HEADINGS[direction], size);
    from = polar(from, HEADINGS[direction], size * 0.75);
  }
}

export function drawFigure(pen: Pen, figure: Figure, [x, y]: Point, size: number): void {
  if (figure.isHunted && !figure.isSafe) drawTargetMarks(pen, [x, y], size);
  drawQueued(pen, [x, y], figure.queued ?? [], size);
  if (figure.isViewer) drawDisc(pen, x, y, size * 0.58, { fill: TRAIL, stroke: DARKNESS });
  if (figure.isPerson) drawDisc(pen, x, y, size / 2, { fill: '#fffaf0', stroke: DARKNESS });
  else {
    drawRoundRect(pen, { x: x - size * 0.45, y: y - size * 0.45, width: size * 0.9, height: size * 0.9 }, size / 6, {
      fill: '#1d1830',
      stroke: '#cfc6ee',
      lineWidth: 1.5,
    });
  }
  drawEmoji(pen, figure.emoji, x, y, size * 0.76);
  if (figure.isSafe) drawShield(pen, [x + size * 0.5, y - size * 0.5], size * 0.33);
  if (figure.isWinner) drawEmoji(pen, '👑', x, y - size * 0.66, size * 0.7);
}

function drawSnore(pen: Pen, [x, y]: Point, reach: number): void {
  const zigzag = [-reach, reach].flatMap((south) => [-reach, reach].map((east): Point => [x + east, y + south]));
  drawPath(pen, zigzag, { stroke: DARKNESS, lineWidth: reach * 1.1 });
  drawPath(pen, zigzag, { stroke: '#ffffff', lineWidth: reach * 0.55 });
}

export function drawMonster(pen: Pen, isAwake: boolean, centre: Point, size: number): void {
  const outline = Array.from({ length: 2 * SPIKES + 1 }, (_, corner) =>
    polar(centre, Math.PI * (corner / SPIKES - 0.5), size * (corner % 2 ? 0.58 : isAwake ? 0.92 : 0.8)),
  );
  // Bright when awake and dark when asleep, so that the two differ without colour too.
  const colours = isAwake ? { fill: '#ffffff', stroke: ALARM } : { fill: '#2b2540', stroke: '#ffffff' };
  pen.lineJoin = 'round';
  drawPath(pen, outline, { stroke: DARKNESS, lineWidth: size / 4.5 });
  drawPath(pen, outline, { ...colours, lineWidth: size / 11 });
  drawEmoji(pen, MONSTER_EMOJI, ...centre, size * 0.98);
  if (isAwake) return;
  drawSnore(pen, polar(centre, -1.1, size * 0.85), size * 0.2);
  drawSnore(pen, polar(centre, -0.7, size * 1.35), size * 0.3);
}

/** A run's streak, which widens from its start towards the runner. */
export function drawRun(pen: Pen, points: readonly Point[], tile: number): void {
  const [start] = points;
  const end = points.at(-1);
  if (!start || !end || points.length < 2) return;
  const across = Math.atan2(end[1] - start[1], end[0] - start[0]) + Math.PI / 2;
  const [tail, head] = [tile * 0.07, tile * 0.24];
  const streak = [polar(start, across, tail), polar(end, across, head), polar(end, across, -head)];
  drawPath(pen, [...streak, polar(start, across, -tail)], { fill: TRAIL, stroke: DARKNESS, lineWidth: 1.5 });
  drawDisc(pen, ...start, tile * 0.2, { fill: TRAIL, stroke: DARKNESS, lineWidth: 1.5 });
}

export function drawWayOut(pen: Pen, points: readonly Point[], tile: number): void {
  const [start] = points;
  if (!start) return;
  const lineWidth = Math.max(2, tile / 7);
  pen.lineJoin = 'round';
  drawPath(pen, points, { stroke: DARKNESS, lineWidth: lineWidth + 3 });
  drawPath(pen, points, { stroke: '#fff3c4', lineWidth });
  drawDisc(pen, ...start, lineWidth * 1.7, { fill: '#fff3c4', stroke: DARKNESS });
}
