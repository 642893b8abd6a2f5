// The complete rules of Chutes and Ladders: the turn-based table or a party, choosing a token, and dropping in.
import { CROWD_SEATS } from '../../crowd.ts';
import type { Context, Refused, Rules, StartContext } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { CrowdRules } from '../../table/crowd.ts';
import { begin, openLobby, refuseArranging } from '../../table/lobby.ts';
import { type TableRules, tableRules } from '../../table/rules.ts';
import { hasRoom, join, refuseJoin } from '../../table/seating.ts';
import { cpuCount, emptyTable, isCpu, isDeserted, isPresent, MISSES_UNTIL_AWAY, seatOf } from '../../table/seats.ts';
import { squaresReached } from './history.ts';
import { houseOf, partyHouse, partyRules, SMALL_PARTY_SEATS } from './party/house.ts';
import { spinsOf } from './party/rounds.ts';
import { hasFinished, lastRound } from './party/standing.ts';
import { finisherOf, outcome, roundOrderOf } from './results.ts';
import {
  type Action,
  actionSchema,
  type Career,
  type ChutesStep,
  type ChutesTable,
  type ChutesTypes,
  careerSchema,
  factsSchema,
  MAX_SEATS,
  type Options,
  type Refusal,
  refuse,
  seatOnTurn,
  stateSchema,
  type Token,
  tallySchema,
} from './state.ts';
import { DOUBLE_PRESS_MS, house } from './turns.ts';
import { recordUpgrades, upgrades } from './upgrades.ts';

/** What `/chutes spin` starts where there is no game. */
export const DROP_IN: Options = { board: 'quick', cpus: 1, moves: 'auto', dropIn: true };

const turnRules = tableRules(house);
const rulesOf = (table: ChutesTable): TableRules<ChutesTypes> => (table.isParty ? partyRules : turnRules);

/** Choosing a token also takes a seat, and a CPU hands its token over. */
function chooseToken(table: ChutesTable, player: Player, token: Token, context: Context): ChutesStep {
  const holder = table.seats.find((seat) => seat.token === token);
  if (holder && !isCpu(holder) && holder.player.id !== player.id) return refuse('tokenTaken');
  if (!seatOf(table, player.id)) {
    const refused = refuseJoin(houseOf(table), table, player, context);
    if (refused) return refused;
    join(houseOf(table), table, player, context);
  }
  const seat = seatOf(table, player.id);
  if (seat && holder) holder.token = seat.token;
  if (seat) seat.token = token;
  return { events: [] };
}

/** Turns a lobby into a party's or back, and keeps those who are seated. */
function setParty(table: ChutesTable, player: Player, isOn: boolean): ChutesStep {
  const refused = refuseArranging(houseOf(table), table, player.id);
  if (refused) return refused;
  if (!isOn && table.seats.length > MAX_SEATS) return { refusal: { why: 'full', capacity: MAX_SEATS } };
  table.isParty = isOn;
  return { events: [] };
}

function newTable({ board, moves, dropIn = false, party }: Options, host: Player, context: Context): ChutesTable {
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
  newTable: (host, context) => newTable({ board: 'quick', cpus: 0, moves: 'auto', party: true }, host, context),
  fewestSeats: (people) => (people > 2 ? 0 : SMALL_PARTY_SEATS),
  order: roundOrderOf,
  seats: CROWD_SEATS,
  pad: 'piece',
  hasFinisher: (table) => lastRound(table) !== undefined,
  // One missed choice is common. After a second, or with none made yet, they are about to be away.
  isIdle: ({ misses, moves }) => misses >= (moves === 0 ? 1 : MISSES_UNTIL_AWAY - 1),
};

export const duelRules: Pick<CrowdRules<ChutesTypes>, 'house' | 'newTable'> = {
  house: {
    ...house,
    // Spinning first wins 52 games in 100, so the challenger must not always do it.
    begin(table, context) {
      table.seats = context.random.shuffled(table.seats);
      return house.begin(table, context);
    },
  },
  newTable: (host, context) => newTable({ board: 'quick', cpus: 0, moves: 'auto' }, host, context),
};

