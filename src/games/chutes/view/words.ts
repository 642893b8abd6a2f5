// Seats and events in words.
import { showName } from '../../words.ts';
import { BOARDS, type Board, overshoots, START } from '../rules/board.ts';
import { isCpu, type Move, type Seat, type Table, type TableEvent } from '../rules/state.ts';
import { TOKENS } from '../rules/tokens.ts';

export const TITLE = 'Chutes and Ladders';
export const EMOJI = '🪜';
export const COLOR = 0x1f9e9a;
/** Six lines of the log must fit one embed field, whatever the names. */
const LOG_NAME_LENGTH = 20;

/** People are in bold and CPUs are not, so that nobody can pass for one. */
export function showSeat(seat: Seat, maxNameLength?: number): string {
  const name = showName(seat.player, maxNameLength);
  return `${TOKENS[seat.token].emoji} ${isCpu(seat) ? name : `**${name}**`}`;
}

export function showSquare(square: number): string {
  return square === START ? 'at the start' : `on ${square}`;
}

function tellMove(board: Board, { spin, from, to, timedOut }: Move): string {
  const spun = timedOut ? `timed out with a **${spin}**` : `spun **${spin}**`;
  if (overshoots(board, from, spin)) {
    return `${spun}: too far! Needs exactly ${board.lastSquare - from}, stays on ${from}`;
  }
  const landed = from + spin;
  const steps = `${spun}: ${from === START ? 'start' : from} → ${landed}`;
  if (to === landed) return steps;
  return to > landed ? `${steps}, 🪜 up a ladder to **${to}**!` : `${steps}, 🛝 down a chute to **${to}**`;
}

const NEWS = {
  joined: 'joined the race',
  left: 'left the game',
  away: 'is away, so a CPU takes the seat',
  back: 'is back',
} as const;

export function tellEvent(table: Table, event: TableEvent): string {
  const seat = table.seats.find(({ token }) => token === event.token);
  const who = seat ? showSeat(seat, LOG_NAME_LENGTH) : TOKENS[event.token].emoji;
  return `${who} ${event.kind === 'move' ? tellMove(BOARDS[table.board], event) : NEWS[event.kind]}`;
}
