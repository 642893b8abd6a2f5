// Who is where at a party, and when it is over.
import { orderBy } from '../../../table/order.ts';
import { isPresent, seated } from '../../../table/seats.ts';
import type { Race, Racer } from '../state.ts';
import { TRACKS } from '../track.ts';
import { spinsToGo } from './best-play.ts';

/** How many more rounds the others get once a piece has finished, so that the last do not hold up the rest. */
export const CLOSING_ROUNDS = 5;

export function hasFinished(race: Race, seat: Racer): boolean {
  return seat.square === TRACKS[race.board].lastSquare;
}

export function stillRacing(race: Race): Racer[] {
  return seated(race).filter((seat) => !hasFinished(race, seat));
}

/** The people whom this round waits for. */
export function stillToChoose(race: Race): Racer[] {
  return stillRacing(race).filter((seat) => isPresent(seat) && !seat.choice);
}

/** Known once a piece has finished. Every piece spins once a round, so its spins are the round in which it did. */
export function lastRound(race: Race): number | undefined {
  const rounds = race.seats.filter((seat) => hasFinished(race, seat)).map(({ spins }) => spins);
  return rounds.length > 0 ? Math.min(...rounds) + CLOSING_ROUNDS : undefined;
}

/** After a first finish, nobody is kept waiting for CPUs, for the absent or for a piece that can only come last. */
export function hasNoRaceLeft(race: Race): boolean {
  if (lastRound(race) === undefined) return false;
  const racing = stillRacing(race);
  return racing.length < 2 || (!racing.some(isPresent) && race.seats.some(isPresent));
}

/** To a tenth, as the standings show it, so that those who look level are level. */
export function roughSpinsToGo(race: Race, seat: Racer): number {
  return Math.round(spinsToGo(TRACKS[race.board], seat.square) * 10) / 10;
}

/** By the round of finishing, then by the spins still needed: a higher square can be a worse one. */
export function partyOrder(race: Race): Racer[][] {
  return orderBy(race, (seat) => [roughSpinsToGo(race, seat), hasFinished(race, seat) ? seat.spins : 0]);
}
