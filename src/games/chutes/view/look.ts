// What the board, its panels and its help page have in common.
import type { Catalogue } from '../../../language/catalogues.ts';
import { seatName } from '../../table/view.ts';
import { TOKENS } from '../picture/tokens.ts';
import type { ChutesSeat } from '../rules/state.ts';

export const EMOJI = '🪜';
export const COLOR = 0x1f9e9a;
/** Keeps a line of the log, or the callout, from wrapping twice on a phone. */
export const SHORT_NAME_LENGTH = 16;

export function showSeat(t: Catalogue, seat: ChutesSeat, maxNameLength?: number): string {
  return `${TOKENS[seat.token].emoji} ${seatName(t, seat, maxNameLength)}`;
}