function start(
  options: Options,
  host: Player,
  context: StartContext<Career>,
): { state: ChutesTable } | Refused<Refusal> {
  const table = newTable(options, host, context);
  const capacity = houseOf(table).capacity(table);
  if (options.cpus >= capacity) return { refusal: { why: 'full', capacity } };
  openLobby(houseOf(table), table, host, context, options.cpus);
  if (context.career) chooseToken(table, host, context.career.token, context);
  if (table.dropIn) begin(houseOf(table), table, context);
  return { state: table };
}

function act(table: ChutesTable, player: Player, action: Action, context: Context): ChutesStep {
  const isLobby = !table.hasBegun && !table.end;
  if (action.do === 'token' && isLobby) return chooseToken(table, player, action.token, context);
  if (action.do === 'party' && isLobby) return setParty(table, player, action.isOn);
  // Whoever types the command at a game that still has room wants to play. A button's spin has a `turn`.
  const isTyped = action.do === 'spin' && action.turn === undefined;
  const wantsToJoin = isTyped && table.hasBegun && !seatOf(table, player.id) && hasRoom(house, table);
  return rulesOf(table).act(table, player, wantsToJoin ? { do: 'join' } : action, context);
}

/** A rematch opens a lobby, so that nobody is seated unasked. Only a lone player's drop-in game starts at once. */
function rematch(table: ChutesTable): Options {
  const cpus = cpuCount(table);
  if (table.isParty) return { board: table.board, moves: 'auto', cpus, party: true };
  return { board: table.board, moves: table.moves, cpus, dropIn: table.dropIn && table.seats.length === cpus + 1 };
}

function awaited(table: ChutesTable): { playerId: string; turn: number } | null {
  if (table.end || table.isParty || !table.hasBegun || table.seats.filter(isPresent).length < 2) return null;
  const seat = seatOnTurn(table);
  return isPresent(seat) ? { playerId: seat.player.id, turn: table.turn } : null;
}

/** Whether `/chutes spin` applies to this game. At a deserted table, an outsider's command starts a new game. */
export function acceptsSpinCommand(table: ChutesTable, playerId: string): boolean {
  return !isDeserted(table) || seatOf(table, playerId) !== undefined;
}

/** Whether this player has a piece that is still on its way. */
export function isOnTheWay(table: ChutesTable, playerId: string): boolean {
  const seat = seatOf(table, playerId);
  return table.hasBegun && seat !== undefined && !hasFinished(table, seat);
}

/** The second half of a double `/chutes spin` must not start a new game on top of the one that it just won. */
export function hasJustWon(table: ChutesTable, playerId: string, endedMsAgo: number): boolean {
  return endedMsAgo < DOUBLE_PRESS_MS && table.end === 'played' && finisherOf(table)?.player.id === playerId;
}

/** A party ends while people are still typing for its next round, and that must not start a game in its place. */
export function hasPlayedParty(table: ChutesTable, playerId: string): boolean {
  return table.isParty === true && table.hasBegun && seatOf(table, playerId) !== undefined;
}

/** For a person's export. An ordinary table keeps only where each of their spins ended. */
function movesOf(table: ChutesTable, playerId: string): object {
  const seat = table.seats.find(({ player }) => player.id === playerId);
  if (!seat) return {};
  const moves = table.isParty
    ? { spins: spinsOf(table, seat), choice: seat.choice }
    : { squaresReached: squaresReached(table, seat) };
  return { token: seat.token, square: seat.square, ...moves };
}

export const rules: Rules<ChutesTypes> = {
  ...turnRules,
  id: 'chutes',
  schemas: { state: stateSchema, action: actionSchema, facts: factsSchema, tally: tallySchema, career: careerSchema },
  upgrades,
  recordUpgrades,
  defaultOptions: { board: 'quick', cpus: 1, moves: 'auto' },
  slot: () => 'channel',
  start,
  act,
  dueAt: (table) => rulesOf(table).dueAt(table),
  tick: (table, context) => rulesOf(table).tick(table, context),
  patience: (table) => rulesOf(table).patience(table),
  dismiss: (table, playerId, context) => rulesOf(table).dismiss(table, playerId, context),
  awaited,
  outcome,
  movesOf,
  rematch,
};
