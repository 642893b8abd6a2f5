import { BOARDS, squareAfter } from './board.ts';
import { winChances } from './odds.ts';
import { racers, type Seat, type Table } from './state.ts';

/** Where a piece stands once the spin in its player's hand, if any, is played out. */
export function settledSquare(table: Table, seat: Seat): number {
  if (!table.hand || seat !== table.seats[table.seatOnTurn]) return seat.square;
  return squareAfter(BOARDS[table.board], seat.square, table.hand.spin);
}

/** The chance of winning for each seat still in the race. */
export function chancesAt(table: Table): Map<Seat, number> {
  const order = racers(table);
  // A spin already made is as good as moved, so the next unknown spin is the next player's.
  if (table.hand) order.push(...order.splice(0, 1));
  const squares = order.map((seat) => settledSquare(table, seat));
  const chances = winChances(BOARDS[table.board], squares);
  return new Map(order.map((seat, index) => [seat, chances[index] ?? 0]));
}

/** Rounding never shows an open race as decided. */
export function showChance(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}
