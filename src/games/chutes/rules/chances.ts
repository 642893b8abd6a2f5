import { winChances } from './odds.ts';
import { type ChutesSeat, type ChutesTable, seatsInTurnOrder } from './state.ts';
import { squareAfter, TRACKS } from './track.ts';

/** The square that a piece will be on once its player's pending manual move, if any, is finished. */
export function squareAfterPendingMove(table: ChutesTable, seat: ChutesSeat): number {
  if (!table.hand || seat !== table.seats[table.seatOnTurn]) return seat.square;
  return squareAfter(TRACKS[table.board], seat.square, table.hand.spin);
}

/** The chance of winning for each seat still in the race. */
export function chancesAt(table: ChutesTable): Map<ChutesSeat, number> {
  const order = seatsInTurnOrder(table);
  // A spin that is already made counts as moved, so the next unknown spin is the next player's.
  if (table.hand) order.push(...order.splice(0, 1));
  const squares = order.map((seat) => squareAfterPendingMove(table, seat));
  const chances = winChances(TRACKS[table.board], squares);
  return new Map(order.map((seat, index) => [seat, chances[index] ?? 0]));
}
