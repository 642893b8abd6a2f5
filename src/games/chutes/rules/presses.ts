// What a seated person's press means during play: a spin, a step of a manual move, a return, or a repeat.
import type { Context, Refused } from '../../game.ts';
import { BOARDS, overshoots } from './board.ts';
import { type Refusal, refuse, type TableStep } from './refusals.ts';
import { type Action, record, type Seat, seatOnTurn, type Table, type TableEvent } from './state.ts';
import { movePiece, spinFor, windClock } from './turns.ts';

/** Two spins asked for within this time are one, unless the second comes from a newer board. */
export const DOUBLE_PRESS_MS = 1500;
/** On a fast line the next board can arrive between the two halves of a double click. */
export const DOUBLE_CLICK_MS = 200;

type SquarePress = Extract<Action, { square: number }>;

function refuseOutOfTurn(table: Table): Refused<Refusal> {
  return { refusal: { why: 'notYourTurn', player: seatOnTurn(table).player } };
}

function refuseSpin(table: Table, seat: Seat, turn: number | undefined, now: number): Refused<Refusal> | undefined {
  const justSpun = seat.spins > 0 && seat.misses === 0 && now - seat.spunAt < DOUBLE_PRESS_MS;
  if (turn === seat.spunOnTurn && justSpun) return refuse('doublePress');
  if (turn === seat.spunOnTurn && seat.misses > 0) return refuse('spunForYou');
  if (seat !== seatOnTurn(table)) return refuseOutOfTurn(table);
  if (table.hand) return { refusal: { why: 'alreadySpun', spin: table.hand.spin } };
  const cameStraightBack = justSpun && seat.spunOnTurn === table.turn - 1;
  if (turn === undefined) return cameStraightBack ? refuse('tooSoon') : undefined;
  if (cameStraightBack && now - seat.spunAt < DOUBLE_CLICK_MS) return refuse('doublePress');
  // Any board drawn since their last spin will do, because the board may lag behind a CPU's move.
  return turn <= seat.spunOnTurn || turn > table.turn ? refuse('stale') : undefined;
}

export function pressSpin(table: Table, seat: Seat, turn: number | undefined, context: Context): TableStep {
  const refused = refuseSpin(table, seat, turn, context.now);
  if (refused) return refused;
  seat.misses = 0;
  seat.ownSpins++;
  const spin = spinFor(table, seat, context);
  if (table.moves === 'auto' || overshoots(BOARDS[table.board], seat.square, spin)) {
    return { events: movePiece(table, spin, context) };
  }
  table.hand = { spin, isLifted: false };
  windClock(table, context);
  return { events: [] };
}

export function pressSquare(table: Table, seat: Seat, press: SquarePress, context: Context): TableStep {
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
    windClock(table, context);
    return { events: [] };
  }
  if (!hand.isLifted) return refuse('liftFirst');
  if (press.square !== seat.square + hand.spin) {
    return { refusal: { why: 'miscounted', from: seat.square, spin: hand.spin, pressed: press.square } };
  }
  return { events: movePiece(table, hand.spin, context) };
}

/** Hands a seat back from the CPU. The same press spins too, if the turn is theirs and their board is current. */
export function comeBack(table: Table, seat: Seat, action: Action, context: Context): TableEvent[] {
  seat.misses = 0;
  if (seat === seatOnTurn(table) || table.desertedAt !== null) windClock(table, context);
  const events = record(table, { kind: 'back', token: seat.token });
  const step = action.do === 'spin' ? pressSpin(table, seat, action.turn, context) : { events: [] };
  return 'events' in step ? [...events, ...step.events] : events;
}
