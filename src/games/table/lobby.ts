// The lobby: its host, its CPUs and starting the game.
import type { Context, Refused } from '../game.ts';
import type { Player } from '../player.ts';
import { type House, refuse, type TableRefusal, type TableTypes } from './house.ts';
import { join, refuseUnseated, waitForHost } from './seating.ts';
import { cpuCount, cpuNumber, cpuPlayer, isCpu, leadingHost, newSeat, seatOf } from './seats.ts';

/** Seats the host of an `emptyTable`, and as many of the CPUs as fit. */
export function openLobby<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  host: Player,
  context: Context,
  cpus = 0,
): void {
  join(house, table, host, context);
  setCpus(house, table, cpus);
  waitForHost(table, context);
}

/** Adds CPUs while there is room, or takes away the newest, until there are `count`. */
export function setCpus<T extends TableTypes>(house: House<T>, table: T['state'], count: number): void {
  const spare = table.seats.filter(isCpu).slice(count);
  table.seats = table.seats.filter((seat) => !spare.includes(seat));
  while (cpuCount(table) < count && table.seats.length < house.capacity(table)) {
    const number = 1 + Math.max(0, ...table.seats.filter(isCpu).map(cpuNumber));
    table.seats.push(house.equip(newSeat(cpuPlayer(number)), table));
  }
}

/** Why this player may not start the game or change its CPUs. */
export function refuseArranging<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  playerId: string,
): Refused<TableRefusal> | undefined {
  if (table.hasBegun) return refuse('started');
  if (!seatOf(table, playerId) && !house.isSponsor?.(table, playerId)) return refuseUnseated(house, table, playerId);
  const host = leadingHost(table);
  if (!host || host.player.id === playerId) return undefined;
  return { refusal: { why: 'notHost', host: host.player } };
}

export function begin<T extends TableTypes>(house: House<T>, table: T['state'], context: Context): T['event'][] {
  table.hasBegun = true;
  table.hostWaitedForUntil = null;
  if (!house.latecomers?.(table)) delete table.queue;
  return house.begin(table, context);
}

/** For a crowd form: seats the people at an `emptyTable`, adds CPUs up to `fewestSeats`, and begins. */
export function beginWith<T extends TableTypes>(
  house: House<T>,
  table: T['state'],
  players: readonly Player[],
  context: Context,
  fewestSeats = 0,
): void {
  for (const player of players) join(house, table, player, context);
  setCpus(house, table, Math.max(0, fewestSeats - players.length));
  begin(house, table, context);
}
