// Every spin of one piece at a party, in two characters a round: `s`, `l` or `-` for no choice, then the spin.
import { CHOICES, type Choice, type ChutesSeat, type ChutesTable } from '../state.ts';
import { START, squareAfter, TRACKS } from '../track.ts';
import { isBest } from './best-play.ts';

const MARKS: Record<Choice, string> = { short: 's', long: 'l' };

export interface PartySpin {
  /** Null if the player made no choice in that round. */
  choice: Choice | null;
  spin: number;
  from: number;
  to: number;
}

export function recordSpin(seat: ChutesSeat, choice: Choice | undefined, spin: number): void {
  seat.spun = `${seat.spun ?? ''}${choice ? MARKS[choice] : '-'}${spin}`;
}

export function spinsOf(table: ChutesTable, seat: ChutesSeat): PartySpin[] {
  const spins: PartySpin[] = [];
  for (const entry of seat.spun?.match(/../g) ?? []) {
    const from = spins.at(-1)?.to ?? START;
    const spin = Number(entry[1]);
    const choice = CHOICES.find((each) => MARKS[each] === entry[0]) ?? null;
    spins.push({ choice, spin, from, to: squareAfter(TRACKS[table.board], from, spin) });
  }
  return spins;
}

/** The share of their rounds in which they made the best choice. */
export function bestShare(table: ChutesTable, seat: ChutesSeat): number {
  const best = spinsOf(table, seat).filter(({ choice, from }) => choice && isBest(TRACKS[table.board], from, choice));
  return best.length / Math.max(1, seat.spins);
}
