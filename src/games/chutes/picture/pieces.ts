import { drawDisc, drawEmoji } from '../../../pictures/kit.ts';
import type { Part } from '../../../pictures/parts.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Token } from '../rules/state.ts';
import { START, squaresFrom } from '../rules/track.ts';
import {
  boxAround,
  CELL_WIDTH,
  cornerOf,
  GOLD,
  INK,
  type Layout,
  type Point,
  spotOf,
  WAITING_RADIUS,
  WHITE,
  waitingSpot,
} from './layout.ts';
import { type Piece, piecesBySquare } from './position.ts';
import { TOKENS } from './tokens.ts';

const LIFTED_OPACITY = 0.4;
/** Room beyond its radius for a piece's shadow or ring. */
const RIM_PX = 7;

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
