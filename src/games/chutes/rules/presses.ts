// What a seated person's press means during play: a spin, a step of a manual move, or a repeat.
import type { Context, Refused } from '../../game.ts';
import { type Action, type ChutesSeat, type ChutesTable, seatOnTurn } from './state.ts';
import { overshoots, TRACKS } from './track.ts';
import { movePiece, restartTurnTimer, spinFor } from './turns.ts';
import { type ChutesStep, type Refusal, refuse } from './types.ts';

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
