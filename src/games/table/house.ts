// A `House` is the part of a multiplayer game that is its own: capacity, moves and timers. `tableRules` adds the rest,
// which is the lobby, joining, leaving and going away.
import { z } from 'zod';
import type { Context, GameTypes, Patience, Refused, Step } from '../game.ts';
import type { Player } from '../player.ts';
import type { Seat, Table } from './seats.ts';

/** The actions of every table. A game's own actions also have a `do`, with other values. */
export const tableActionSchema = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['join', 'leave', 'start']) }),
  // The number wanted rather than a step, so that a double press adds one CPU.
  z.object({ do: z.literal('cpus'), count: z.int().min(0) }),
]);
export type TableAction = z.infer<typeof tableActionSchema>;

type BareReason =
  | 'over'
  | 'notStarted'
  | 'started'
  | 'tooLate'
  | 'seated'
  | 'seatedInCrowd'
  | 'joinFirst'
  | 'watching'
  | 'hasLeft'
  | 'leftQueue';

export type TableRefusal =
  | { why: BareReason }
  | { why: 'full'; capacity: number }
  | { why: 'queued'; place: number }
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
  /** Adds the game's own fields to a new seat, before it is added to `table.seats`. */
  equip(seat: Seat, table: T['state']): SeatOf<T>;
  begin(table: T['state'], context: Context): T['event'][];
  /** Called only for a seated player in a game under way. A move that it does not refuse counts as taking part. */
  play(table: T['state'], seat: SeatOf<T>, move: Move<T>, context: Context): TableStep<T>;
  /** `dueAt` and `tick` are called only while the game is under way. */
  dueAt(table: T['state']): number | null;
  tick(table: T['state'], context: Context): T['event'][];

  /** Whether this player needs no seat to start or change the lobby. A guest must still wait for the host. */
  isSponsor?(table: T['state'], playerId: string): boolean;
  /** Whether someone who joins the game under way would be ranked. Left out or null, nobody can join. */
  latecomers?(table: T['state']): 'ranked' | 'unranked' | null;
  /** Frees a leaver's seat, and lets them join again after this long. Left out, they cannot. */
  rejoinAfterMs?: number;
  /** Lets people wait for a seat at a full table. Someone who is away then gives theirs up. */
  hasQueue?: boolean;
  /** Whether the game goes on with no person seated. */
  isPermanent?(table: T['state'], context: Context): boolean;
  /** Whether an action only finishes a move that was already counted. */
  continuesMove?(move: Move<T>): boolean;
  /** Used unless every player is away. By default the game never pauses, and expires after half an hour. */
  patience?(table: T['state']): Patience;

  /** These three are called after a change of seats in a game under way. In `onLeave` the game may already be over. */
  onJoin?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
  onLeave?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
  onReturn?(table: T['state'], seat: SeatOf<T>, context: Context): T['event'][];
}
