// Who sits at the table: the lobby, latecomers and leavers.
import type { Context, Refused } from '../../game.ts';
import type { Player } from '../../player.ts';
import { type Refusal, refuse, type TableStep } from './refusals.ts';
import {
  isCpu,
  isHostAway,
  isLobby,
  isPresent,
  MAX_SEATS,
  newSeat,
  racers,
  record,
  type Seat,
  seatOf,
  seatOnTurn,
  type Table,
  type TableEvent,
  takesLatecomers,
} from './state.ts';
import { TOKEN_IDS, type Token } from './tokens.ts';
import { beginPlay, finish, passTurn, windClock } from './turns.ts';

function freeToken(table: Table): Token {
  return TOKEN_IDS.find((token) => table.seats.every((seat) => seat.token !== token)) ?? TOKEN_IDS[0];
}

export function waitForHost(table: Table, context: Context): void {
  table.turnTimeoutMs = context.turnTimeoutMs;
  table.dueAt = context.now + context.turnTimeoutMs;
}

/** In the lobby a CPU gives its seat up to a person. */
export function hasRoom(table: Table): boolean {
  if (isLobby(table)) return table.seats.filter((seat) => !isCpu(seat)).length < MAX_SEATS;
  return takesLatecomers(table) && table.seats.length < MAX_SEATS;
}

export function refuseUnseated(table: Table, playerId: string): Refused<Refusal> {
  if (seatOf(table, playerId)) return refuse('hasLeft');
  return refuse(hasRoom(table) ? 'joinFirst' : 'watching');
}

export function join(table: Table, player: Player, context: Context): TableStep {
  const held = seatOf(table, player.id);
  if (held) return refuse(held.hasLeft ? 'hasLeft' : 'seated');
  if (!hasRoom(table)) return refuse(isLobby(table) || takesLatecomers(table) ? 'full' : 'tooLate');
  if (isLobby(table)) {
    // People sit ahead of CPUs, so the last seat of a full table is a CPU's.
    table.seats = table.seats.slice(0, MAX_SEATS - 1);
    table.seats.splice(table.seats.filter(isPresent).length, 0, newSeat(player, freeToken(table)));
    return { events: [] };
  }
  const seat = newSeat(player, freeToken(table));
  table.seats.push(seat);
  if (table.desertedAt !== null) windClock(table, context);
  return { events: record(table, { kind: 'joined', token: seat.token }) };
}

/** Choosing a token also takes a seat, and a CPU hands its token over. */
export function chooseToken(table: Table, player: Player, token: Token, context: Context): TableStep {
  if (!isLobby(table)) return refuse('started');
  const holder = table.seats.find((seat) => seat.token === token);
  if (holder && !isCpu(holder) && holder.player.id !== player.id) return refuse('tokenTaken');
  if (!seatOf(table, player.id)) join(table, player, context);
  const seat = seatOf(table, player.id);
  if (!seat) return refuse('full');
  if (holder) holder.token = seat.token;
  seat.token = token;
  return { events: [] };
}

function refuseGuest(table: Table, player: Player): Refused<Refusal> | undefined {
  if (!isLobby(table)) return refuse('started');
  if (!seatOf(table, player.id)) return refuseUnseated(table, player.id);
  const host = seatOf(table, table.hostId);
  if (!host || host.player.id === player.id || isHostAway(table)) return undefined;
  return { refusal: { why: 'notHost', player: host.player } };
}

export function setCpus(table: Table, player: Player, count: number): TableStep {
  const refused = refuseGuest(table, player);
  if (refused) return refused;
  const people = table.seats.filter(isPresent).length;
  if (people + count > MAX_SEATS) return refuse('full');
  table.seats = table.seats.slice(0, people + count);
  for (let number = table.seats.length - people + 1; number <= count; number++) {
    table.seats.push(newSeat({ id: `cpu:${number}`, name: `CPU ${number}` }, freeToken(table)));
  }
  return { events: [] };
}

export function startGame(table: Table, player: Player, context: Context): TableStep {
  const refused = refuseGuest(table, player);
  if (refused) return refused;
  table.hostId = player.id;
  beginPlay(table, context);
  return { events: [] };
}

function leaveLobby(table: Table, seat: Seat, context: Context): void {
  table.seats = table.seats.filter((other) => other !== seat);
  const heir = table.seats.find(isPresent);
  if (!heir) finish(table, 'abandoned');
  else if (table.hostId === seat.player.id) {
    table.hostId = heir.player.id;
    waitForHost(table, context);
  }
}

export function leave(table: Table, seat: Seat, context: Context): TableEvent[] {
  if (isLobby(table)) {
    leaveLobby(table, seat, context);
    return [];
  }
  seat.hasLeft = true;
  const staying = racers(table);
  if (staying.every(isCpu)) finish(table, 'abandoned');
  else if (staying.length === 1) finish(table, 'walkover');
  else if (seat === seatOnTurn(table)) passTurn(table, context);
  else if (!staying.some(isPresent)) windClock(table, context);
  return record(table, { kind: 'left', token: seat.token });
}
