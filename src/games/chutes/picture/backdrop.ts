// The empty board, drawn once.
import {
  distance,
  drawDisc,
  drawEmoji,
  drawLabel,
  drawPath,
  drawRoundRect,
  fillRect,
  heading,
  type Point,
  paint,
  polar,
} from '../../../pictures/kit.ts';
import type { Pen } from '../../../pictures/picture.ts';
import { between } from '../../animation.ts';
import { COLUMNS, type Jump, rowAndColumnOf, SPINS } from '../rules/track.ts';
import {
  allSquares,
  CELL_WIDTH,
  cornerOf,
  GOLD,
  INK,
  type Layout,
  MARGIN,
  numberBox,
  SPINNER_RADIUS,
  START_PAD,
  spinnerAngle,
  spotOf,
  WAITING_RADIUS,
  WAITING_SPOTS,
  WHITE,
  WIDTH,
  waitingSpot,
} from './layout.ts';
import { CHUTE_WIDTH, LADDER_WIDTH, routeOf } from './routes.ts';

const CREAM = '#fffaea';
const ROW_TINTS = ['#cdeccb', '#c4e8f2', '#dcd9f7', '#fbd9e2', '#ffe3b8'];
const WOOD = { fill: '#e5a34a', edge: '#5e3410' };
const CHUTE_PAINTS = [
  { wall: '#b81f3a', bed: '#ff7385' },
  { wall: '#1558b0', bed: '#5cb0ff' },
  { wall: '#6a2fb0', bed: '#b98cf7' },
  { wall: '#0a6b58', bed: '#3fcfa8' },
] as const;
type ChutePaint = (typeof CHUTE_PAINTS)[number];
const WEDGE_COLORS = ['#ff9aa6', '#ffe07a', '#8fd994', '#ffbf80', '#8cc8ff', '#d7bcff'];

function squareColor(layout: Layout, square: number): string {
  if (square === layout.track.lastSquare) return GOLD;
  return square % 2 === 0 ? CREAM : (ROW_TINTS[rowAndColumnOf(square).row % ROW_TINTS.length] ?? CREAM);
}

function drawArrowhead(pen: Pen, at: Point, angle: number, size: number, fill: string): void {
  const corners = [0, 2.3, -2.3].map((turn) => polar(at, angle + turn, size));
  drawPath(pen, corners, { fill });
}

function drawSquares(pen: Pen, layout: Layout): void {
  for (const square of allSquares(layout)) {
    fillRect(pen, squareColor(layout, square), ...cornerOf(layout, square), CELL_WIDTH, layout.cellHeight);
  }
  // A wall between rows, open where the track turns, shows which way it winds.
  for (let square = COLUMNS; square < layout.track.lastSquare; square += COLUMNS) {
    const [left, top] = cornerOf(layout, square);
    fillRect(pen, INK, left > MARGIN ? MARGIN : MARGIN + CELL_WIDTH, top - 1, CELL_WIDTH * (COLUMNS - 1), 2);
    drawArrowhead(pen, [left + CELL_WIDTH - 13, top + 1], -Math.PI / 2, 8, '#7d8aa5');
  }
}

function drawLadder(pen: Pen, layout: Layout, jump: Jump): void {
  const { points } = routeOf(layout, jump);
  const [foot, top] = [points[0], points.at(-1)];
  if (!foot || !top) return;
  const sideways = heading(foot, top) + Math.PI / 2;
  const across = (share: number, side: number): Point =>
    polar(between(foot, top, share), sideways, side * (LADDER_WIDTH / 2 - 3));
  const rungCount = Math.round(distance(foot, top) / 16);
  const rungs = Array.from({ length: rungCount }, (_, rung) =>
    [-1, 1].map((side) => across((rung + 0.5) / rungCount, side)),
  );
  const rails = [-1, 1].map((side) => [across(0, side), across(1, side)]);
  for (const bar of [...rungs, ...rails]) {
    drawPath(pen, bar, { stroke: WOOD.edge, lineWidth: 6.5 });
    drawPath(pen, bar, { stroke: WOOD.fill, lineWidth: 3.5 });
  }
}

