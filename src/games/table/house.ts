// What a game tells the table about itself. The table does the rest.
import { z } from 'zod';
import type { Context, GameTypes, Patience, Refused, Step } from '../game.ts';
import type { Player } from '../player.ts';
import type { Seat, Table } from './seats.ts';

/** A game's own actions have a `do` too, with other words. */
export const tableActionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  // The number wanted rather than a step, so that a double press adds one CPU.
  z.object({ do: z.literal('cpus'), count: z.int().min(0) }),
]);
export type TableAction = z.infer<typeof tableActionSchema>;

type BareReason = 'over' | 'notStarted' | 'started' | 'tooLate' | 'seated' | 'joinFirst' | 'watching' | 'hasLeft';

export type TableRefusal =
  | { why: BareReason }
  | { why: 'full'; capacity: number }
  | { why: 'notHost'; host: Player }
  | { why: 'rejoinTooSoon'; waitMs: number };

export function refuse(why: BareReason): Refused<TableRefusal> {
  return { refusal: { why } };
}

export interface TableTypes extends GameTypes {
  state: Table;
  action: { do: string };
}

export type SeatOf<T extends TableTypes> = T['state']['seats'][number];
/** An action that is the game's own. */
export type Move<T extends TableTypes> = Exclude<T['action'], { do: TableAction['do'] }>;
export type TableStep<T extends TableTypes> = Step<T['event'], T['refusal'] | TableRefusal>;

export interface House<T extends TableTypes> {
  capacity(table: T['state']): number;
  /** Adds the game's part to a new seat, which is not yet at the table. */
  equip(seat: Seat, table: T['state']): SeatOf<T>;
  begin(table: T['state'], context: Context): T['event'][];
  /** Only for someone seated in a game under way. Unless it refuses, they have taken part. */
  play(table: T['state'], seat: SeatOf<T>, move: Move<T>, context: Context): TableStep<T>;
  /** These two are asked only while the game is under way. */
  dueAt(table: T['state']): number | null;
  tick(table: T['state'], context: Context): T['event'][];

  /** Gives the host one turn timeout in which the lobby is theirs alone. Left out, anyone seated arranges it. */
  isHostLed?: boolean;
  /** Who may arrange the lobby without a seat. */
  isSponsor?(table: T['state'], playerId: string): boolean;
  /** How someone who joins the game now would play. Left out or null, nobody can. */
  latecomers?(table: T['state']): 'ranked' | 'unranked' | null;
  /** Frees a leaver's seat, and lets them join again after this long. Left out, they cannot. */
  rejoinAfterMs?: number;
  /** Whether it goes on with only CPUs seated. */
  isPermanent?(table: T['state']): boolean;
  /** Whether an action only finishes a move that was already counted. */
  continuesMove?(move: Move<T>): boolean;
  /** For a table that is not deserted. Left out, it never pauses, and expires after half an hour. */
  patience?(table: T['state']): Patience;

  /** These three follow a change of seats in a game under way. A leaving may have ended it. */
  onJoin?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
  onLeave?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
  onReturn?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
}
