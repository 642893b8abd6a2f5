// What the board, its panels and its help page have in common.
import type { Catalogue } from '../../../language/catalogues.ts';
import { seatName } from '../../table/view.ts';
import { TOKENS } from '../picture/tokens.ts';
import type { Racer } from '../rules/state.ts';

export const EMOJI = '🪜';
export const COLOR = 0x1f9e9a;

export function showSeat(t: Catalogue, seat: Racer, maxNameLength?: number): string {
  return `${TOKENS[seat.token].emoji} ${seatName(t, seat, maxNameLength)}`;
}
