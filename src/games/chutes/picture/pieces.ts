// Draws the pieces, and the trail of a move: a ring where the piece stood, a dot on each square that it passed, and
// dots along its ladder or chute.
import { drawDisc, drawEmoji, drawLabel, type Point, paint } from '../../../pictures/kit.ts';
import { drawParts, type Part } from '../../../pictures/parts.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Move, Token } from '../rules/state.ts';
import { START, squaresFrom, type TrackId } from '../rules/track.ts';
import {
  boxAround,
  CELL_WIDTH,
  cornerOf,
  GOLD,
  INK,
  type Layout,
  spotOf,
  WAITING_RADIUS,
  WHITE,
  waitingSpot,
} from './layout.ts';
import type { Piece } from './position.ts';
import { routeOf } from './routes.ts';
import { TOKENS } from './tokens.ts';

const LIFTED_OPACITY = 0.4;
/** Room beyond its radius for a piece's shadow or ring. */
const RIM_PX = 7;

export function piecesBySquare(pieces: readonly Piece[]): Map<number, Piece[]> {
  const stacks = new Map<number, Piece[]>();
  for (const piece of pieces) stacks.set(piece.square, [...(stacks.get(piece.square) ?? []), piece]);
  return stacks;
}

function drawPiece(pen: Pen, piece: Piece, at: Point, radius: number): void {
  const { emoji, color } = TOKENS[piece.token];
  if (piece.isLifted) {
    pen.setLineDash([6, 5]);
    drawDisc(pen, ...at, radius, { stroke: piece.square === START ? WHITE : INK, lineWidth: 3 });
    pen.setLineDash([]);
    pen.globalAlpha = LIFTED_OPACITY;
  } else if (piece.isOnTurn) drawDisc(pen, ...at, radius * 1.16, { fill: GOLD, stroke: INK, lineWidth: 3 });
  else drawDisc(pen, at[0], at[1] + 1.5, radius + 2, { fill: INK });
  drawDisc(pen, ...at, radius - 1.5, { fill: WHITE, stroke: piece.isLifted ? undefined : color, lineWidth: 3 });
  drawEmoji(pen, emoji, ...at, radius * 1.45);
  pen.globalAlpha = 1;
}

function piecePart(piece: Piece, at: Point, radius: number): Part {
  return { box: boxAround([at], radius + RIM_PX), draw: (pen) => drawPiece(pen, piece, at, radius) };
}

/** A piece drawn anywhere in the picture, rather than on a square. */
export function tokenPart(token: Token, at: Point, radius: number): Part {
  return piecePart({ token, square: START, isOnTurn: false, isLifted: false }, at, radius);
}

export function drawToken(pen: Pen, token: Token, at: Point, radius: number): void {
  tokenPart(token, at, radius).draw(pen);
}

/** Two pieces stand side by side, and more in two rows, each showing its face. */
function fanOut(layout: Layout, square: number, count: number): { spots: Point[]; radius: number } {
  const indexes = squaresFrom(0, count);
  if (square === START) {
    const spots = indexes.map((nth) => waitingSpot(layout, nth));
    return { spots, radius: WAITING_RADIUS };
  }
  const spot = spotOf(layout, square);
  if (count === 1) return { spots: [spot], radius: layout.pieceRadius };
  const columns = count <= 4 ? 2 : 3;
  const room = layout.cellHeight - layout.numberSize;
  const radius = count === 2 ? 18 : Math.min(16, room * 0.35);
  const gap = columns === 2 ? radius * 1.8 : radius * 1.5;
  const [left, top] = cornerOf(layout, square);
  const rowYs = count === 2 ? [] : [top + layout.numberSize + radius + 1, top + layout.cellHeight - radius + 5];
  const spots = indexes.map((nth): Point => {
    const row = Math.floor(nth / columns);
    const inRow = Math.min(columns, count - row * columns);
    return [left + CELL_WIDTH / 2 + ((nth % columns) - (inRow - 1) / 2) * gap, rowYs[row] ?? spot[1]];
  });
  return { spots, radius };
}

/** The piece on turn comes last, to lie on top. */
export function pieceParts(layout: Layout, pieces: readonly Piece[]): Part[] {
  const placed = [...piecesBySquare(pieces)].flatMap(([square, stack]) => {
    const { spots, radius } = fanOut(layout, square, stack.length);
    return stack.map((piece, index) => ({ piece, radius, at: spots[index] ?? spotOf(layout, square) }));
  });
  placed.sort((a, b) => Number(a.piece.isOnTurn) - Number(b.piece.isOnTurn));
  return placed.map(({ piece, at, radius }) => piecePart(piece, at, radius));
}

const MOST_IN_A_STACK: Record<TrackId, number> = { quick: 6, classic: 4 };

/** For a party. More than `most` pieces on one square are drawn as a count, and those yet to move are left out. */
export function drawStacks(
  pen: Pen,
  layout: Layout,
  pieces: readonly Piece[],
  most = MOST_IN_A_STACK[layout.track.id],
): void {
  for (const [square, stack] of piecesBySquare(pieces)) {
    if (square === START) continue;
    if (stack.length <= most) drawParts(pen, pieceParts(layout, stack));
    else {
      const at = spotOf(layout, square);
      drawDisc(pen, ...at, layout.pieceRadius + 2, { fill: INK, stroke: WHITE });
      drawLabel(pen, `×${stack.length}`, ...at, { size: layout.pieceRadius, color: WHITE });
    }
  }
}

/** How far the arcs between squares, and the dots along a ladder or chute, extend from their centres. */
const REACH_PX = { hop: 18, dot: 7 };

/** Arcs over to the next square, or round to the right where the track turns upwards. */
function drawArcs(pen: Pen, layout: Layout, spots: readonly Point[], color: string): void {
  pen.beginPath();
  for (const [index, [x, y]] of spots.entries()) {
    const before = spots[index - 1];
    if (!before) pen.moveTo(x, y);
    else if (before[1] === y) pen.quadraticCurveTo((before[0] + x) / 2, y - layout.pieceRadius * 1.2, x, y);
    else pen.quadraticCurveTo(x + 30, (before[1] + y) / 2, x, y);
  }
  paint(pen, { stroke: color, lineWidth: 4 });
}

function hopsPart(layout: Layout, { token, from, spin }: Move): Part {
  const { color } = TOKENS[token];
  const hopped = squaresFrom(from + 1, spin).map((square) => spotOf(layout, square));
  const spots = from === START ? hopped : [spotOf(layout, from), ...hopped];
  return {
    box: boxAround(spots, REACH_PX.hop),
    draw(pen) {
      drawArcs(pen, layout, spots, color);
      if (from !== START) drawDisc(pen, ...spotOf(layout, from), 10, { fill: WHITE, stroke: color, lineWidth: 4 });
      for (const spot of hopped) drawDisc(pen, ...spot, 8, { fill: color, stroke: WHITE, lineWidth: 2.5 });
    },
  };
}

function trailDotsPart(trailDots: readonly Point[]): Part {
  return {
    box: boxAround(trailDots, REACH_PX.dot),
    draw(pen) {
      for (const point of trailDots) drawDisc(pen, ...point, 5, { fill: WHITE, stroke: INK });
    },
  };
}

export function trailParts(layout: Layout, move: Move): Part[] {
  const landed = move.from + move.spin;
  const hops = hopsPart(layout, move);
  return move.to === landed ? [hops] : [trailDotsPart(routeOf(layout, [landed, move.to]).trailDots), hops];
}