/** A slide with a round mouth at the top and an arrow at the bottom, so its direction needs no colour. */
function drawChute(pen: Pen, layout: Layout, jump: Jump, { wall, bed }: ChutePaint): void {
  const { points } = routeOf(layout, jump);
  const [mouth, exit] = [spotOf(layout, jump[0]), spotOf(layout, jump[1])];
  const slide = points.slice(0, -2);
  drawPath(pen, slide, { stroke: wall, lineWidth: CHUTE_WIDTH });
  const exitAngle = heading(points.at(-4) ?? mouth, exit);
  drawArrowhead(pen, polar(exit, exitAngle, -2), exitAngle, 20, wall);
  drawArrowhead(pen, polar(exit, exitAngle, -2), exitAngle, 12, bed);
  drawPath(pen, slide, { stroke: bed, lineWidth: CHUTE_WIDTH - 8 });
  pen.setLineDash([14, 16]);
  drawPath(pen, slide, { stroke: '#ffffffaa', lineWidth: 2.5 });
  pen.setLineDash([]);
}

function drawMouth(pen: Pen, mouth: Point, { wall, bed }: ChutePaint): void {
  drawDisc(pen, ...mouth, 13, { fill: bed, stroke: wall, lineWidth: 4 });
  drawDisc(pen, ...mouth, 7, { fill: INK });
}

/** A square's number, on a patch of the square's colour. It is drawn last, so that no ladder or chute hides it. */
export function drawNumber(pen: Pen, layout: Layout, square: number): void {
  const box = numberBox(layout, square);
  drawRoundRect(pen, box, 5, { fill: squareColor(layout, square) });
  drawLabel(pen, String(square), box.x + box.width / 2, box.y + box.height / 2, {
    size: layout.numberSize,
    color: INK,
  });
}

function drawTray(pen: Pen, layout: Layout): void {
  const top = layout.trayTop + 12;
  drawRoundRect(pen, { x: MARGIN, y: top, ...START_PAD }, 14, { fill: '#3a4d73' });
  drawArrowhead(pen, [MARGIN + CELL_WIDTH / 2, top - 1], -Math.PI / 2, 15, GOLD);
  for (let seatIndex = 0; seatIndex < WAITING_SPOTS; seatIndex++) {
    drawDisc(pen, ...waitingSpot(layout, seatIndex), WAITING_RADIUS - 3, { fill: '#2f4062' });
  }
  for (const spin of SPINS) {
    const angle = spinnerAngle(spin);
    pen.beginPath();
    pen.moveTo(...layout.spinner);
    pen.arc(...layout.spinner, SPINNER_RADIUS, angle - Math.PI / 6, angle + Math.PI / 6);
    pen.closePath();
    paint(pen, { fill: WEDGE_COLORS[spin - 1], stroke: INK });
    drawLabel(pen, String(spin), ...polar(layout.spinner, angle, SPINNER_RADIUS - 14), { size: 22, color: INK });
  }
  drawDisc(pen, ...layout.spinner, SPINNER_RADIUS, { stroke: WHITE, lineWidth: 3 });
}

export function drawTrack(pen: Pen, layout: Layout): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  drawSquares(pen, layout);
  const chutes = layout.track.chutes.toReversed().map((jump, index) => ({
    jump,
    colors: CHUTE_PAINTS[index % CHUTE_PAINTS.length] ?? CHUTE_PAINTS[0],
  }));
  for (const { jump, colors } of chutes) drawChute(pen, layout, jump, colors);
  for (const ladder of layout.track.ladders) drawLadder(pen, layout, ladder);
  for (const { jump, colors } of chutes) drawMouth(pen, spotOf(layout, jump[0]), colors);
  drawEmoji(pen, '🏁', ...spotOf(layout, layout.track.lastSquare), layout.pieceRadius * 1.6);
  for (const square of allSquares(layout)) drawNumber(pen, layout, square);
}

export function drawBackdrop(pen: Pen, layout: Layout): void {
  fillRect(pen, INK, 0, 0, WIDTH, layout.height);
  drawTrack(pen, layout);
  drawTray(pen, layout);
}
