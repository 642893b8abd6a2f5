import { squaresReached } from './history.ts';
import { spinsOf } from './party/spins.ts';
import type { Race } from './state.ts';

/** For a person's export. An ordinary table keeps only where each of their spins ended. */
export function movesOf(race: Race, playerId: string): object {
  const seat = race.seats.find(({ player }) => player.id === playerId);
  if (!seat) return {};
  const moves = race.isParty
    ? { spins: spinsOf(race, seat), choice: seat.choice }
    : { squaresReached: squaresReached(race, seat) };
  return { token: seat.token, square: seat.square, ...moves };
}
