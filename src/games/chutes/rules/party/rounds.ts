// A party's round: choices are gathered, and then every piece moves at once.
import type { Context } from '../../../game.ts';
import { isCpu, isPresent, seated } from '../../../table/seats.ts';
import type { ChutesEvent, ChutesSeat, ChutesTable, Move } from '../state.ts';
import { SPINS, TRACKS } from '../track.ts';
import { advance } from '../turns.ts';
import { cpuChoice, SPINS_OF } from './best-play.ts';
import { meanRoundsToFirstFinish } from './odds.ts';
import { recordSpin } from './spins.ts';
import { CLOSING_ROUNDS, isDecided, lastRound, stillRacing, stillToChoose } from './standing.ts';

export const ROUND_MS = 12_000;
/** The first round is longer, since everyone has to find their token. */
const FIRST_ROUND_MS = 20_000;
/** A round stays open this long past the time shown, since its board arrives late and a press takes time to come back. */
export const GRACE_MS = 2000;

export function roundLengthMs(table: ChutesTable): number {
  return table.round === 1 ? FIRST_ROUND_MS : ROUND_MS;
}

export function openRound(table: ChutesTable, { now }: Context): void {
  table.dueAt = now + roundLengthMs(table) + GRACE_MS;
}

/** A player who made no choice gets the plain 1 to 6 spinner, so that waiting is never as good as choosing. */
function spinPiece(table: ChutesTable, seat: ChutesSeat, { random }: Context): Move {
  const track = TRACKS[table.board];
  const choice = isCpu(seat) ? cpuChoice(track, seat.square, random) : seat.choice;
  const timedOut = !choice && isPresent(seat);
  if (timedOut) seat.misses++;
  const spin = random.pick(choice ? SPINS_OF[choice] : SPINS);
  recordSpin(seat, choice, spin);
  delete seat.choice;
  seat.spins++;
  return advance(track, seat, spin, timedOut);
}

export function playRound(table: ChutesTable, context: Context): ChutesEvent[] {
  table.log = stillRacing(table).map((seat) => spinPiece(table, seat, context));
  if (isDecided(table) || table.round === lastRound(table)) table.end = 'played';
  else {
    table.round++;
    openRound(table, context);
  }
  return [...table.log];
}

export function playRoundIfAllChose(table: ChutesTable, context: Context): ChutesEvent[] {
  const isReady = stillRacing(table).some(isPresent) && stillToChoose(table).length === 0;
  return isReady ? playRound(table, context) : [];
}

/** An estimate for those who wait for the next game, rounded to whole minutes if it is over one. */
export function timeLeftMs(table: ChutesTable): number {
  const last = lastRound(table);
  const squares = seated(table).map(({ square }) => square);
  const rounds = last ? last - table.round + 1 : meanRoundsToFirstFinish(TRACKS[table.board], squares) + CLOSING_ROUNDS;
  const ms = rounds * ROUND_MS;
  return ms > 60_000 ? Math.round(ms / 60_000) * 60_000 : ms;
}
