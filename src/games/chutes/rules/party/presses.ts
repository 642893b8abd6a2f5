// What a press of Short or Long means. Its button names its round, so it can never count for another.
import type { Context, Refused } from '../../../game.ts';
import { DOUBLE_PRESS_MS } from '../presses.ts';
import type { Action, Race, Racer } from '../state.ts';
import { type RaceStep, type Refusal, refuse } from '../types.ts';
import { playRoundIfAllChose } from './rounds.ts';
import { hasFinished } from './standing.ts';

/** The next round's board can arrive between two taps. Nobody reads it and chooses again this fast. */
export const DOUBLE_TAP_MS = 750;

type ChoicePress = Extract<Action, { do: 'choose' }>;

function refuseChoice(race: Race, seat: Racer, press: ChoicePress, now: number): Refused<Refusal> | undefined {
  const sinceLastMs = seat.spunOnTurn > 0 ? now - seat.spunAt : Infinity;
  const isRepeat = press.round === seat.spunOnTurn && (press.round < race.round || press.choice === seat.choice);
  if (isRepeat && sinceLastMs < DOUBLE_PRESS_MS) return refuse('doublePress');
  if (hasFinished(race, seat)) return refuse('finished');
  // A second press some time later asks whether the first one counted.
  if (seat.choice && (press.round !== race.round || isRepeat)) {
    return { refusal: { why: 'alreadyChosen', choice: seat.choice, round: race.round } };
  }
  if (press.round !== race.round) {
    return { refusal: { why: press.round > seat.spunOnTurn ? 'roundMissed' : 'roundOver', round: race.round } };
  }
  return !seat.choice && sinceLastMs < DOUBLE_TAP_MS ? refuse('doublePress') : undefined;
}

/** Until the round ends, the other button changes the choice. */
export function pressChoice(race: Race, seat: Racer, press: ChoicePress, context: Context): RaceStep {
  const refused = refuseChoice(race, seat, press, context.now);
  if (refused) return refused;
  seat.choice = press.choice;
  seat.spunOnTurn = race.round;
  seat.spunAt = context.now;
  return { events: playRoundIfAllChose(race, context) };
}
