// A game's two records. `log` holds the last round's events. `history` holds the whole game in three characters an
// event: the seat's index, then the square reached in base 36, or `++` for joining late, or `--` for leaving.
import { seated } from '../../table/seats.ts';
import { winChances } from './odds.ts';
import type { ChutesEvent, ChutesSeat, ChutesTable } from './state.ts';
import { START, TRACKS } from './track.ts';

const MARKS = { joined: '++', left: '--', away: null, back: null };
/** Limits the log, however many players join and leave within a round. */
const LONGEST_LOG = 8;

export function logEvent(table: ChutesTable, event: ChutesEvent): ChutesEvent[] {
  const log = [...table.log, event];
  const firstMove = log.filter(({ kind }) => kind === 'move').at(-Math.max(1, seated(table).length));
  table.log = log.slice(firstMove ? log.indexOf(firstMove) : 0).slice(-LONGEST_LOG);
  const mark = event.kind === 'move' ? event.to.toString(36).padStart(2, '0') : MARKS[event.kind];
  if (mark && table.history !== null)
    table.history += table.seats.findIndex(({ token }) => token === event.token) + mark;
  return [event];
}

function entriesOf(table: ChutesTable): { seat: number; mark: string }[] {
  return (table.history?.match(/.../g) ?? []).map((entry) => ({ seat: Number(entry[0]), mark: entry.slice(1) }));
}

export function squaresReached(table: ChutesTable, racer: ChutesSeat): number[] {
  return entriesOf(table)
    .filter(({ seat, mark }) => table.seats[seat] === racer && mark !== MARKS.joined && mark !== MARKS.left)
    .map(({ mark }) => Number.parseInt(mark, 36));
}

/** For each seat, its chance of winning at the start and after each event; null while it is not in the race. */
export function chancesOverTime(table: ChutesTable): (number | null)[][] {
  const entries = entriesOf(table);
  const isLatecomer = (seat: number): boolean =>
    entries.some((each) => each.seat === seat && each.mark === MARKS.joined);
  const squares = table.seats.map((_, seat): number | null => (isLatecomer(seat) ? null : START));
  const orderFrom = (first: number): number[] =>
    squares.map((_, step) => (first + step) % squares.length).filter((seat) => squares[seat] !== null);
  const series = squares.map((): (number | null)[] => []);
  let onTurn = 0;

  function note(): void {
    const order = orderFrom(onTurn);
    onTurn = order[0] ?? 0;
    const chances = winChances(
      TRACKS[table.board],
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

/** The winner's lowest chance of winning, if it was below their chance at the start. */
export function comebackOf(chances: readonly (number | null)[]): { at: number; chance: number } | undefined {
  const inRace = chances.filter((chance) => chance !== null);
  const chance = Math.min(...inRace);
  return chance < (inRace[0] ?? 0) ? { at: chances.indexOf(chance), chance } : undefined;
}
