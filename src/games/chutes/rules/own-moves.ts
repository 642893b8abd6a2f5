import { squaresReached } from './history.ts';
import { spinsOf } from './party/spins.ts';
import type { ChutesTable } from './state.ts';

/** For a person's export. An ordinary table keeps only where each of their spins ended. */
export function movesOf(table: ChutesTable, playerId: string): object {
  const seat = table.seats.find(({ player }) => player.id === playerId);
  if (!seat) return {};
  const moves = table.isParty
    ? { spins: spinsOf(table, seat), choice: seat.choice }
    : { squaresReached: squaresReached(table, seat) };
  return { token: seat.token, square: seat.square, ...moves };
}
