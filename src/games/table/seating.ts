// Taking a seat, waiting for one and giving it up, in the lobby or later.
import { HEAT_SEATS } from '../crowd.ts';
import type { Context, Refused } from '../game.ts';
import type { Player } from '../player.ts';
import { type House, refuse, type SeatOf, type TableRefusal, type TableStep, type TableTypes } from './house.ts';
import { tookPart } from './results.ts';
import { isAway, isCpu, isHuman, leaverOf, newSeat, type Seat, seated, seatOf, type Table } from './seats.ts';

/** Past this many leavers, latecomers who left are dropped, so that the state cannot grow without limit. */
const MAX_LEAVERS = 60;
export const MAX_QUEUE = 200;

/** Gives the host sole control of the lobby for one turn timeout. Nothing renews that, or a host could block the channel. */
export function waitForHost(table: Table, context: Context): void {
  table.hostWaitedForUntil = context.now + context.turnTimeoutMs;
}

function isFull<T extends TableTypes>(house: House<T>, table: T['state']): boolean {
  const holders = house.rejoinAfterMs === undefined ? table.seats : seated(table);
  return holders.filter((seat) => !(house.hasQueue && isAway(seat))).length >= house.capacity(table);
}

function isOpen<T extends TableTypes>(house: House<T>, table: T['state']): boolean {
  return !table.end && (!table.hasBegun || Boolean(house.latecomers?.(table)));
}

/** In the lobby, a CPU gives its seat up to a person. */
function spareCpu(table: Table): Seat | undefined {
  return table.hasBegun ? undefined : table.seats.findLast(isCpu);
}

/** Whether one more person could join. */
export function hasRoom<T extends TableTypes>(house: House<T>, table: T['state']): boolean {
  return isOpen(house, table) && (!isFull(house, table) || spareCpu(table) !== undefined);
}

/** Whether someone who asks for a seat now has to wait for one. */
export function mustQueue<T extends TableTypes>(house: House<T>, table: T['state']): boolean {
  return house.hasQueue === true && isOpen(house, table) && !hasRoom(house, table);
}

/** From 1, or 0 for someone who is not waiting. */
export function placeInQueue({ queue = [] }: Table, playerId: string): number {
  return 1 + queue.findIndex(({ id }) => id === playerId);
}

export function joinQueue<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  { id, name }: Player,
): TableStep<T> {
  const [place, queue = []] = [placeInQueue(table, id), table.queue];
  if (place > 0) return { refusal: { why: 'queued', place } };
  if (queue.length >= MAX_QUEUE) return { refusal: { why: 'full', capacity: house.capacity(table) } };
  table.queue = [...queue, { id, name }];
  return { events: [], notice: { why: 'queued', place: table.queue.length } };
}

export function leaveQueue(table: Table, playerId: string): void {
  table.queue &&= table.queue.filter(({ id }) => id !== playerId);
}

/**
 * Someone who was away before their first move comes back as a latecomer. They had nothing at stake, so they could
 * otherwise watch their turns being played for them, and take part only if they were ahead.
 */
export function bringBack<T extends TableTypes>(house: House<T>, table: T['state'], seat: Seat): void {
  seat.misses = 0;
  if (!tookPart(seat) && house.latecomers?.(table) !== 'ranked') seat.isLate = true;
}

/** Gives the free seats to those who have waited longest. */
export function seatQueue<T extends TableTypes>(house: House<T>, table: T['state'], context: Context): void {
  while (hasRoom(house, table)) {
    const next = table.queue?.shift();
    if (!next) return;
    const away = seatOf(table, next.id);
    if (away) bringBack(house, table, away);
    else join(house, table, next, context);
  }
}

/** A board cannot name everyone in a crowd, so whoever joins one is told that it worked. */
export function noticeOfSeat(table: Table): TableRefusal | undefined {
  return seated(table).length > HEAT_SEATS ? { why: 'seatedInCrowd' } : undefined;
}

export function refuseUnseated<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  playerId: string,
): Refused<TableRefusal> {
  if (leaverOf(table, playerId) && house.rejoinAfterMs === undefined) return refuse('hasLeft');
  return refuse(hasRoom(house, table) ? 'joinFirst' : 'watching');
}

/** There is no wait in a paused game, whose clock would never get to the end of it. */
export function rejoinWaitMs(leaver: Seat, afterMs: number, { now, paused }: Pick<Context, 'now' | 'paused'>): number {
  return paused ? 0 : Math.max(0, (leaver.leftAt ?? 0) + afterMs - now);
}

export function refuseJoin<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  player: Player,
  context: Context,
): Refused<TableRefusal> | undefined {
  if (seatOf(table, player.id)) return { refusal: noticeOfSeat(table) ?? { why: 'seated' } };
  const leaver = leaverOf(table, player.id);
  if (leaver) {
    if (house.rejoinAfterMs === undefined) return refuse('hasLeft');
    const waitMs = rejoinWaitMs(leaver, house.rejoinAfterMs, context);
    if (waitMs > 0) return { refusal: { why: 'rejoinTooSoon', waitMs } };
  }
  if (!isOpen(house, table)) return refuse('tooLate');
  const isRoom = isHuman({ player }) ? hasRoom(house, table) : !isFull(house, table);
  return isRoom ? undefined : { refusal: { why: 'full', capacity: house.capacity(table) } };
}

function remove(table: Table, seat: Seat | undefined): void {
  table.seats = table.seats.filter((other) => other !== seat);
}

/** Seats someone whom `refuseJoin` allows. `extra` overrides fields of their new seat. */
export function join<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  player: Player,
  context: Context,
  extra?: Partial<SeatOf<T>>,
): T['event'][] {
  if (isFull(house, table)) remove(table, spareCpu(table));
  const before = leaverOf(table, player.id);
  const oldIndex = before && table.seats.indexOf(before);
  remove(table, before);
  // Someone who rejoins keeps `leftAt`. Otherwise leaving and rejoining would avoid a loss.
  const record =
    before && tookPart(before)
      ? { moves: before.moves, isLate: before.isLate, leftAt: before.leftAt }
      : { isLate: table.hasBegun && house.latecomers?.(table) === 'unranked' };
  const seat = { ...house.equip({ ...newSeat(player), ...record }, table), ...extra };
  const firstCpu = table.hasBegun ? -1 : table.seats.findIndex(isCpu);
  // A recording knows seats by their order, so someone who rejoins gets their old position.
  table.seats.splice(oldIndex ?? (firstCpu < 0 ? table.seats.length : firstCpu), 0, seat);
  return (table.hasBegun && house.onJoin?.(table, seat, context)) || [];
}

export function leave<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  seat: SeatOf<T>,
  context: Context,
): T['event'][] {
  seat.hasLeft = true;
  seat.leftAt = context.now;
  if (!table.hasBegun || !isHuman(seat)) remove(table, seat);
  const leavers = table.seats.filter(({ hasLeft }) => hasLeft);
  if (leavers.length > MAX_LEAVERS) remove(table, leavers.filter(({ isLate }) => isLate).at(0));
  leaveQueue(table, seat.player.id);
  seatQueue(house, table, context);

  if (seated(table).every(isCpu) && !house.isPermanent?.(table, context)) table.end = 'abandoned';
  if (table.hasBegun) return house.onLeave?.(table, seat, context) ?? [];
  const nextHost = seated(table).find(isHuman);
  if (nextHost && table.hostId === seat.player.id && !house.isSponsor?.(table, table.hostId)) {
    table.hostId = nextHost.player.id;
    waitForHost(table, context);
  }
  return [];
}
