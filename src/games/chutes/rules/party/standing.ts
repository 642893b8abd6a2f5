// A party's standings, and when it is over.
import { HEAT_SEATS } from '../../../crowd.ts';
import { orderBy } from '../../../table/order.ts';
import { isPresent, seated } from '../../../table/seats.ts';
import type { ChutesSeat, ChutesTable } from '../state.ts';
import { TRACKS } from '../track.ts';
import { spinsToGo } from './odds.ts';

/** How many more rounds the others get once a piece has finished, so that the last do not hold up the rest. */
export const CLOSING_ROUNDS = 3;

/** Too many for a card each on the shared board, so everyone plays from their own panel. */
export function isLargeParty({ seats }: ChutesTable): boolean {
  return seats.length > HEAT_SEATS;
}

export function hasFinished(table: ChutesTable, seat: ChutesSeat): boolean {
  return seat.square === TRACKS[table.board].lastSquare;
}

export function stillRacing(table: ChutesTable): ChutesSeat[] {
  return seated(table).filter((seat) => !hasFinished(table, seat));
}

/** The people whom this round waits for. */
export function stillToChoose(table: ChutesTable): ChutesSeat[] {
  return stillRacing(table).filter((seat) => isPresent(seat) && !seat.choice);
}

/** The party's final round, known once a piece has finished. A piece spins once a round, so spins count rounds. */
export function lastRound(table: ChutesTable): number | undefined {
  const rounds = table.seats.filter((seat) => hasFinished(table, seat)).map(({ spins }) => spins);
  return rounds.length > 0 ? Math.min(...rounds) + CLOSING_ROUNDS : undefined;
}

/** Once a piece has finished, the party ends early if only one piece, or only CPUs and away players, still race. */
export function isDecided(table: ChutesTable): boolean {
  if (lastRound(table) === undefined) return false;
  const racing = stillRacing(table);
  return racing.length < 2 || (!racing.some(isPresent) && table.seats.some(isPresent));
}

/** Rounded to a tenth, as the standings show it, so that players who look tied are tied. */
export function roughSpinsToGo(table: ChutesTable, seat: ChutesSeat): number {
  return Math.round(spinsToGo(TRACKS[table.board], seat.square) * 10) / 10;
}

/** By the round of finishing, then by the mean spins still needed, since a higher square can be a worse one. */
export function partyOrder(table: ChutesTable): ChutesSeat[][] {
  return orderBy(table, (seat) => [roughSpinsToGo(table, seat), hasFinished(table, seat) ? seat.spins : 0]);
}
