// The log of the last moves.
import type { Catalogue } from '../../../language/catalogues.ts';
import { TOKENS } from '../picture/tokens.ts';
import type { ChutesEvent, ChutesTable } from '../rules/state.ts';
import { overshoots, TRACKS } from '../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from './look.ts';

export function describeEvent(t: Catalogue, table: ChutesTable, event: ChutesEvent): string {
  const seat = table.seats.find(({ token }) => token === event.token);
  const who = seat ? showSeat(t, seat, SHORT_NAME_LENGTH) : TOKENS[event.token].emoji;
  if (event.kind !== 'move') return t.chutes.news[event.kind]({ who });
  const track = TRACKS[table.board];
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
