// Every spin of one piece at a party, in two characters a round: `s`, `l` or `-` for no choice, then the spin.
import { CHOICES, type Choice, type Race, type Racer } from '../state.ts';
import { START, squareAfter, TRACKS } from '../track.ts';
import { isBest } from './best-play.ts';

const MARKS: Record<Choice, string> = { short: 's', long: 'l' };

export interface PartySpin {
  /** Null where they were spun for. */
  choice: Choice | null;
  spin: number;
  from: number;
  to: number;
}

export function noteSpin(seat: Racer, choice: Choice | undefined, spin: number): void {
  seat.spun = `${seat.spun ?? ''}${choice ? MARKS[choice] : '-'}${spin}`;
}

export function spinsOf(race: Race, seat: Racer): PartySpin[] {
  const spins: PartySpin[] = [];
  for (const entry of seat.spun?.match(/../g) ?? []) {
    const from = spins.at(-1)?.to ?? START;
    const spin = Number(entry[1]);
    const choice = CHOICES.find((each) => MARKS[each] === entry[0]) ?? null;
    spins.push({ choice, spin, from, to: squareAfter(TRACKS[race.board], from, spin) });
  }
  return spins;
}

/** The share of their rounds in which they made the best choice. */
export function bestShare(race: Race, seat: Racer): number {
  const best = spinsOf(race, seat).filter(({ choice, from }) => choice && isBest(TRACKS[race.board], from, choice));
  return best.length / Math.max(1, seat.spins);
}
