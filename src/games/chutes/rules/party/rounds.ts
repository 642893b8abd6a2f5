// A party's round: choices are gathered, and then every piece moves at once.
import type { Context } from '../../../game.ts';
import { isCpu, isPresent, seated } from '../../../table/seats.ts';
import type { Move, Race, RaceEvent, Racer } from '../state.ts';
import { SPINS, TRACKS } from '../track.ts';
import { advance } from '../turns.ts';
import { cpuChoice, SPINS_OF } from './best-play.ts';
import { meanRoundsToFirstFinish } from './odds.ts';
import { noteSpin } from './spins.ts';
import { CLOSING_ROUNDS, hasNoRaceLeft, lastRound, stillRacing, stillToChoose } from './standing.ts';

export const ROUND_MS = 12_000;
/** Everyone has first to find their token. */
const FIRST_ROUND_MS = 20_000;
/** A round stays open this long past the time shown, since its board arrives late and a press takes time to come back. */
export const GRACE_MS = 2000;

export function roundLengthMs(race: Race): number {
  return race.round === 1 ? FIRST_ROUND_MS : ROUND_MS;
}

export function openRound(race: Race, { now }: Context): void {
  race.dueAt = now + roundLengthMs(race) + GRACE_MS;
}

/** Whoever made no choice gets the plain spinner, so that waiting is never as good as choosing. */
function spinPiece(race: Race, seat: Racer, { random }: Context): Move {
  const track = TRACKS[race.board];
  const choice = isCpu(seat) ? cpuChoice(track, seat.square, random) : seat.choice;
  const timedOut = !choice && isPresent(seat);
  if (timedOut) seat.misses++;
  const spin = random.pick(choice ? SPINS_OF[choice] : SPINS);
  noteSpin(seat, choice, spin);
  delete seat.choice;
  seat.spins++;
  return advance(track, seat, spin, timedOut);
}

export function playRound(race: Race, context: Context): RaceEvent[] {
  race.log = stillRacing(race).map((seat) => spinPiece(race, seat, context));
  if (hasNoRaceLeft(race) || race.round === lastRound(race)) race.end = 'played';
  else {
    race.round++;
    openRound(race, context);
  }
  return [...race.log];
}

export function playRoundIfAllChose(race: Race, context: Context): RaceEvent[] {
  const isReady = stillRacing(race).some(isPresent) && stillToChoose(race).length === 0;
  return isReady ? playRound(race, context) : [];
}

/** A guess for those who wait for the next game, in whole minutes once it is more than one. */
export function timeLeftMs(race: Race): number {
  const last = lastRound(race);
  const squares = seated(race).map(({ square }) => square);
  const rounds = last ? last - race.round + 1 : meanRoundsToFirstFinish(TRACKS[race.board], squares) + CLOSING_ROUNDS;
  const ms = rounds * ROUND_MS;
  return ms > 60_000 ? Math.round(ms / 60_000) * 60_000 : ms;
}
