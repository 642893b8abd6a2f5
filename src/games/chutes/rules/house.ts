// The `House` of the turn-based game. A party has its own, in `party/house.ts`.
import type { Context, Patience } from '../../game.ts';
import { type House, refuse } from '../../table/house.ts';
import { EXPIRE_AFTER_MS } from '../../table/rules.ts';
import { cpuCount, MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import { logEvent } from './history.ts';
import {
  ALL_TOKEN_IDS,
  type ChutesEvent,
  type ChutesSeat,
  type ChutesTable,
  type ChutesTypes,
  LAST_JOINING_ROUND,
  MAX_SEATS,
  seatOnTurn,
  seatsInTurnOrder,
} from './state.ts';
import { START } from './track.ts';
import { autoPlayTurn, CPU_PAUSE_MS, passTurn, pressSpin, pressSquare, restartTurnTimer } from './turns.ts';

export const LOBBY_LIFE_MS = 15 * 60_000;

/** Long enough that a table never pauses while someone is only waiting for their turn. */
function patience(table: ChutesTable): Patience {
  if (!table.hasBegun) return { pauseAfterMs: null, expireAfterMs: table.turnTimeoutMs + LOBBY_LIFE_MS };
  const slowestRoundMs = (table.seats.length - cpuCount(table)) * table.turnTimeoutMs + MAX_SEATS * CPU_PAUSE_MS;
  const pauseAfterMs = (MISSES_UNTIL_AWAY + 1) * slowestRoundMs;
  return { pauseAfterMs, expireAfterMs: pauseAfterMs + EXPIRE_AFTER_MS };
}

function onLeave(table: ChutesTable, seat: ChutesSeat, context: Context): ChutesEvent[] {
  if (seatsInTurnOrder(table).length === 1) table.end ??= 'walkover';
  if (!table.end && seat === seatOnTurn(table)) passTurn(table, context);
  return logEvent(table, { kind: 'left', token: seat.token });
}

export const house: House<ChutesTypes> = {
  capacity: () => MAX_SEATS,
  isHostLed: true,
  latecomers: (table) => (table.dropIn && table.round <= LAST_JOINING_ROUND ? 'ranked' : null),
  patience,

  equip(seat, { seats }) {
    // A large party has more players than there are tokens.
    const shared = ALL_TOKEN_IDS[seats.length % ALL_TOKEN_IDS.length] ?? ALL_TOKEN_IDS[0];
    const token = ALL_TOKEN_IDS.find((each) => seats.every((other) => other.token !== each)) ?? shared;
    return { ...seat, token, square: START, spins: 0, ladders: 0, chutes: 0, spunOnTurn: 0, spunAt: 0 };
  },
  begin(table, context) {
    table.turn = 1;
    table.round = 1;
    restartTurnTimer(table, context);
    return [];
  },
  play(table, seat, move, context) {
    if (move.do === 'token' || move.do === 'party') return refuse('started');
    if (move.do === 'choose') return { refusal: { why: 'stale' } };
    return move.do === 'spin' ? pressSpin(table, seat, move.turn, context) : pressSquare(table, seat, move, context);
  },
  continuesMove: (move) => move.do !== 'spin',
  dueAt: (table) => table.dueAt,
  tick: autoPlayTurn,

  onJoin: (table, { token }) => logEvent(table, { kind: 'joined', token }),
  onLeave,
  onReturn(table, seat, context) {
    if (seat === seatOnTurn(table)) restartTurnTimer(table, context);
    return logEvent(table, { kind: 'back', token: seat.token });
  },
};
