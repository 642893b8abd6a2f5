// Turns a game's `House` into the parts of `Rules` that are the same for every table.
import { type Context, isRefused, type Patience, type Rules } from '../game.ts';
import type { Player } from '../player.ts';
import {
  type House,
  type Move,
  refuse,
  type SeatOf,
  type TableAction,
  type TableStep,
  type TableTypes,
} from './house.ts';
import { begin, refuseArranging, setCpus } from './lobby.ts';
import { tookPart } from './results.ts';
import {
  bringBack,
  join,
  joinQueue,
  leave,
  leaveQueue,
  mustQueue,
  noticeOfSeat,
  placeInQueue,
  refuseJoin,
  refuseUnseated,
} from './seating.ts';
import { cpuCount, isAway, isDeserted, seatOf, type Table } from './seats.ts';

export const EXPIRE_AFTER_MS = 30 * 60_000;
/** How long a table whose players are all away blocks a new game in its channel. */
export const DESERTED_HOLD_MS = 5 * 60_000;

const TABLE_VERBS: readonly string[] = ['join', 'leave', 'start', 'cpus'] satisfies TableAction['do'][];

function isTableAction(action: { do: string }): action is TableAction {
  return TABLE_VERBS.includes(action.do);
}

/** Once a game has begun, only those who take part keep it from pausing. A first attempt at a move counts. */
function keepsAwake(table: Table, playerId: string, action?: { do: string }): boolean {
  // Start restarts the idle timers. Once anyone has moved, a press of an old Start button no longer does.
  if (action?.do === 'start' && table.hostId === playerId && !table.seats.some(tookPart)) return true;
  const seat = seatOf(table, playerId);
  if (!seat) return false;
  return !table.hasBegun || tookPart(seat) || (action !== undefined && !isTableAction(action));
}

type SharedPart = 'dueAt' | 'tick' | 'patience' | 'keepsAwake' | 'hasSeat' | 'close' | 'dismiss';

export interface TableRules<T extends TableTypes> extends Required<Pick<Rules<T>, SharedPart>> {
  act(table: T['state'], player: Player, action: T['action'] | TableAction, context: Context): TableStep<T>;
}

export function tableRules<T extends TableTypes>(house: House<T>): TableRules<T> {
  type State = T['state'];

  function arrange(table: State, player: Player, action: TableAction, context: Context): TableStep<T> {
    const refused = refuseArranging(house, table, player.id);
    if (refused) return refused;
    if (action.do !== 'cpus') {
      table.hostId = player.id;
      return { events: begin(house, table, context) };
    }
    const capacity = house.capacity(table);
    if (table.seats.length - cpuCount(table) + action.count > capacity) return { refusal: { why: 'full', capacity } };
    setCpus(house, table, action.count);
    return { events: [] };
  }

  function play(table: State, seat: SeatOf<T>, move: Move<T>, context: Context): TableStep<T> {
    const step = house.play(table, seat, move, context);
    if (isRefused(step)) return step;
    seat.misses = 0;
    if (!house.continuesMove?.(move)) seat.moves++;
    return step;
  }

  /** Any press brings an away player back. If it is a legal move, it is played too. */
  function comeBack(table: State, seat: SeatOf<T>, action: T['action'], context: Context): TableStep<T> {
    bringBack(house, table, seat);
    const events = house.onReturn?.(table, seat, context) ?? [];
    if (isTableAction(action)) return { events, notice: noticeOfSeat(table) };
    const step = play(table, seat, action as Move<T>, context);
    return { events: isRefused(step) ? events : [...events, ...step.events] };
  }

  function attempt(table: State, player: Player, action: T['action'], context: Context): TableStep<T> {
    const seat = seatOf(table, player.id);
    if (action.do === 'leave') {
      if (seat) return { events: leave(house, table, seat, context) };
      if (placeInQueue(table, player.id) === 0) return refuseUnseated(house, table, player.id);
      leaveQueue(table, player.id);
      return { events: [], notice: { why: 'leftQueue' } };
    }
    const asksForSeat = seat ? isAway(seat) : action.do === 'join';
    if (asksForSeat && mustQueue(house, table)) return joinQueue(house, table, player);
    if (seat && isAway(seat)) return comeBack(table, seat, action, context);
    if (action.do === 'join') {
      const refused = refuseJoin(house, table, player, context);
      return refused ?? { events: join(house, table, player, context), notice: noticeOfSeat(table) };
    }
    if (isTableAction(action)) return arrange(table, player, action, context);
    if (!table.hasBegun) return refuse('notStarted');
    if (!seat) return refuseUnseated(house, table, player.id);
    return play(table, seat, action as Move<T>, context);
  }

  function dueAt(table: State): number | null {
    if (table.end || isDeserted(table)) return null;
    return table.hasBegun ? house.dueAt(table) : table.hostWaitedForUntil;
  }

  return {
    act: (table, player, action, context) => (table.end ? refuse('over') : attempt(table, player, action, context)),
    dueAt,
    tick(table, context) {
      if (context.now < (dueAt(table) ?? Infinity)) return [];
      if (table.hasBegun) return house.tick(table, context);
      table.hostWaitedForUntil = null;
      return [];
    },
    patience(table): Patience {
      const usual = { pauseAfterMs: null, expireAfterMs: EXPIRE_AFTER_MS };
      return isDeserted(table) ? { ...usual, holdsSlotMs: DESERTED_HOLD_MS } : (house.patience?.(table) ?? usual);
    },
    keepsAwake,
    hasSeat: (table, playerId) => seatOf(table, playerId) !== undefined,
    close(table, reason) {
      table.end = reason;
    },
    dismiss(table, playerId, context) {
      const seat = seatOf(table, playerId);
      leaveQueue(table, playerId);
      if (seat) leave(house, table, seat, context);
    },
  };
}
