// What the shared table needs to know of Chutes and Ladders.

import type { Context, Patience } from '../../game.ts';
import { type House, refuse } from '../../table/house.ts';
import { EXPIRE_AFTER_MS } from '../../table/rules.ts';
import { cpuCount, MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import { record } from './history.ts';
import { pressSpin, pressSquare } from './presses.ts';
import {
  ALL_TOKEN_IDS,
  LAST_JOINING_ROUND,
  MAX_SEATS,
  type Race,
  type RaceEvent,
  type Racer,
  racers,
  seatOnTurn,
} from './state.ts';
import { START } from './track.ts';
import { CPU_PAUSE_MS, passTurn, playUnattended, windClock } from './turns.ts';
import type { ChutesTypes } from './types.ts';

export const LOBBY_LIFE_MS = 15 * 60_000;

/** Long enough that a table never pauses while someone is only waiting for their turn. */
function patience(race: Race): Patience {
  if (!race.hasBegun) return { pauseAfterMs: null, expireAfterMs: race.turnTimeoutMs + LOBBY_LIFE_MS };
  const slowestRoundMs = (race.seats.length - cpuCount(race)) * race.turnTimeoutMs + MAX_SEATS * CPU_PAUSE_MS;
  const pauseAfterMs = (MISSES_UNTIL_AWAY + 1) * slowestRoundMs;
  return { pauseAfterMs, expireAfterMs: pauseAfterMs + EXPIRE_AFTER_MS };
}

function onLeave(race: Race, seat: Racer, context: Context): RaceEvent[] {
  if (racers(race).length === 1) race.end ??= 'walkover';
  if (!race.end && seat === seatOnTurn(race)) passTurn(race, context);
  return record(race, { kind: 'left', token: seat.token });
}

export const house: House<ChutesTypes> = {
  capacity: () => MAX_SEATS,
  isHostLed: true,
  latecomers: (race) => (race.dropIn && race.round <= LAST_JOINING_ROUND ? 'ranked' : null),
  patience,

  equip(seat, { seats }) {
    const token = ALL_TOKEN_IDS.find((each) => seats.every((other) => other.token !== each)) ?? ALL_TOKEN_IDS[0];
    return { ...seat, token, square: START, spins: 0, ladders: 0, chutes: 0, spunOnTurn: 0, spunAt: 0 };
  },
  begin(race, context) {
    race.turn = 1;
    race.round = 1;
    windClock(race, context);
    return [];
  },
  play(race, seat, move, context) {
    if (move.do === 'token' || move.do === 'party') return refuse('started');
    if (move.do === 'choose') return { refusal: { why: 'stale' } };
    return move.do === 'spin' ? pressSpin(race, seat, move.turn, context) : pressSquare(race, seat, move, context);
  },
  continuesMove: (move) => move.do !== 'spin',
  dueAt: (race) => race.dueAt,
  tick: playUnattended,

  onJoin: (race, { token }) => record(race, { kind: 'joined', token }),
  onLeave,
  onReturn(race, seat, context) {
    if (seat === seatOnTurn(race)) windClock(race, context);
    return record(race, { kind: 'back', token: seat.token });
  },
};
