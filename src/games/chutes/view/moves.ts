// The log of the last moves.
import type { Catalogue } from '../../../language/catalogues.ts';
import { TOKENS } from '../picture/tokens.ts';
import type { Race, RaceEvent } from '../rules/state.ts';
import { overshoots, TRACKS } from '../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from './look.ts';

export function tellEvent(t: Catalogue, race: Race, event: RaceEvent): string {
  const seat = race.seats.find(({ token }) => token === event.token);
  const who = seat ? showSeat(t, seat, SHORT_NAME_LENGTH) : TOKENS[event.token].emoji;
  if (event.kind !== 'move') return t.chutes.news[event.kind]({ who });
  const track = TRACKS[race.board];
  const { spin, from, to } = event;
  const landed = from + spin;
  const slots = {
    who,
    spin,
    from,
    to,
    landed,
    needed: track.lastSquare - from,
    how: event.timedOut ? 'timeout' : 'press',
  };
  if (overshoots(track, from, spin)) return t.chutes.move.tooFar(slots);
  return t.chutes.move[to === landed ? 'plain' : to > landed ? 'ladder' : 'chute'](slots);
}
