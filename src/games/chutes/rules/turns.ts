// How a turn is played and passed on. People, CPUs and timeouts all spin and move through here.
import type { Context } from '../../game.ts';
import { BOARDS, overshoots, SPINS, squareAfter } from './board.ts';
import { isAway, isPresent, record, type Seat, seatOnTurn, type Table, type TableEvent } from './state.ts';

export const CPU_PAUSE_MS = 2000;

/** Gives the seat on turn its time. With nobody there nothing is due, so CPUs never play to an empty room. */
export function windClock(table: Table, { now, turnTimeoutMs }: Context): void {
  const isDeserted = !table.seats.some(isPresent);
  table.turnTimeoutMs = turnTimeoutMs;
  table.desertedAt = isDeserted ? now : null;
  table.dueAt = isDeserted ? null : now + (isPresent(seatOnTurn(table)) ? turnTimeoutMs : CPU_PAUSE_MS);
}

export function beginPlay(table: Table, context: Context): void {
  table.turn = 1;
  table.round = 1;
  windClock(table, context);
}

export function finish(table: Table, end: NonNullable<Table['end']>): void {
  table.end = end;
  table.hand = null;
  table.dueAt = null;
}

export function passTurn(table: Table, context: Context): void {
  table.hand = null;
  table.turn++;
  do {
    table.seatOnTurn = (table.seatOnTurn + 1) % table.seats.length;
    if (table.seatOnTurn === 0) table.round++;
  } while (seatOnTurn(table).hasLeft);
  windClock(table, context);
}

export function spinFor(table: Table, seat: Seat, context: Context): number {
  seat.spins++;
  seat.spunOnTurn = table.turn;
  seat.spunAt = context.now;
  return context.random.pick(SPINS);
}

/** Moves the piece on turn, and ends the turn or the game. */
export function movePiece(table: Table, spin: number, context: Context, timedOut = false): TableEvent[] {
  const board = BOARDS[table.board];
  const seat = seatOnTurn(table);
  const from = seat.square;
  const to = squareAfter(board, from, spin);
  if (to > from + spin) seat.ladders++;
  if (to < from + spin && !overshoots(board, from, spin)) seat.chutes++;
  seat.square = to;
  if (to === board.lastSquare) finish(table, 'won');
  else passTurn(table, context);
  return record(table, { kind: 'move', token: seat.token, spin, from, to, timedOut });
}

/** Plays the turn of a CPU or of a person whose time ran out. A spin already made stands. */
export function playUnattended(table: Table, context: Context): TableEvent[] {
  const seat = seatOnTurn(table);
  const timedOut = isPresent(seat);
  if (timedOut) seat.misses++;
  const events = movePiece(table, table.hand?.spin ?? spinFor(table, seat, context), context, timedOut);
  if (timedOut && isAway(seat)) events.push(...record(table, { kind: 'away', token: seat.token }));
  return events;
}
