// Seats people at a table game without a lobby, so that it can be a night's round or a duel.
import type { Translatable } from '../../language/catalogues.ts';
import { type CrowdForm, type CrowdTexts, HEAT_SEATS } from '../crowd.ts';
import type { Context, DuelForm } from '../game.ts';
import type { Player } from '../player.ts';
import { seededRandom } from '../random.ts';
import type { House, SeatOf, TableTypes } from './house.ts';
import { beginWith } from './lobby.ts';
import { idsOf, isPlaced } from './order.ts';
import { tookPart } from './results.ts';
import { cpuPlayer, isPresent, type Seat } from './seats.ts';

/** Time enough for someone who is watching to make a first move. */
const FIRST_MOVE_MS = 20_000;

type Form<T extends TableTypes> = CrowdForm<T['state'], Context>;

export interface CrowdRules<T extends TableTypes> extends Pick<Form<T>, 'seats' | 'pad' | 'hasFinisher' | 'lead'> {
  /** The rules by which everyone plays at once. */
  house: House<T>;
  /** The game's state with nobody seated, set up as a round. */
  newTable(host: Player, context: Context): T['state'];
  /** CPUs fill the table up to this many seats. Left out, there are no CPUs. */
  fewestSeats?(people: number): number;
  /** The order of finishing, as `orderBy` gives it. */
  order(table: T['state']): readonly (readonly Seat[])[];
  /** Whether a player is about to lose their place. By default, that is one who has not moved after 20 seconds. */
  isIdle?(seat: SeatOf<T>, now: number): boolean;
}

/** A `House` gives its capacity only for a table, so this makes an empty one to ask about. */
function defaultSeats<T extends TableTypes>({ house, newTable }: CrowdRules<T>): number {
  const table = newTable(cpuPlayer(1), { now: 0, random: seededRandom(0), turnTimeoutMs: 0 });
  return Math.min(HEAT_SEATS, house.capacity(table));
}

/** Builds a game's `crowd` member. The first player is the host. */
export function crowdForm<T extends TableTypes>(rules: CrowdRules<T>, texts: Translatable<CrowdTexts>): Form<T> {
  const { house, newTable, fewestSeats, order, isIdle, ...rest } = rules;
  return {
    ...texts,
    ...rest,
    seats: rules.seats ?? defaultSeats(rules),
    begin(players, context) {
      const table = newTable(players[0], context);
      beginWith(house, table, players, context, fewestSeats?.(players.length));
      return table;
    },
    order: (table) => idsOf(order(table)),
    dropouts: (table) => table.seats.filter((seat) => tookPart(seat) && !isPlaced(seat)).map(({ player }) => player.id),
    idlers: (table, now) =>
      table.seats
        .filter((seat) => isPresent(seat) && (isIdle?.(seat, now) ?? (seat.moves === 0 && now >= FIRST_MOVE_MS)))
        .map(({ player }) => player.id),
  };
}

/** Builds a game's `duel` member, from a table that admits no latecomer. */
export function duelForm<T extends TableTypes>({
  house,
  newTable,
}: Pick<CrowdRules<T>, 'house' | 'newTable'>): DuelForm<T['state']> {
  return {
    begin(players, context) {
      const table = newTable(players[0], context);
      beginWith(house, table, players, context);
      return table;
    },
  };
}
