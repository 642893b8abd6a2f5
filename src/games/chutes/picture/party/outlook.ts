// What a party's picture and text board say of each piece.
import { placeIn } from '../../../placing.ts';
import { isAway } from '../../../table/seats.ts';
import { hasFinished, partyOrder } from '../../rules/party/standing.ts';
import type { ChutesSeat, ChutesTable, Move, Token } from '../../rules/state.ts';
import { overshoots, SPINS, squareAfter, TRACKS, type Track } from '../../rules/track.ts';

export type Landing = 'plain' | 'ladder' | 'chute' | 'finish' | 'tooFar';

export function landingOf(track: Track, from: number, spin: number): Landing {
  if (overshoots(track, from, spin)) return 'tooFar';
  const to = squareAfter(track, from, spin);
  if (to === track.lastSquare) return 'finish';
  return to === from + spin ? 'plain' : to > from + spin ? 'ladder' : 'chute';
}

export interface SpinOutcome {
  landing: Landing;
  to: number;
}

/** Where each spin from 1 to 6 would leave a piece. */
export function spinOutcomesFrom(track: Track, square: number): SpinOutcome[] {
  return SPINS.map((spin) => ({ landing: landingOf(track, square, spin), to: squareAfter(track, square, spin) }));
}

export function moveOf(table: ChutesTable, seat: ChutesSeat): Move | undefined {
  return table.log.filter((event) => event.kind === 'move').find(({ token }) => token === seat.token);
}

export interface Card {
  token: Token;
  square: number;
  status: 'choosing' | 'chosen' | 'away' | 'left' | 'finished';
  /** Once they have finished. */
  place: number | undefined;
  move: Move | undefined;
  outcomes: SpinOutcome[];
}

function statusOf(table: ChutesTable, seat: ChutesSeat): Card['status'] {
  if (seat.hasLeft) return 'left';
  if (isAway(seat)) return 'away';
  if (hasFinished(table, seat)) return 'finished';
  return seat.choice ? 'chosen' : 'choosing';
}

export function cardsOf(table: ChutesTable, seats: readonly ChutesSeat[]): Card[] {
  const order = partyOrder(table);
  return seats.map((seat) => ({
    token: seat.token,
    square: seat.square,
    status: statusOf(table, seat),
    place: hasFinished(table, seat) ? placeIn(order, seat) : undefined,
    move: moveOf(table, seat),
    outcomes: spinOutcomesFrom(TRACKS[table.board], seat.square),
  }));
}
