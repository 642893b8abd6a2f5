// What stands on the board, for the picture and the text board alike.
import { BOARDS, type Board, overshoots } from '../rules/board.ts';
import { isLobby, lastMove, type Move, type Table } from '../rules/state.ts';
import type { Token } from '../rules/tokens.ts';

export interface Piece {
  token: Token;
  square: number;
  isOnTurn: boolean;
  isLifted: boolean;
}

export interface Position {
  board: Board;
  pieces: Piece[];
  /** What the spinner shows, and for whom. */
  spin: { token: Token; value: number; isTooFar: boolean } | undefined;
  trail: Move | undefined;
  /** The piece on the last square. */
  winner: Token | undefined;
}

export function positionOf(table: Table): Position {
  const board = BOARDS[table.board];
  const { hand } = table;
  const mover = table.end || isLobby(table) ? undefined : table.seats[table.seatOnTurn];
  const pieces = table.seats
    .filter((seat) => !seat.hasLeft)
    .map((seat) => ({
      token: seat.token,
      square: seat.square,
      isOnTurn: seat === mover,
      isLifted: seat === mover && hand?.isLifted === true,
    }));
  const winner = pieces.find((piece) => piece.square === board.lastSquare)?.token;
  if (hand && mover) {
    return { board, pieces, winner, spin: { token: mover.token, value: hand.spin, isTooFar: false }, trail: undefined };
  }
  const move = lastMove(table);
  const spin = move && { token: move.token, value: move.spin, isTooFar: overshoots(board, move.from, move.spin) };
  const hasTrail = !spin?.isTooFar && pieces.some((piece) => piece.token === move?.token);
  return { board, pieces, winner, spin, trail: hasTrail ? move : undefined };
}

export function piecesBySquare(pieces: readonly Piece[]): Map<number, Piece[]> {
  const crowds = new Map<number, Piece[]>();
  for (const piece of pieces) crowds.set(piece.square, [...(crowds.get(piece.square) ?? []), piece]);
  return crowds;
}
