import { winChances } from './odds.ts';
import { type Race, type Racer, racers } from './state.ts';
import { squareAfter, TRACKS } from './track.ts';

/** Where a piece stands once the spin in its player's hand, if any, is played out. */
export function settledSquare(race: Race, seat: Racer): number {
  if (!race.hand || seat !== race.seats[race.seatOnTurn]) return seat.square;
  return squareAfter(TRACKS[race.board], seat.square, race.hand.spin);
}

/** The chance of winning for each seat still in the race. */
export function chancesAt(race: Race): Map<Racer, number> {
  const order = racers(race);
  // A spin already made is as good as moved, so the next unknown spin is the next player's.
  if (race.hand) order.push(...order.splice(0, 1));
  const squares = order.map((seat) => settledSquare(race, seat));
  const chances = winChances(TRACKS[race.board], squares);
  return new Map(order.map((seat, index) => [seat, chances[index] ?? 0]));
}
