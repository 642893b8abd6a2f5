import {
  type CloseReason,
  type Context,
  isRefused,
  type Patience,
  type Refused,
  type StartContext,
} from '../../game.ts';
import type { Player } from '../../player.ts';
import { comeBack, pressSpin, pressSquare } from './presses.ts';
import { type Refusal, refuse, type TableStep } from './refusals.ts';
import type { Career } from './results.ts';
import { chooseToken, hasRoom, join, leave, refuseUnseated, setCpus, startGame, waitForHost } from './seating.ts';
import {
  type Action,
  isAway,
  isCpu,
  isLobby,
  isPresent,
  MAX_SEATS,
  MISSES_UNTIL_AWAY,
  newSeat,
  type Options,
  seatOf,
  seatOnTurn,
  type Table,
  type TableEvent,
} from './state.ts';
import { TOKEN_IDS } from './tokens.ts';
import { beginPlay, CPU_PAUSE_MS, finish, playUnattended } from './turns.ts';

export const LOBBY_LIFE_MS = 15 * 60_000;
export const PAUSE_LIFE_MS = 30 * 60_000;

export function start(
  options: Options,
  host: Player,
  context: StartContext<Career>,
): { state: Table } | Refused<Refusal> {
  const table: Table = {
    board: options.board,
    moves: options.moves,
    dropIn: options.dropIn ?? false,
    hostId: host.id,
    seats: [newSeat(host, context.career?.token ?? TOKEN_IDS[0])],
    turn: 0,
    round: 0,
    seatOnTurn: 0,
    hand: null,
    dueAt: null,
    turnTimeoutMs: context.turnTimeoutMs,
    actedAt: context.now,
    desertedAt: null,
    log: [],
    end: null,
  };
  const seated = setCpus(table, host, options.cpus);
  if (isRefused(seated)) return seated;
  if (table.dropIn) beginPlay(table, context);
  else waitForHost(table, context);
  return { state: table };
}

function applyAction(table: Table, player: Player, action: Action, context: Context): TableStep {
  const seat = seatOf(table, player.id);
  if (seat && isAway(seat) && action.do !== 'leave') return { events: comeBack(table, seat, action, context) };
  if (action.do === 'join') return join(table, player, context);
  if (action.do === 'start') return startGame(table, player, context);
  if (action.do === 'token') return chooseToken(table, player, action.token, context);
  if (action.do === 'cpus') return setCpus(table, player, action.count);
  if (action.do !== 'leave' && isLobby(table)) return refuse('notStarted');
  // Whoever types the command at a table that still has room wants to play.
  const isCommand = action.do === 'spin' && action.turn === undefined;
  if (!seat && isCommand && hasRoom(table)) return join(table, player, context);
  if (!seat || seat.hasLeft) return refuseUnseated(table, player.id);
  if (action.do === 'spin') return pressSpin(table, seat, action.turn, context);
  if ('square' in action) return pressSquare(table, seat, action, context);
  return { events: leave(table, seat, context) };
}

export function act(table: Table, player: Player, action: Action, context: Context): TableStep {
  if (table.end) return refuse('over');
  const step = applyAction(table, player, action, context);
  if (isRefused(step)) return step;
  table.actedAt = context.now;
  if (isLobby(table) && !table.end && player.id === table.hostId) waitForHost(table, context);
  return step;
}

export function tick(table: Table, context: Context): TableEvent[] {
  if (table.dueAt === null || context.now < table.dueAt) return [];
  if (!isLobby(table)) return playUnattended(table, context);
  table.dueAt = null;
  return [];
}

/** A table pauses once a CPU holds every person's seat, and never while someone is only waiting for their turn. */
export function patience(table: Table): Patience {
  if (isLobby(table)) return { pauseAfterMs: null, expireAfterMs: table.turnTimeoutMs + LOBBY_LIFE_MS };
  const people = table.seats.filter((seat) => !isCpu(seat)).length;
  const slowestRoundMs = people * table.turnTimeoutMs + MAX_SEATS * CPU_PAUSE_MS;
  const pauseAfterMs =
    table.desertedAt === null ? (MISSES_UNTIL_AWAY + 1) * slowestRoundMs : table.desertedAt - table.actedAt;
  return { pauseAfterMs, expireAfterMs: pauseAfterMs + PAUSE_LIFE_MS };
}

export function close(table: Table, reason: CloseReason): void {
  finish(table, reason);
}

export function dismiss(table: Table, playerId: string, context: Context): void {
  const seat = seatOf(table, playerId);
  if (seat && !seat.hasLeft) leave(table, seat, context);
}

/** Nobody is seated without asking: other people get a lobby to join, and a lone player's drop-in game starts anew. */
export function rematch(table: Table): Options {
  const cpus = table.seats.filter(isCpu).length;
  return { board: table.board, moves: table.moves, cpus, dropIn: table.dropIn && table.seats.length === cpus + 1 };
}

export function awaited(table: Table): { playerId: string; turn: number } | null {
  if (table.end || isLobby(table) || table.seats.filter(isPresent).length < 2) return null;
  const seat = seatOnTurn(table);
  return isPresent(seat) ? { playerId: seat.player.id, turn: table.turn } : null;
}
