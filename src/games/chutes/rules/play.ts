// The rules, put together: the shared table, and the ways to a seat that are this game's own.

import type { Context, Refused, Rules, StartContext } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { CrowdRules } from '../../table/crowd.ts';
import { begin, openLobby, refuseArranging } from '../../table/lobby.ts';
import { type TableRules, tableRules } from '../../table/rules.ts';
import { hasRoom, join, refuseJoin, waitForHost } from '../../table/seating.ts';
import { cpuCount, emptyTable, isCpu, isDeserted, isPresent, seatOf } from '../../table/seats.ts';
import { house } from './house.ts';
import { movesOf } from './own-moves.ts';
import { houseOf, partyHouse, partyTable, SMALL_PARTY_SEATS } from './party/house.ts';
import { DOUBLE_PRESS_MS } from './presses.ts';
import { type Career, careerSchema, factsSchema, outcome, roundOrderOf, tallySchema, winnerOf } from './results.ts';
import {
  type Action,
  actionSchema,
  MAX_SEATS,
  type Options,
  type Race,
  raceSchema,
  seatOnTurn,
  type Token,
} from './state.ts';
import { type ChutesTypes, type RaceStep, type Refusal, refuse } from './types.ts';
import { recordUpgrades, upgrades } from './upgrades.ts';

/** What `/chutes spin` starts where there is no game. */
export const DROP_IN: Options = { board: 'quick', cpus: 1, moves: 'auto', dropIn: true };

const STILL_TYPING_MS = 30_000;

const turnsTable = tableRules(house);
const tableOf = (race: Race): TableRules<ChutesTypes> => (race.isParty ? partyTable : turnsTable);

/** Choosing a token also takes a seat, and a CPU hands its token over. */
function chooseToken(race: Race, player: Player, token: Token, context: Context): RaceStep {
  const holder = race.seats.find((seat) => seat.token === token);
  if (holder && !isCpu(holder) && holder.player.id !== player.id) return refuse('tokenTaken');
  if (!seatOf(race, player.id)) {
    const refused = refuseJoin(houseOf(race), race, player, context.now);
    if (refused) return refused;
    join(houseOf(race), race, player, context);
  }
  const seat = seatOf(race, player.id);
  if (seat && holder) holder.token = seat.token;
  if (seat) seat.token = token;
  if (player.id === race.hostId) waitForHost(house, race, context);
  return { events: [] };
}

/** Turns a lobby into a party's or back, and keeps those who are seated. */
function setParty(race: Race, player: Player, isOn: boolean, context: Context): RaceStep {
  const refused = refuseArranging(houseOf(race), race, player.id);
  if (refused) return refused;
  if (!isOn && race.seats.length > MAX_SEATS) return { refusal: { why: 'full', capacity: MAX_SEATS } };
  race.isParty = isOn;
  if (player.id === race.hostId) waitForHost(house, race, context);
  return { events: [] };
}

function emptyRace({ board, moves, dropIn = false, party }: Options, host: Player, context: Context): Race {
  return {
    ...emptyTable(host),
    ...{ board, moves, dropIn, turn: 0, round: 0, seatOnTurn: 0, hand: null, dueAt: 0, log: [], history: '' },
    ...(party && { isParty: true }),
    turnTimeoutMs: context.turnTimeoutMs,
  };
}

/** A night's round is a party on the quick track. CPUs join one or two people. */
export const crowdRules: CrowdRules<ChutesTypes> = {
  house: partyHouse,
  newTable: (host, context) => emptyRace({ board: 'quick', cpus: 0, moves: 'auto', party: true }, host, context),
  fewestSeats: (people) => (people > 2 ? 0 : SMALL_PARTY_SEATS),
  order: roundOrderOf,
};

function start(options: Options, host: Player, context: StartContext<Career>): { state: Race } | Refused<Refusal> {
  const race = emptyRace(options, host, context);
  const capacity = houseOf(race).capacity(race);
  if (options.cpus >= capacity) return { refusal: { why: 'full', capacity } };
  openLobby(houseOf(race), race, host, context, options.cpus);
  if (context.career) chooseToken(race, host, context.career.token, context);
  if (race.dropIn) begin(houseOf(race), race, context);
  return { state: race };
}

function act(race: Race, player: Player, action: Action, context: Context): RaceStep {
  const isLobby = !race.hasBegun && !race.end;
  if (action.do === 'token' && isLobby) return chooseToken(race, player, action.token, context);
  if (action.do === 'party' && isLobby) return setParty(race, player, action.isOn, context);
  // Whoever types the command at a game that still has room wants to play.
  const isTyped = action.do === 'spin' && action.turn === undefined;
  const isKnocking = isTyped && race.hasBegun && !seatOf(race, player.id) && hasRoom(house, race);
  return tableOf(race).act(race, player, isKnocking ? { do: 'join' } : action, context);
}

/** Nobody is seated without asking: other people get a lobby to join, and a lone player's drop-in game starts anew. */
function rematch(race: Race): Options {
  const cpus = cpuCount(race);
  if (race.isParty) return { board: race.board, moves: 'auto', cpus, party: true };
  return { board: race.board, moves: race.moves, cpus, dropIn: race.dropIn && race.seats.length === cpus + 1 };
}

function awaited(race: Race): { playerId: string; turn: number } | null {
  if (race.end || race.isParty || !race.hasBegun || race.seats.filter(isPresent).length < 2) return null;
  const seat = seatOnTurn(race);
  return isPresent(seat) ? { playerId: seat.player.id, turn: race.turn } : null;
}

/** `/chutes spin` is a turn, unless the table is deserted and not theirs: then it asks for a game of their own. */
export function spinsAt(race: Race, playerId: string): boolean {
  return !isDeserted(race) || seatOf(race, playerId) !== undefined;
}

/** The second half of a double `/chutes spin` must not start a new game on top of the one that it just won. */
export function hasJustWon(race: Race, playerId: string, endedMsAgo: number): boolean {
  return endedMsAgo < DOUBLE_PRESS_MS && race.end === 'played' && winnerOf(race)?.player.id === playerId;
}

/** A party ends while people are still typing for its next round, and that must not start a game in its place. */
export function hasJustPartied(race: Race, playerId: string, endedMsAgo: number): boolean {
  return race.isParty === true && race.hasBegun && endedMsAgo < STILL_TYPING_MS && seatOf(race, playerId) !== undefined;
}

export const rules: Rules<ChutesTypes> = {
  ...turnsTable,
  id: 'chutes',
  schemas: { state: raceSchema, action: actionSchema, facts: factsSchema, tally: tallySchema, career: careerSchema },
  upgrades,
  recordUpgrades,
  defaultOptions: { board: 'quick', cpus: 1, moves: 'auto' },
  slot: () => 'channel',
  start,
  act,
  dueAt: (race) => tableOf(race).dueAt(race),
  tick: (race, context) => tableOf(race).tick(race, context),
  patience: (race) => tableOf(race).patience(race),
  dismiss: (race, playerId, context) => tableOf(race).dismiss(race, playerId, context),
  awaited,
  outcome,
  movesOf,
  rematch,
};
