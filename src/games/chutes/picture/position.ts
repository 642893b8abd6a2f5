// What stands on the board, for the picture and the text board alike.
import { isPlaced } from '../../table/order.ts';
import { type ChutesTable, lastMove, type Move, type Token } from '../rules/state.ts';
import { overshoots, TRACKS, type Track } from '../rules/track.ts';

export interface Piece {
  token: Token;
  square: number;
  isOnTurn: boolean;
  isLifted: boolean;
}

export interface Position {
  track: Track;
  pieces: Piece[];
  /** What the spinner shows, and for whom. */
  spin: { token: Token; value: number; isTooFar: boolean } | undefined;
  trail: Move | undefined;
  /** The piece on the last square, unless its player is away and so has not won. */
  winner: Token | undefined;
}

export function positionOf(table: ChutesTable): Position {
  const track = TRACKS[table.board];
  const { hand } = table;
  const mover = table.end || !table.hasBegun ? undefined : table.seats[table.seatOnTurn];
  const pieces = table.seats
    .filter((seat) => !seat.hasLeft)
    .map((seat) => ({
      token: seat.token,
      square: seat.square,
      isOnTurn: seat === mover,
      isLifted: seat === mover && hand?.isLifted === true,
    }));
  const winner = table.seats.find((seat) => seat.square === track.lastSquare && isPlaced(seat))?.token;
  if (hand && mover) {
    return { track, pieces, winner, spin: { token: mover.token, value: hand.spin, isTooFar: false }, trail: undefined };
  }
  const move = lastMove(table);
  const spin = move && { token: move.token, value: move.spin, isTooFar: overshoots(track, move.from, move.spin) };
  const hasTrail = !spin?.isTooFar && pieces.some((piece) => piece.token === move?.token);
  return { track, pieces, winner, spin, trail: hasTrail ? move : undefined };
}
