// What a press of Short or Long means. Its button names its round, so it can never count for another.
import type { Context, Refused } from '../../../game.ts';
import { DOUBLE_PRESS_MS } from '../presses.ts';
import type { Action, ChutesSeat, ChutesTable } from '../state.ts';
import { type ChutesStep, type Refusal, refuse } from '../types.ts';
import { playRoundIfAllChose } from './rounds.ts';
import { hasFinished } from './standing.ts';

/** The next round's board can arrive between two taps. A second choice within this time is taken for a double tap. */
export const DOUBLE_TAP_MS = 750;

type ChoicePress = Extract<Action, { do: 'choose' }>;

function refuseChoice(
  table: ChutesTable,
  seat: ChutesSeat,
  press: ChoicePress,
  now: number,
): Refused<Refusal> | undefined {
  const sinceLastMs = seat.spunOnTurn > 0 ? now - seat.spunAt : Infinity;
  const isRepeat = press.round === seat.spunOnTurn && (press.round < table.round || press.choice === seat.choice);
  if (isRepeat && sinceLastMs < DOUBLE_PRESS_MS) return refuse('doublePress');
  if (hasFinished(table, seat)) return refuse('finished');
  // A later repeat is told that the first press counted.
  if (seat.choice && (press.round !== table.round || isRepeat)) {
    return { refusal: { why: 'alreadyChosen', choice: seat.choice, round: table.round } };
  }
  if (press.round !== table.round) {
    return { refusal: { why: press.round > seat.spunOnTurn ? 'roundMissed' : 'roundOver', round: table.round } };
  }
  return !seat.choice && sinceLastMs < DOUBLE_TAP_MS ? refuse('doublePress') : undefined;
}

/** Handles Short or Long. A button names its round, and counts for no other. The choice can change until then. */
export function pressChoice(table: ChutesTable, seat: ChutesSeat, press: ChoicePress, context: Context): ChutesStep {
  const refused = refuseChoice(table, seat, press, context.now);
  if (refused) return refused;
  seat.choice = press.choice;
  seat.spunOnTurn = table.round;
  seat.spunAt = context.now;
  return { events: playRoundIfAllChose(table, context) };
}
