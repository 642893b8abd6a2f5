// The types and schemas of Chutes and Ladders, and the queries that both the rules and the views use.
import { z } from 'zod';
import { CROWD_SEATS } from '../../crowd.ts';
import type { Refused, Step } from '../../game.ts';
import type { Player } from '../../player.ts';
import { type TableRefusal, tableActionSchema } from '../../table/house.ts';
import { seatSchema, tableSchema } from '../../table/seats.ts';
import { TRACK_IDS, type TrackId } from './track.ts';

export const MAX_SEATS = 6;
export const LAST_JOINING_ROUND = 2;

export const MOVE_MODES = ['auto', 'manual'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];

export const CHOICES = ['short', 'long'] as const;
export type Choice = (typeof CHOICES)[number];

/** The tokens that the turn-based game offers. */
export const TOKEN_IDS = [
  'fox',
  'turtle',
  'pig',
  'octopus',
  'bee',
  'unicorn',
  'rocket',
  'mushroom',
  'cactus',
  'whale',
] as const;
/** One for each seat of a party that has cards on its board. */
export const ALL_TOKEN_IDS = [
  ...TOKEN_IDS,
  ...(['penguin', 'lion', 'doughnut', 'ball', 'banana', 'koala', 'star', 'ladybird'] as const),
  ...(['avocado', 'zebra', 'jewel', 'rainbow', 'pizza', 'hat', 'butterfly'] as const),
] as const;
export type Token = (typeof ALL_TOKEN_IDS)[number];

export interface Options {
  board: TrackId;
  cpus: number;
  moves: MoveMode;
  /** Skips the lobby, and lets people join the first rounds instead. */
  dropIn?: boolean;
  /** Everyone spins at once, and chooses how. */
  party?: boolean;
}

const count = z.int().min(0);
const token = z.enum(ALL_TOKEN_IDS);
const choice = z.enum(CHOICES);
const spin = z.int().min(1).max(6);

const chutesSeatSchema = seatSchema.extend({
  token,
  square: count,
  /** Includes spins that were made for them after a timeout. */
  spins: count,
  ladders: count,
  chutes: count,
  /**
   * The turn of their latest spin (0 before the first) and its time, which tell a double press from a new one.
   * At a party, the round and time of their latest choice.
   */
  spunOnTurn: count,
  spunAt: z.number(),
  /** At a party: their choice in this round, and their spins so far (see `recordSpin` in `party/rounds.ts`). */
  choice: choice.optional(),
  spun: z.string().optional(),
});
export type ChutesSeat = z.infer<typeof chutesSeatSchema>;

const moveSchema = z.object({ kind: z.literal('move'), token, spin, from: count, to: count, timedOut: z.boolean() });
export type Move = z.infer<typeof moveSchema>;

const eventSchema = z.discriminatedUnion('kind', [
  moveSchema,
  z.object({ kind: z.enum(['joined', 'left', 'away', 'back']), token }),
]);
export type ChutesEvent = z.infer<typeof eventSchema>;

export const stateSchema = tableSchema.extend({
  board: z.enum(TRACK_IDS),
  moves: z.enum(MOVE_MODES),
  dropIn: z.boolean(),
  /** A party is played in rounds, and has no use for `turn`, `seatOnTurn`, `hand`, `log` or `history`. */
  isParty: z.boolean().optional(),
  /** In turn order. */
  seats: z.array(chutesSeatSchema).max(CROWD_SEATS),
  /** Counts from 1, and is 0 in the lobby. */
  turn: count,
  round: count,
  seatOnTurn: count,
  /** With manual moves: a spin whose piece has yet to be lifted and placed. */
  hand: z.object({ spin, isLifted: z.boolean() }).nullable(),
  /** When the turn, or a party's round, times out. */
  dueAt: z.number(),
  /** The server's setting as last seen, which also decides how long the table waits before it pauses. */
  turnTimeoutMs: z.number(),
  /** The last round: a move for each seat, and what happened between them. */
  log: z.array(eventSchema),
  /** See `history.ts`. Null for a game that began before histories were kept. */
  history: z.string().nullable(),
});
export type ChutesTable = z.infer<typeof stateSchema>;

export const actionSchema = z.discriminatedUnion('do', [
  ...tableActionSchema.options,
  z.object({ do: z.literal('token'), token }),
  // The slash command sends no turn.
  z.object({ do: z.literal('spin'), turn: count.optional() }),
  z.object({ do: z.enum(['lift', 'place']), turn: count, square: count }),
  z.object({ do: z.literal('party'), isOn: z.boolean() }),
  z.object({ do: z.literal('choose'), choice, round: count }),
]);
export type Action = z.infer<typeof actionSchema>;

export const careerSchema = z.object({ token: z.enum(ALL_TOKEN_IDS), ladders: z.int(), chutes: z.int() });
export type Career = z.infer<typeof careerSchema>;

export const factsSchema = careerSchema.extend({
  board: z.enum(TRACK_IDS),
  spins: z.int(),
  /** For a winner who fell behind in a game of turns: their lowest chance of winning. */
  lowestChance: z.number().optional(),
});
export type Facts = z.infer<typeof factsSchema>;

export const tallySchema = z.object({ games: z.int(), winsOverPeople: z.int(), winsOverCpus: z.int() });
export type Tally = z.infer<typeof tallySchema>;

type BareReason =
  | 'tokenTaken'
  | 'stale'
  | 'spunForYou'
  | 'tooSoon'
  | 'justWon'
  | 'spinFirst'
  | 'liftFirst'
  | 'doublePress'
  | 'finished'
  | 'chooseFirst';

export type Refusal =
  | TableRefusal
  | { why: BareReason }
  | { why: 'notYourTurn'; player: Player }
  | { why: 'alreadyChosen'; choice: Choice; round: number }
  | { why: 'roundMissed' | 'roundOver'; round: number }
  | { why: 'partyUnderWay'; waitMs: number }
  | { why: 'alreadySpun'; spin: number }
  | { why: 'notYourSquare'; square: number }
  | { why: 'miscounted'; from: number; spin: number; pressed: number };

export function refuse(why: BareReason): Refused<Refusal> {
  return { refusal: { why } };
}

export type ChutesStep = Step<ChutesEvent, Refusal>;

export interface ChutesTypes {
  state: ChutesTable;
  options: Options;
  action: Action;
  event: ChutesEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: Career;
}

export function seatOnTurn(table: ChutesTable): ChutesSeat {
  const seat = table.seats[table.seatOnTurn];
  if (!seat) throw new RangeError(`The table has no seat ${table.seatOnTurn}`);
  return seat;
}

/** The seats that have not left, beginning with the one whose turn it is. */
export function seatsInTurnOrder({ seats, seatOnTurn }: ChutesTable): ChutesSeat[] {
  return [...seats.slice(seatOnTurn), ...seats.slice(0, seatOnTurn)].filter((seat) => !seat.hasLeft);
}

export function lastMove(table: ChutesTable): Move | undefined {
  return table.log.findLast((event) => event.kind === 'move');
}
