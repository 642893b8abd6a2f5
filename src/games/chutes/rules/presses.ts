// What a seated person's press means during play: a spin, a step of a manual move, or a repeat.
import type { Context, Refused } from '../../game.ts';
import { type Action, type Race, type Racer, seatOnTurn } from './state.ts';
import { overshoots, TRACKS } from './track.ts';
import { movePiece, spinFor, windClock } from './turns.ts';
import { type RaceStep, type Refusal, refuse } from './types.ts';

/** Two spins asked for within this time are one, unless the second comes from a newer board. */
export const DOUBLE_PRESS_MS = 1500;
/** On a fast line the next board can arrive between the two halves of a double click. */
export const DOUBLE_CLICK_MS = 200;

type SquarePress = Extract<Action, { square: number }>;

function refuseOutOfTurn(race: Race): Refused<Refusal> {
  return { refusal: { why: 'notYourTurn', player: seatOnTurn(race).player } };
}

function refuseSpin(race: Race, seat: Racer, turn: number | undefined, now: number): Refused<Refusal> | undefined {
  const justSpun = seat.spins > 0 && seat.misses === 0 && now - seat.spunAt < DOUBLE_PRESS_MS;
  if (turn === seat.spunOnTurn && justSpun) return refuse('doublePress');
  if (turn === seat.spunOnTurn && seat.misses > 0) return refuse('spunForYou');
  if (seat !== seatOnTurn(race)) return refuseOutOfTurn(race);
  if (race.hand) return { refusal: { why: 'alreadySpun', spin: race.hand.spin } };
  const cameStraightBack = justSpun && seat.spunOnTurn === race.turn - 1;
  if (turn === undefined) return cameStraightBack ? refuse('tooSoon') : undefined;
  if (cameStraightBack && now - seat.spunAt < DOUBLE_CLICK_MS) return refuse('doublePress');
  // Any board drawn since their last spin will do, because the board may lag behind a CPU's move.
  return turn <= seat.spunOnTurn || turn > race.turn ? refuse('stale') : undefined;
}

export function pressSpin(race: Race, seat: Racer, turn: number | undefined, context: Context): RaceStep {
  const refused = refuseSpin(race, seat, turn, context.now);
  if (refused) return refused;
  const spin = spinFor(race, seat, context);
  if (race.moves === 'auto' || overshoots(TRACKS[race.board], seat.square, spin)) {
    return { events: movePiece(race, spin, context) };
  }
  race.hand = { spin, isLifted: false };
  windClock(race, context);
  return { events: [] };
}

export function pressSquare(race: Race, seat: Racer, press: SquarePress, context: Context): RaceStep {
  if (press.turn < race.turn && press.turn === seat.spunOnTurn) {
    return refuse(seat.misses > 0 ? 'spunForYou' : 'doublePress');
  }
  if (seat !== seatOnTurn(race)) return refuseOutOfTurn(race);
  if (press.turn !== race.turn) return refuse('stale');
  const { hand } = race;
  if (!hand) return refuse('spinFirst');
  if (press.do === 'lift') {
    if (hand.isLifted) return refuse('doublePress');
    if (press.square !== seat.square) return { refusal: { why: 'notYourSquare', square: seat.square } };
    hand.isLifted = true;
    windClock(race, context);
    return { events: [] };
  }
  if (!hand.isLifted) return refuse('liftFirst');
  if (press.square !== seat.square + hand.spin) {
    return { refusal: { why: 'miscounted', from: seat.square, spin: hand.spin, pressed: press.square } };
  }
  return { events: movePiece(race, hand.spin, context) };
}
