// What is recorded of a race. Like the shared board, it has only the level of each racer's warmth, and no room.
import { type Recording, type Snapshot, scoresByOrder } from '../../../recording.ts';
import { namesBySeat } from '../../../table/view.ts';
import { WARMTH_SYMBOLS } from '../../picture/building.ts';
import { FOUND, type RacerPart } from '../../picture/race/animation.ts';
import { warmthOf } from '../../rules/building.ts';
import { closesAt, lastCallMs, RACE_MS, timeUpAt } from '../../rules/race/clock.ts';
import { letterOf, standingsOf } from '../../rules/race/known.ts';
import { bestSignal, foundInMs, orderOf, winnersOf } from '../../rules/race/results.ts';
import type { Race } from '../../rules/race/state.ts';
import { leaderLines } from './board.ts';

function snapshotOf(race: Race): Snapshot | undefined {
  if (!race.hasBegun) return undefined;
  const finalScoreOf = race.end ? scoresByOrder(orderOf(race)) : undefined;
  const snapshot: Snapshot = {};
  for (const [index, racer] of race.seats.entries()) {
    const [tries, ms] = [racer.guesses.length, foundInMs(race, racer)];
    const level = ms !== null ? FOUND : tries > 0 ? 1 + warmthOf(bestSignal(race, racer)) : 0;
    const liveScore = ms === null ? level : (race.tries + 2 - tries) * RACE_MS - Math.round(ms);
    const score = finalScoreOf ? finalScoreOf(racer) : racer.hasLeft ? null : liveScore;
    const figure = level === 0 ? '' : `${WARMTH_SYMBOLS[level - 1] ?? '💰'} ${tries}`;
    snapshot[index] = ['', figure, score, level, tries, letterOf(index)] satisfies RacerPart;
  }
  return snapshot;
}

export const recording: Recording<Race> = {
  format: 1,
  snapshotOf,
  namesOf: namesBySeat,
  hasWinner: (race) => winnersOf(race).length > 0,
  captionOf: (race, t) => leaderLines(standingsOf(race), t)[0] ?? t.race.inTwoLines().split('\n')[0],
  deadlineOf: (race) => (lastCallMs(race, race.toldAt) === undefined ? timeUpAt(race) : closesAt(race)),
};
