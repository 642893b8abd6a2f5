// How a turn is played and passed on. People, CPUs and timeouts all spin and move through here.

import type { Context } from '../../game.ts';
import { isAway, isPresent } from '../../table/seats.ts';
import { logEvent } from './history.ts';
import { type ChutesEvent, type ChutesSeat, type ChutesTable, type Move, seatOnTurn } from './state.ts';
import { overshoots, SPINS, squareAfter, TRACKS, type Track } from './track.ts';

export const CPU_PAUSE_MS = 2000;

/** Sets the current turn's deadline: the turn timeout for a person, or a short pause for a CPU or an away player. */
export function restartTurnTimer(table: ChutesTable, { now, turnTimeoutMs }: Context): void {
  table.turnTimeoutMs = turnTimeoutMs;
  table.dueAt = now + (isPresent(seatOnTurn(table)) ? turnTimeoutMs : CPU_PAUSE_MS);
}

export function passTurn(table: ChutesTable, context: Context): void {
  table.hand = null;
  table.turn++;
  do {
    table.seatOnTurn = (table.seatOnTurn + 1) % table.seats.length;
    if (table.seatOnTurn === 0) table.round++;
  } while (seatOnTurn(table).hasLeft);
  restartTurnTimer(table, context);
}

export function spinFor(table: ChutesTable, seat: ChutesSeat, context: Context): number {
  seat.spins++;
  seat.spunOnTurn = table.turn;
  seat.spunAt = context.now;
  return context.random.pick(SPINS);
}

/** Moves a piece, up any ladder or down any chute. */
export function advance(track: Track, seat: ChutesSeat, spin: number, timedOut: boolean): Move {
  const from = seat.square;
  const to = squareAfter(track, from, spin);
  if (to > from + spin) seat.ladders++;
  if (to < from + spin && !overshoots(track, from, spin)) seat.chutes++;
  seat.square = to;
  return { kind: 'move', token: seat.token, spin, from, to, timedOut };
}

/** Moves the piece on turn, and ends the turn or the game. */
export function movePiece(table: ChutesTable, spin: number, context: Context, timedOut = false): ChutesEvent[] {
  const track = TRACKS[table.board];
  const move = advance(track, seatOnTurn(table), spin, timedOut);
  if (move.to === track.lastSquare) table.end = 'played';
  else passTurn(table, context);
  return logEvent(table, move);
}

/** Plays the turn of a CPU or of a person whose time ran out. A spin already made stands. */
export function autoPlayTurn(table: ChutesTable, context: Context): ChutesEvent[] {
  const seat = seatOnTurn(table);
  const timedOut = isPresent(seat);
  if (timedOut) seat.misses++;
  const events = movePiece(table, table.hand?.spin ?? spinFor(table, seat, context), context, timedOut);
  if (timedOut && isAway(seat)) events.push(...logEvent(table, { kind: 'away', token: seat.token }));
  return events;
}
