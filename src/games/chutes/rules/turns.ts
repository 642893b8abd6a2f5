// The turn-based game: how a turn is played and passed on, and the `House` that gives those rules to a table. People, CPUs
// and timeouts all spin and move through here. A party has its own, in `party/house.ts`.
import type { Context, Patience, Refused } from '../../game.ts';
import type { House } from '../../table/house.ts';
import { EXPIRE_AFTER_MS } from '../../table/rules.ts';
import { cpuCount, isAway, isPresent, MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import { logEvent } from './history.ts';
import {
  type Action,
  ALL_TOKEN_IDS,
  type ChutesEvent,
  type ChutesSeat,
  type ChutesStep,
  type ChutesTable,
  type ChutesTypes,
  LAST_JOINING_ROUND,
  MAX_SEATS,
  type Move,
  type Refusal,
  refuse,
  seatOnTurn,
  seatsInTurnOrder,
  type Token,
} from './state.ts';
import { overshoots, SPINS, START, squareAfter, TRACKS, type Track } from './track.ts';

export const CPU_PAUSE_MS = 2000;

/** Sets the current turn's deadline: the turn timeout for a person, or a short pause for a CPU or an away player. */
function restartTurnTimer(table: ChutesTable, { now, turnTimeoutMs }: Context): void {
  table.turnTimeoutMs = turnTimeoutMs;
  table.dueAt = now + (isPresent(seatOnTurn(table)) ? turnTimeoutMs : CPU_PAUSE_MS);
}

function passTurn(table: ChutesTable, context: Context): void {
  table.hand = null;
  table.turn++;
  do {
    table.seatOnTurn = (table.seatOnTurn + 1) % table.seats.length;
    if (table.seatOnTurn === 0) table.round++;
  } while (seatOnTurn(table).hasLeft);
  restartTurnTimer(table, context);
}

function spinFor(table: ChutesTable, seat: ChutesSeat, context: Context): number {
  seat.spins++;
  seat.spunOnTurn = table.turn;
  seat.spunAt = context.now;
  return context.random.pick(SPINS);
}

/** Moves a piece, up any ladder or down any chute. */
export function advance(track: Track, seat: ChutesSeat, spin: number, timedOut: boolean): Move {
  const from = seat.square;
  const to = squareAfter(track, from, spin);
  if (to > from + spin) seat.ladders++;
  if (to < from + spin && !overshoots(track, from, spin)) seat.chutes++;
  seat.square = to;
  return { kind: 'move', token: seat.token, spin, from, to, timedOut };
}

/** Moves the piece on turn, and ends the turn or the game. */
function movePiece(table: ChutesTable, spin: number, context: Context, timedOut = false): ChutesEvent[] {
  const track = TRACKS[table.board];
  const move = advance(track, seatOnTurn(table), spin, timedOut);
  if (move.to === track.lastSquare) table.end = 'played';
  else passTurn(table, context);
  return logEvent(table, move);
}

/** Plays the turn of a CPU or of a person whose time ran out. A spin already made stands. */
function autoPlayTurn(table: ChutesTable, context: Context): ChutesEvent[] {
  const seat = seatOnTurn(table);
  const timedOut = isPresent(seat);
  if (timedOut) seat.misses++;
  const events = movePiece(table, table.hand?.spin ?? spinFor(table, seat, context), context, timedOut);
  if (timedOut && isAway(seat)) events.push(...logEvent(table, { kind: 'away', token: seat.token }));
  return events;
}

/** Two spins asked for within this time are one, unless the second comes from a newer board. */
export const DOUBLE_PRESS_MS = 1500;
/** On a fast connection the next board can arrive between the two halves of a double click. */
export const DOUBLE_CLICK_MS = 200;

type SquarePress = Extract<Action, { square: number }>;

function refuseOutOfTurn(table: ChutesTable): Refused<Refusal> {
  return { refusal: { why: 'notYourTurn', player: seatOnTurn(table).player } };
}

/** `turnOnButton` is the turn for which the pressed button was drawn. `/chutes spin` has none. */
function refuseSpin(
  table: ChutesTable,
  seat: ChutesSeat,
  turnOnButton: number | undefined,
  now: number,
): Refused<Refusal> | undefined {
  const justSpun = seat.spins > 0 && seat.misses === 0 && now - seat.spunAt < DOUBLE_PRESS_MS;
  if (turnOnButton === seat.spunOnTurn && justSpun) return refuse('doublePress');
  if (turnOnButton === seat.spunOnTurn && seat.misses > 0) return refuse('spunForYou');
  if (seat !== seatOnTurn(table)) return refuseOutOfTurn(table);
  if (table.hand) return { refusal: { why: 'alreadySpun', spin: table.hand.spin } };
  const cameStraightBack = justSpun && seat.spunOnTurn === table.turn - 1;
  if (turnOnButton === undefined) return cameStraightBack ? refuse('tooSoon') : undefined;
  if (cameStraightBack && now - seat.spunAt < DOUBLE_CLICK_MS) return refuse('doublePress');
  // Accept any board drawn since their last spin, because the board may lag behind a CPU's move.
  return turnOnButton <= seat.spunOnTurn || turnOnButton > table.turn ? refuse('stale') : undefined;
}

function pressSpin(
  table: ChutesTable,
  seat: ChutesSeat,
  turnOnButton: number | undefined,
  context: Context,
): ChutesStep {
  const refused = refuseSpin(table, seat, turnOnButton, context.now);
  if (refused) return refused;
  const spin = spinFor(table, seat, context);
  if (table.moves === 'auto' || overshoots(TRACKS[table.board], seat.square, spin)) {
    return { events: movePiece(table, spin, context) };
  }
  table.hand = { spin, isLifted: false };
  return { events: [] };
}

function pressSquare(table: ChutesTable, seat: ChutesSeat, press: SquarePress, context: Context): ChutesStep {
  if (press.turn < table.turn && press.turn === seat.spunOnTurn) {
    return refuse(seat.misses > 0 ? 'spunForYou' : 'doublePress');
  }
  if (seat !== seatOnTurn(table)) return refuseOutOfTurn(table);
  if (press.turn !== table.turn) return refuse('stale');
  const { hand } = table;
  if (!hand) return refuse('spinFirst');
  if (press.do === 'lift') {
    if (hand.isLifted) return refuse('doublePress');
    if (press.square !== seat.square) return { refusal: { why: 'notYourSquare', square: seat.square } };
    hand.isLifted = true;
    return { events: [] };
  }
  if (!hand.isLifted) return refuse('liftFirst');
  if (press.square !== seat.square + hand.spin) {
    return { refusal: { why: 'miscounted', from: seat.square, spin: hand.spin, pressed: press.square } };
  }
  return { events: movePiece(table, hand.spin, context) };
}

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

function freeToken(seats: readonly ChutesSeat[]): Token | undefined {
  return ALL_TOKEN_IDS.find((token) => seats.every((seat) => seat.token !== token));
}

/** For the start, since a lobby that had more players than tokens may have shrunk. The log names a seat by its token. */
export function separateSharedTokens({ seats }: ChutesTable): void {
  for (const seat of seats) {
    if (seats.find(({ token }) => token === seat.token) !== seat) seat.token = freeToken(seats) ?? seat.token;
  }
}

export const house: House<ChutesTypes> = {
  capacity: () => MAX_SEATS,
  latecomers: (table) => (table.dropIn && table.round <= LAST_JOINING_ROUND ? 'ranked' : null),
  patience,

  equip(seat, { seats }) {
    // A large party has more players than there are tokens.
    const shared = ALL_TOKEN_IDS[seats.length % ALL_TOKEN_IDS.length] ?? ALL_TOKEN_IDS[0];
    const token = freeToken(seats) ?? shared;
    return { ...seat, token, square: START, spins: 0, ladders: 0, chutes: 0, spunOnTurn: 0, spunAt: 0 };
  },
  begin(table, context) {
    separateSharedTokens(table);
    table.turn = 1;
    table.round = 1;
    restartTurnTimer(table, context);
    return [];
  },
  play(table, seat, move, context) {
    if (move.do === 'token' || move.do === 'party') return { refusal: { why: 'started' } };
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
