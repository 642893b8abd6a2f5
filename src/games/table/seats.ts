// The state that every multiplayer game keeps about its table and seats, and queries on it.
import { z } from 'zod';
import { isPersonOrErased, type Player, playerSchema } from '../player.ts';

export const MISSES_UNTIL_AWAY = 3;
const CPU_PREFIX = 'cpu:';

/** A game extends it with its piece, purse or hand. */
export const seatSchema = z.object({
  player: playerSchema,
  /** Moves that the player made, not counting those played for them after a timeout. */
  moves: z.int().min(0),
  /** Turns missed in a row. */
  misses: z.int().min(0),
  /** Came too late to be ranked. */
  isLate: z.boolean(),
  hasLeft: z.boolean(),
  /** When they last left. It stays set if they come back. */
  leftAt: z.number().nullable(),
});
export type Seat = z.infer<typeof seatSchema>;

/** A game extends it with its own `seats` and the rest of its state. */
export const tableSchema = z.object({
  /** Who runs the lobby; afterwards, who started the game. */
  hostId: z.string(),
  /** Until this time only the host may start or change the lobby. Null once anyone seated may. */
  hostWaitedForUntil: z.number().nullable(),
  hasBegun: z.boolean(),
  /** `played`: to its natural end. `walkover`: all seats but one left. `abandoned`: only CPUs remained. */
  end: z.enum(['played', 'walkover', 'abandoned', 'expired', 'stopped']).nullable(),
  /** A person who leaves a game under way stays listed, for the results. */
  seats: z.array(seatSchema),
  /** Those who wait for a seat, longest first. */
  queue: z.array(playerSchema).optional(),
});
export type Table<S extends Seat = Seat> = Omit<z.infer<typeof tableSchema>, 'seats'> & { seats: S[] };

export function emptyTable(host: Player): Table<never> {
  return { hostId: host.id, hostWaitedForUntil: null, hasBegun: false, end: null, seats: [] };
}

export function newSeat({ id, name }: Player): Seat {
  return { player: { id, name }, moves: 0, misses: 0, isLate: false, hasLeft: false, leftAt: null };
}

/** A CPU has no stored name: the view names it in the reader's language. */
export function cpuPlayer(number: number): Player {
  return { id: `${CPU_PREFIX}${number}`, name: '' };
}

export function cpuNumber({ player }: Pick<Seat, 'player'>): number {
  return Number(player.id.slice(CPU_PREFIX.length));
}

export function isCpu({ player }: Pick<Seat, 'player'>): boolean {
  return player.id.startsWith(CPU_PREFIX);
}

/** Neither a CPU nor a program, even if their data has since been deleted. */
export function isHuman({ player }: Pick<Seat, 'player'>): boolean {
  return isPersonOrErased(player.id);
}

/** An away player has missed several turns in a row. Their turns are played for them until they press again. */
export function isAway(seat: Seat): boolean {
  return !seat.hasLeft && seat.misses >= MISSES_UNTIL_AWAY;
}

export function isAwayFrom(table: Table, playerId: string): boolean {
  return table.seats.some((seat) => seat.player.id === playerId && isAway(seat));
}

/** A person or program that has not left and is not away. */
export function isPresent(seat: Seat): boolean {
  return !isCpu(seat) && !seat.hasLeft && !isAway(seat);
}

/** Everyone who has not left, CPUs included. */
export function seated<S extends Seat>(table: Table<S>): S[] {
  return table.seats.filter((seat) => !seat.hasLeft);
}

export function seatOf<S extends Seat>(table: Table<S>, playerId: string): S | undefined {
  return table.seats.find((seat) => seat.player.id === playerId && !seat.hasLeft);
}

export function leaverOf<S extends Seat>(table: Table<S>, playerId: string): S | undefined {
  return table.seats.find((seat) => seat.player.id === playerId && seat.hasLeft);
}

/** The host, while nobody else may start or change the lobby. */
export function leadingHost<S extends Seat>(table: Table<S>): S | undefined {
  return table.hostWaitedForUntil === null ? undefined : seatOf(table, table.hostId);
}

export function cpuCount(table: Table): number {
  return table.seats.filter(isCpu).length;
}

/** Under way, with players still seated and every one of them away. */
export function isDeserted(table: Table): boolean {
  return !table.end && table.seats.some(isAway) && !table.seats.some(isPresent);
}
