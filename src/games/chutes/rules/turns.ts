// A turn: how it is played and passed on, and what a person's press means during it. People, CPUs and timeouts all spin
// and move through here.
import type { Context, Refused } from '../../game.ts';
import { isAway, isPresent } from '../../table/seats.ts';
import { logEvent } from './history.ts';
import {
  type Action,
  type ChutesEvent,
  type ChutesSeat,
  type ChutesStep,
  type ChutesTable,
  type Move,
  type Refusal,
  refuse,
  seatOnTurn,
} from './state.ts';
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

function spinFor(table: ChutesTable, seat: ChutesSeat, context: Context): number {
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
function movePiece(table: ChutesTable, spin: number, context: Context, timedOut = false): ChutesEvent[] {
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

/** Two spins asked for within this time are one, unless the second comes from a newer board. */
export const DOUBLE_PRESS_MS = 1500;
/** On a fast connection the next board can arrive between the two halves of a double click. */
export const DOUBLE_CLICK_MS = 200;

type SquarePress = Extract<Action, { square: number }>;

function refuseOutOfTurn(table: ChutesTable): Refused<Refusal> {
  return { refusal: { why: 'notYourTurn', player: seatOnTurn(table).player } };
}

function refuseSpin(
  table: ChutesTable,
  seat: ChutesSeat,
  turn: number | undefined,
  now: number,
): Refused<Refusal> | undefined {
  const justSpun = seat.spins > 0 && seat.misses === 0 && now - seat.spunAt < DOUBLE_PRESS_MS;
  if (turn === seat.spunOnTurn && justSpun) return refuse('doublePress');
  if (turn === seat.spunOnTurn && seat.misses > 0) return refuse('spunForYou');
  if (seat !== seatOnTurn(table)) return refuseOutOfTurn(table);
  if (table.hand) return { refusal: { why: 'alreadySpun', spin: table.hand.spin } };
  const cameStraightBack = justSpun && seat.spunOnTurn === table.turn - 1;
  if (turn === undefined) return cameStraightBack ? refuse('tooSoon') : undefined;
  if (cameStraightBack && now - seat.spunAt < DOUBLE_CLICK_MS) return refuse('doublePress');
  // Accept any board drawn since their last spin, because the board may lag behind a CPU's move.
  return turn <= seat.spunOnTurn || turn > table.turn ? refuse('stale') : undefined;
}

export function pressSpin(
  table: ChutesTable,
  seat: ChutesSeat,
  turn: number | undefined,
  context: Context,
): ChutesStep {
  const refused = refuseSpin(table, seat, turn, context.now);
  if (refused) return refused;
  const spin = spinFor(table, seat, context);
  if (table.moves === 'auto' || overshoots(TRACKS[table.board], seat.square, spin)) {
    return { events: movePiece(table, spin, context) };
  }
  table.hand = { spin, isLifted: false };
  restartTurnTimer(table, context);
  return { events: [] };
}

export function pressSquare(table: ChutesTable, seat: ChutesSeat, press: SquarePress, context: Context): ChutesStep {
  if (press.turn < table.turn && press.turn === seat.spunOnTurn) {
    return refuse(seat.misses > 0 ? 'spunForYou' : 'doublePress');
  }
  if (seat !== seatOnTurn(table)) return refuseOutOfTurn(table);
  if (press.turn !== table.turn) return refuse('stale');
  const { hand } = table;
  if (!hand) return refuse('spinFirst');
  if (press.do === 'lift') {
    if (hand.isLifted) return refuse('doublePress');
    if (press.square !== seat.square) return { refusal: { why: 'notYourSquare', square: seat.square } };
    hand.isLifted = true;
    restartTurnTimer(table, context);
    return { events: [] };
  }
  if (!hand.isLifted) return refuse('liftFirst');
  if (press.square !== seat.square + hand.spin) {
    return { refusal: { why: 'miscounted', from: seat.square, spin: hand.spin, pressed: press.square } };
  }
  return { events: movePiece(table, hand.spin, context) };
}
