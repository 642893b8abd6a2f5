// Each player's exact chance of winning. Pieces never affect each other, so one piece's Markov chain is enough.
import { type ChutesSeat, type ChutesTable, seatsInTurnOrder } from './state.ts';
import { SPINS, START, squareAfter, squaresFrom, TRACKS, type Track } from './track.ts';

/** Sums stop once the remaining chance is below a double's precision. */
const NEGLIGIBLE = 1e-15;

export interface Chain {
  /** `unfinished[n][square]` is the chance that a piece on that square is still short of the end after n spins. */
  unfinished: Float64Array[];
  /** `goesOn[square][n]` is the chance that spin n + 1 is not such a piece's last, given that no earlier one was. */
  goesOn: Float64Array[];
  meanSpins: number[];
}

const chains = new WeakMap<Track, Chain>();

/** `spinsFrom` gives the equally likely spins of a piece on each square. */
export function solveChain(track: Track, spinsFrom: (square: number) => readonly number[]): Chain {
  const squares = squaresFrom(START, track.lastSquare + 1);
  const exits = squares.map((square) => spinsFrom(square).map((spin) => squareAfter(track, square, spin)));
  let latest = Float64Array.from(squares, (square) => (square === track.lastSquare ? 0 : 1));
  const unfinished = [latest];
  while (latest.some((chance) => chance > NEGLIGIBLE)) {
    const before = latest;
    latest = Float64Array.from(exits, (ends) => ends.reduce((sum, end) => sum + (before[end] ?? 0), 0) / ends.length);
    unfinished.push(latest);
  }
  const meanSpins = squares.map((square) => unfinished.reduce((sum, chances) => sum + (chances[square] ?? 0), 0));
  const goesOn = squares.map((square) =>
    Float64Array.from(unfinished, (chances, spins) => (unfinished[spins + 1]?.[square] ?? 0) / (chances[square] ?? 1)),
  );
  return { unfinished, goesOn, meanSpins };
}

function chainOf(track: Track): Chain {
  const chain = chains.get(track) ?? solveChain(track, () => SPINS);
  chains.set(track, chain);
  return chain;
}

/** How many more spins one piece needs on average. */
export function meanSpins(track: Track, square: number): number {
  return chainOf(track).meanSpins[square] ?? 0;
}

/** The fewest spins that can take a piece from the start to the end. */
export function fewestSpins(track: Track): number {
  return chainOf(track).unfinished.findIndex((chances) => (chances[START] ?? 0) < 1);
}

/** Each piece's chance of finishing first. `squares` is in turn order, beginning with whoever spins next. */
export function winChances(track: Track, squares: readonly number[]): number[] {
  if (squares.includes(track.lastSquare)) return squares.map((square) => (square === track.lastSquare ? 1 : 0));
  const chain = chainOf(track);
  const chances = new Float64Array(squares.length);
  let undecided = 1;
  for (let round = 0; round < chain.unfinished.length && undecided > NEGLIGIBLE; round++) {
    for (let piece = 0; piece < squares.length; piece++) {
      const goesOn = chain.goesOn[squares[piece] ?? START]?.[round] ?? 0;
      chances[piece] = (chances[piece] ?? 0) + undecided * (1 - goesOn);
      undecided *= goesOn;
    }
  }
  return [...chances];
}

/** The square that a piece will be on once its player's pending manual move, if any, is finished. */
export function squareAfterPendingMove(table: ChutesTable, seat: ChutesSeat): number {
  if (!table.hand || seat !== table.seats[table.seatOnTurn]) return seat.square;
  return squareAfter(TRACKS[table.board], seat.square, table.hand.spin);
}

/** The chance of winning for each seat still in the race. */
export function chancesAt(table: ChutesTable): Map<ChutesSeat, number> {
  const order = seatsInTurnOrder(table);
  // A spin that is already made counts as moved, so the next unknown spin is the next player's.
  if (table.hand) order.push(...order.splice(0, 1));
  const squares = order.map((seat) => squareAfterPendingMove(table, seat));
  const chances = winChances(TRACKS[table.board], squares);
  return new Map(order.map((seat, index) => [seat, chances[index] ?? 0]));
}
