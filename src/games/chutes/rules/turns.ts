// How a turn is played and passed on. People, CPUs and timeouts all spin and move through here.

import type { Context } from '../../game.ts';
import { isAway, isPresent } from '../../table/seats.ts';
import { record } from './history.ts';
import { type Move, type Race, type RaceEvent, type Racer, seatOnTurn } from './state.ts';
import { overshoots, SPINS, squareAfter, TRACKS, type Track } from './track.ts';

export const CPU_PAUSE_MS = 2000;

/** Gives the seat on turn its time. */
export function windClock(race: Race, { now, turnTimeoutMs }: Context): void {
  race.turnTimeoutMs = turnTimeoutMs;
  race.dueAt = now + (isPresent(seatOnTurn(race)) ? turnTimeoutMs : CPU_PAUSE_MS);
}

export function passTurn(race: Race, context: Context): void {
  race.hand = null;
  race.turn++;
  do {
    race.seatOnTurn = (race.seatOnTurn + 1) % race.seats.length;
    if (race.seatOnTurn === 0) race.round++;
  } while (seatOnTurn(race).hasLeft);
  windClock(race, context);
}

export function spinFor(race: Race, seat: Racer, context: Context): number {
  seat.spins++;
  seat.spunOnTurn = race.turn;
  seat.spunAt = context.now;
  return context.random.pick(SPINS);
}

/** Moves a piece, up any ladder or down any chute. */
export function advance(track: Track, seat: Racer, spin: number, timedOut: boolean): Move {
  const from = seat.square;
  const to = squareAfter(track, from, spin);
  if (to > from + spin) seat.ladders++;
  if (to < from + spin && !overshoots(track, from, spin)) seat.chutes++;
  seat.square = to;
  return { kind: 'move', token: seat.token, spin, from, to, timedOut };
}

/** Moves the piece on turn, and ends the turn or the game. */
export function movePiece(race: Race, spin: number, context: Context, timedOut = false): RaceEvent[] {
  const track = TRACKS[race.board];
  const move = advance(track, seatOnTurn(race), spin, timedOut);
  if (move.to === track.lastSquare) race.end = 'played';
  else passTurn(race, context);
  return record(race, move);
}

/** Plays the turn of a CPU or of a person whose time ran out. A spin already made stands. */
export function playUnattended(race: Race, context: Context): RaceEvent[] {
  const seat = seatOnTurn(race);
  const timedOut = isPresent(seat);
  if (timedOut) seat.misses++;
  const events = movePiece(race, race.hand?.spin ?? spinFor(race, seat, context), context, timedOut);
  if (timedOut && isAway(seat)) events.push(...record(race, { kind: 'away', token: seat.token }));
  return events;
}
