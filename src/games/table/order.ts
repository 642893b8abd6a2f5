// The order of finishing, for games that place everyone.
import { tookPart } from './results.ts';
import { isCpu, isHuman, isPresent, type Seat, type Table } from './seats.ts';

/** Whether a seat gets a place. CPUs and programs do. Someone who left, went away or never moved does not. */
export function isPlaced(seat: Seat): boolean {
  return isCpu(seat) || (isPresent(seat) && (!isHuman(seat) || tookPart(seat)));
}

/** Best first. `measure` returns numbers that are compared in turn, lower being better. Tied seats share a group. */
export function orderBy<S extends Seat>(table: Table<S>, measure: (seat: S) => readonly number[]): S[][] {
  const compare = (a: readonly number[], b: readonly number[]): number => {
    const index = a.findIndex((value, at) => value !== b[at]);
    return index < 0 ? 0 : (a[index] ?? 0) - (b[index] ?? 0);
  };
  const measured = table.seats.filter(isPlaced).map((seat) => ({ seat, marks: measure(seat) }));
  const groups: { marks: readonly number[]; seats: S[] }[] = [];
  for (const { seat, marks } of measured.sort((a, b) => compare(a.marks, b.marks))) {
    const last = groups.at(-1);
    if (last && compare(last.marks, marks) === 0) last.seats.push(seat);
    else groups.push({ marks, seats: [seat] });
  }
  return groups.map(({ seats }) => seats);
}

export function idsOf(order: readonly (readonly Seat[])[]): string[][] {
  return order.map((group) => group.map(({ player }) => player.id));
}
