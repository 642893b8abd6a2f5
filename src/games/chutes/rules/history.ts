// What has happened at a table: the last round in full, and the whole game in three characters an event. Those are the
// seat, then the square that it came to rest on in base 36, or `++` for joining late, or `--` for leaving.
import { seated } from '../../table/seats.ts';
import { winChances } from './odds.ts';
import type { Race, RaceEvent, Racer } from './state.ts';
import { START, TRACKS } from './track.ts';

const MARKS = { joined: '++', left: '--', away: null, back: null };
/** However many come and go within a round. */
const LONGEST_LOG = 8;

export function record(race: Race, event: RaceEvent): RaceEvent[] {
  const log = [...race.log, event];
  const firstMove = log.filter(({ kind }) => kind === 'move').at(-Math.max(1, seated(race).length));
  race.log = log.slice(firstMove ? log.indexOf(firstMove) : 0).slice(-LONGEST_LOG);
  const mark = event.kind === 'move' ? event.to.toString(36).padStart(2, '0') : MARKS[event.kind];
  if (mark && race.history !== null) race.history += race.seats.findIndex(({ token }) => token === event.token) + mark;
  return [event];
}

function entriesOf(race: Race): { seat: number; mark: string }[] {
  return (race.history?.match(/.../g) ?? []).map((entry) => ({ seat: Number(entry[0]), mark: entry.slice(1) }));
}

export function squaresReached(race: Race, racer: Racer): number[] {
  return entriesOf(race)
    .filter(({ seat, mark }) => race.seats[seat] === racer && mark !== MARKS.joined && mark !== MARKS.left)
    .map(({ mark }) => Number.parseInt(mark, 36));
}

/** For each seat, its chance of winning at the start and after each event; null while it is not in the race. */
export function chancesOverTime(race: Race): (number | null)[][] {
  const entries = entriesOf(race);
  const isLatecomer = (seat: number): boolean =>
    entries.some((each) => each.seat === seat && each.mark === MARKS.joined);
  const squares = race.seats.map((_, seat): number | null => (isLatecomer(seat) ? null : START));
  const orderFrom = (first: number): number[] =>
    squares.map((_, step) => (first + step) % squares.length).filter((seat) => squares[seat] !== null);
  const series = squares.map((): (number | null)[] => []);
  let onTurn = 0;

  function note(): void {
    const order = orderFrom(onTurn);
    onTurn = order[0] ?? 0;
    const chances = winChances(
      TRACKS[race.board],
      order.map((seat) => squares[seat] ?? START),
    );
    for (const [seat, line] of series.entries()) line.push(chances[order.indexOf(seat)] ?? null);
  }

  note();
  for (const { seat, mark } of entries) {
    if (mark === MARKS.joined) squares[seat] = START;
    else if (mark === MARKS.left) squares[seat] = null;
    else {
      squares[seat] = Number.parseInt(mark, 36);
      onTurn = seat + 1;
    }
    note();
  }
  return series;
}

/** The winner's worst moment, if it was worse than their first. */
export function comebackOf(chances: readonly (number | null)[]): { at: number; chance: number } | undefined {
  const inRace = chances.filter((chance) => chance !== null);
  const chance = Math.min(...inRace);
  return chance < (inRace[0] ?? 0) ? { at: chances.indexOf(chance), chance } : undefined;
}
