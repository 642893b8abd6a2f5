// What a party's picture and text board say of each piece.
import { placeIn } from '../../../placing.ts';
import { isAway } from '../../../table/seats.ts';
import { hasFinished, partyOrder } from '../../rules/party/standing.ts';
import type { Move, Race, Racer, Token } from '../../rules/state.ts';
import { overshoots, SPINS, squareAfter, TRACKS, type Track } from '../../rules/track.ts';

export type Landing = 'plain' | 'ladder' | 'chute' | 'finish' | 'tooFar';

export function landingOf(track: Track, from: number, spin: number): Landing {
  if (overshoots(track, from, spin)) return 'tooFar';
  const to = squareAfter(track, from, spin);
  if (to === track.lastSquare) return 'finish';
  return to === from + spin ? 'plain' : to > from + spin ? 'ladder' : 'chute';
}

export interface Prospect {
  landing: Landing;
  to: number;
}

/** Where each spin from 1 to 6 would leave a piece. */
export function prospectsFrom(track: Track, square: number): Prospect[] {
  return SPINS.map((spin) => ({ landing: landingOf(track, square, spin), to: squareAfter(track, square, spin) }));
}

export function moveOf(race: Race, seat: Racer): Move | undefined {
  return race.log.filter((event) => event.kind === 'move').find(({ token }) => token === seat.token);
}

export interface Card {
  token: Token;
  square: number;
  status: 'choosing' | 'chosen' | 'away' | 'left' | 'finished';
  /** Once they have finished. */
  place: number | undefined;
  move: Move | undefined;
  prospects: Prospect[];
}

function statusOf(race: Race, seat: Racer): Card['status'] {
  if (seat.hasLeft) return 'left';
  if (isAway(seat)) return 'away';
  if (hasFinished(race, seat)) return 'finished';
  return seat.choice ? 'chosen' : 'choosing';
}

export function cardsOf(race: Race, seats: readonly Racer[]): Card[] {
  const order = partyOrder(race);
  return seats.map((seat) => ({
    token: seat.token,
    square: seat.square,
    status: statusOf(race, seat),
    place: hasFinished(race, seat) ? placeIn(order, seat) : undefined,
    move: moveOf(race, seat),
    prospects: prospectsFrom(TRACKS[race.board], seat.square),
  }));
}
