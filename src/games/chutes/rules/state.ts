// What a table is made of, and the questions that both the rules and the views ask of it.
import { z } from 'zod';
import { type Player, playerSchema } from '../../player.ts';
import { BOARD_IDS, type BoardId, START } from './board.ts';
import { TOKEN_IDS, type Token } from './tokens.ts';

export const MAX_SEATS = 6;
export const MISSES_UNTIL_AWAY = 3;
export const LAST_JOINING_ROUND = 2;
/** Long enough that your own move is still there when a full table's turn comes back to you. */
const LOG_LENGTH = MAX_SEATS;

export const MOVE_MODES = ['auto', 'manual'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

export interface Options {
  board: BoardId;
  cpus: number;
  moves: MoveMode;
  /** Skips the lobby, and lets people join the first rounds instead. */
  dropIn?: boolean;
}

const count = z.int().min(0);
const token = z.enum(TOKEN_IDS);
const spin = z.int().min(1).max(6);

const seatSchema = z.object({
  player: playerSchema,
  token,
  square: count,
  spins: count,
  /** The spins that nobody made for them. */
  ownSpins: count,
  ladders: count,
  chutes: count,
  /** Turns missed in a row. */
  misses: count,
  hasLeft: z.boolean(),
  /** The turn of their latest spin (0 before the first) and its time, which tell a double press from a new one. */
  spunOnTurn: count,
  spunAt: z.number(),
});
export type Seat = z.infer<typeof seatSchema>;

const moveSchema = z.object({ kind: z.literal('move'), token, spin, from: count, to: count, timedOut: z.boolean() });
export type Move = z.infer<typeof moveSchema>;

const eventSchema = z.discriminatedUnion('kind', [
  moveSchema,
  z.object({ kind: z.enum(['joined', 'left', 'away', 'back']), token }),
]);
export type TableEvent = z.infer<typeof eventSchema>;

export const tableSchema = z.object({
  board: z.enum(BOARD_IDS),
  moves: z.enum(MOVE_MODES),
  dropIn: z.boolean(),
  /** Who runs the lobby; afterwards, who started the game. */
  hostId: z.string(),
  /** In turn order. Whoever leaves a game under way stays listed, for the standings. */
  seats: z.array(seatSchema).max(MAX_SEATS),
  /** Counts from 1, and is 0 in the lobby. */
  turn: count,
  round: count,
  seatOnTurn: count,
  /** A spin whose piece is still to be moved by hand. */
  hand: z.object({ spin, isLifted: z.boolean() }).nullable(),
  /** When the turn plays itself, or when the lobby stops waiting for its host. */
  dueAt: z.number().nullable(),
  /** The server's setting as last seen, which also decides how long the table waits before it pauses. */
  turnTimeoutMs: z.number(),
  actedAt: z.number(),
  /** When a CPU took the seat of the last person there. */
  desertedAt: z.number().nullable(),
  log: z.array(eventSchema),
  /** `walkover`: all seats but one left. `abandoned`: every person left. */
  end: z.enum(['won', 'walkover', 'abandoned', 'expired', 'stopped']).nullable(),
});
export type Table = z.infer<typeof tableSchema>;

export const actionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  z.object({ do: z.literal('token'), token }),
  // The number wanted rather than a step, so that a double press adds one CPU.
  z.object({ do: z.literal('cpus'), count }),
  // The slash command sends no turn.
  z.object({ do: z.literal('spin'), turn: count.optional() }),
  z.object({ do: z.enum(['lift', 'place']), turn: count, square: count }),
]);
export type Action = z.infer<typeof actionSchema>;

export function newSeat(player: Player, token: Token): Seat {
  const counts = { spins: 0, ownSpins: 0, ladders: 0, chutes: 0, misses: 0, spunOnTurn: 0, spunAt: 0 };
  return { player: { id: player.id, name: player.name }, token, square: START, hasLeft: false, ...counts };
}

/** Not the opposite of `isPerson`: someone whose data was deleted is neither. */
export function isCpu(seat: Seat): boolean {
  return seat.player.id.startsWith('cpu:');
}

/** A person whose seat a CPU holds. */
export function isAway(seat: Seat): boolean {
  return !seat.hasLeft && seat.misses >= MISSES_UNTIL_AWAY;
}

/** A person who is playing for themselves. */
export function isPresent(seat: Seat): boolean {
  return !isCpu(seat) && !seat.hasLeft && !isAway(seat);
}

export function isLobby(table: Table): boolean {
  return table.turn === 0;
}

export function isHostAway(table: Table): boolean {
  return isLobby(table) && table.dueAt === null;
}

export function takesLatecomers(table: Table): boolean {
  return table.dropIn && table.round <= LAST_JOINING_ROUND;
}

export function seatOf(table: Table, playerId: string): Seat | undefined {
  return table.seats.find((seat) => seat.player.id === playerId);
}

export function seatOnTurn(table: Table): Seat {
  const seat = table.seats[table.seatOnTurn];
  if (!seat) throw new RangeError(`The table has no seat ${table.seatOnTurn}`);
  return seat;
}

/** The seats still in the race, beginning with the one on turn. */
export function racers(table: Table): Seat[] {
  const { seats, seatOnTurn } = table;
  return [...seats.slice(seatOnTurn), ...seats.slice(0, seatOnTurn)].filter((seat) => !seat.hasLeft);
}

export function lastMove(table: Table): Move | undefined {
  return table.log.findLast((event) => event.kind === 'move');
}

export function record(table: Table, event: TableEvent): TableEvent[] {
  table.log = [...table.log, event].slice(-LOG_LENGTH);
  return [event];
}
