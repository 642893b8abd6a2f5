// What is recorded of a table, and what spectators are told of it.
import type { Recording, Snapshot } from '../../recording.ts';
import { isPlaced } from '../../table/order.ts';
import { namesBySeat } from '../../table/view.ts';
import type { PiecePart, TablePart } from '../picture/animation.ts';
import { TOKENS } from '../picture/tokens.ts';
import { GRACE_MS } from '../rules/party/rounds.ts';
import { hasFinished, roughSpinsToGo } from '../rules/party/standing.ts';
import { winnersOf } from '../rules/results.ts';
import type { ChutesSeat, ChutesTable } from '../rules/state.ts';
import { roundPrompt } from './party/board.ts';

function lastSpinOf({ isParty, log }: ChutesTable, { spun, token }: ChutesSeat): number {
  if (isParty) return Number(spun?.at(-1) ?? 0);
  const move = log.findLast((event) => event.kind === 'move' && event.token === token);
  return move?.kind === 'move' ? move.spin : 0;
}

/** Puts a piece that has no place in a finished game below every one that has. */
const UNPLACED_PENALTY = 1000;

/** In the order of the game's own standings. */
function scoreOf(table: ChutesTable, seat: ChutesSeat): number {
  const inParty = (): number => (hasFinished(table, seat) ? 1 / seat.spins : -roughSpinsToGo(table, seat));
  const score = table.isParty ? inParty() : seat.square;
  return table.end && !isPlaced(seat) ? score - UNPLACED_PENALTY : score;
}

function snapshotOf(table: ChutesTable): Snapshot | undefined {
  if (!table.hasBegun) return undefined;
  const { board, isParty = false, end, seatOnTurn } = table;
  const snapshot: Snapshot = {
    table: { board, isParty, onTurn: isParty || end ? undefined : seatOnTurn } satisfies TablePart,
  };
  for (const [index, seat] of table.seats.entries()) {
    const { token, square, spins, hasLeft } = seat;
    const [figure, score] = [hasFinished(table, seat) ? '🏁' : square, hasLeft ? null : scoreOf(table, seat)];
    snapshot[index] = [
      TOKENS[token].emoji,
      figure,
      score,
      token,
      square,
      spins,
      lastSpinOf(table, seat),
    ] satisfies PiecePart;
  }
  return snapshot;
}

export const recording: Recording<ChutesTable> = {
  format: 1,
  snapshotOf,
  namesOf: namesBySeat,
  hasWinner: (table) => winnersOf(table).length > 0,
  captionOf: (table, t) => (table.isParty ? roundPrompt(t, table) : undefined),
  deadlineOf: ({ isParty, dueAt }) => (isParty ? dueAt - GRACE_MS : undefined),
};
