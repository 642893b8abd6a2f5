// The text and buttons that a race's shared and private boards have in common, and its refusals.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { placeMark } from '../../../placing.ts';
import { explainAtTable, seatName } from '../../../table/view.ts';
import type { Button } from '../../../view.ts';
import { lengthOfTime } from '../../../words.ts';
import { WARMTH_SYMBOLS } from '../../picture/building.ts';
import { SIZES } from '../../rules/building.ts';
import type { Standing, Trail } from '../../rules/race/known.ts';
import type { Race, RaceRefusal } from '../../rules/race/state.ts';
import { explainRefusal } from '../refusals.ts';

export const EMOJI = '🏁';
export const RACING_COLOR = 0x2f9e63;
/** So that each line fits a phone. */
const NAME_LENGTH = 14;

export function titleOf(t: Catalogue): string {
  return `${EMOJI} ${t.race.title()}`;
}

export function kindOf({ difficulty, tries }: Pick<Race, 'difficulty' | 'tries'>, t: Catalogue): string {
  return `-# ${t.race.kind({ difficulty: t.gold.difficulty[difficulty](), most: SIZES[difficulty] - 1, tries })}`;
}

/** Wide enough to cover where Join and Start were, so that a second tap on either opens the racer's board. */
export function openButton(t: Catalogue): Button {
  return { label: t.race.button.open(), emoji: '🧭', intent: { panel: 'hunt' } };
}

export function secondsIn(ms: number): number {
  return Math.ceil(ms / 1000);
}

export function shortName(t: Catalogue, racer: Pick<Standing, 'player'>): string {
  return seatName(t, racer, NAME_LENGTH);
}

/** The values for a sentence about someone's find. The seconds are not rounded, since time breaks ties. */
export function findSlots({ triesUsed, foundInMs }: Standing): { tries: number; seconds: number } {
  return { tries: triesUsed, seconds: (foundInMs ?? 0) / 1000 };
}

export function warmestSlots({ readings }: Trail): { signal: number; away: number } {
  return {
    signal: Math.max(...readings.map(({ signal }) => signal)),
    away: Math.min(...readings.map(({ away }) => away)),
  };
}

function lineOf(t: Catalogue, standing: Standing, news: string): string {
  return `\`${standing.letter}\` ${shortName(t, standing)} ${news}`;
}

export function standingLine(t: Catalogue, standing: Standing): string {
  const { status, warmth } = standing;
  return lineOf(t, standing, t.race.standing[status]({ ...findSlots(standing), heat: WARMTH_SYMBOLS[warmth] ?? '' }));
}

export function finishLine(t: Catalogue, trail: Trail, hasWinner: boolean): string {
  if (!trail.place) return standingLine(t, trail);
  const { found, missed } = t.race.placed;
  const news = trail.status === 'found' ? found(findSlots(trail)) : missed(warmestSlots(trail));
  return `${placeMark(trail.place, hasWinner)} ${lineOf(t, trail, news)}`;
}

export function explainInRace(refusal: RaceRefusal, t: Catalogue): string | null {
  switch (refusal.why) {
    case 'badGuess':
      return explainRefusal(refusal.because, t);
    case 'underWay':
      return t.race.refusal.underWay({ wait: lengthOfTime(t, Math.max(1, refusal.waitMs)) });
    case 'done':
    case 'timeUp':
    case 'stillHunting':
    case 'didNotRace':
      return t.race.refusal[refusal.why]();
    default:
      return explainAtTable(refusal, t);
  }
}
