// The complete rules of a raid: its `House`, and the dungeon's own actions around the table's.
import { type Context, isRefused, type Step } from '../../game.ts';
import { isPerson, type Player } from '../../player.ts';
import type { CrowdRules } from '../../table/crowd.ts';
import type { House, TableAction, TableTypes } from '../../table/house.ts';
import { begin, openLobby, refuseArranging, setCpus } from '../../table/lobby.ts';
import { type TableRules, tableRules } from '../../table/rules.ts';
import { join, leave, refuseJoin } from '../../table/seating.ts';
import { cpuCount, emptyTable, leaverOf, seatOf } from '../../table/seats.ts';
import { dueAt, IDLE_MS, patience, tick } from './clock.ts';
import { MIN_RAIDERS_FOR_REFILL } from './coins.ts';
import { seatsOn } from './map.ts';
import { makeMove } from './moves.ts';
import { adjustTeamTarget, afterAction, beginRaid } from './phases.ts';
import { PLANS } from './plans.ts';
import { eventOf, isInside, isProgram, phaseOf, programsOf } from './queries.ts';
import type { Facts, Tally } from './rating.ts';
import { raceOrder } from './results.ts';
import { dropEverything, equip, spawn } from './seats.ts';
import {
  type Action,
  DEFAULT_OPTIONS,
  type Options,
  type Raid,
  type RaidEvent,
  type Raider,
  type RaidMove,
  type Refusal,
} from './state.ts';

export interface DungeonTypes {
  state: Raid;
  options: Options;
  action: Action;
  event: RaidEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: never;
}

export const REJOIN_WAIT_MS = 20_000;

interface HouseTypes extends TableTypes {
  state: Raid;
  action: RaidMove | TableAction;
  event: RaidEvent;
  refusal: Refusal;
}

export const house: House<HouseTypes> = {
  capacity: (raid) => raid.capacity,
  equip,
  begin: beginRaid,
  play: makeMove,
  dueAt,
  tick: (raid, context) => tick(raid, context, (idler) => leave(house, raid, idler, context)),
  patience,
  isSponsor: (raid, playerId) => programsOf(raid, playerId).length > 0,
  latecomers: () => 'unranked',
  rejoinAfterMs: REJOIN_WAIT_MS,
  onJoin(raid, raider, context) {
    adjustTeamTarget(raid, raider);
    return [eventOf('joined', raider), ...spawn(raid, raider, context)];
  },
  onLeave(raid, leaver, context) {
    adjustTeamTarget(raid, leaver);
    return dropEverything(raid, leaver, context);
  },
};

export const raidTable: TableRules<HouseTypes> = tableRules(house);

export const MAX_PROGRAMS_EACH = 3;

type RaidStep = Step<RaidEvent, Refusal>;

function emptyRaid(options: Options, host: Player): Raid {
  return {
    ...emptyTable(host),
    options: { ...options },
    capacity: options.map ? seatsOn(options.map) : PLANS[options.size].seats,
    seatsGiven: 0,
    name: options.map?.name ?? null,
    width: 1,
    tiles: '',
    fogged: null,
    gate: 0,
    target: 0,
    looseCoins: 0,
    monster: null,
    beganAt: 0,
    endsAt: null,
    log: [],
  };
}

export function openRaid(options: Options, host: Player, context: Context): Raid {
  const raid = emptyRaid(options, host);
  const bots = Math.min(options.bots, raid.capacity - 1);
  if (options.isServerRound) setCpus(house, raid, bots);
  else openLobby(house, raid, host, context, bots);
  return raid;
}

/** A night's round is a heat: a short race that nobody can join or rejoin. Bots join one or two people. */
export const crowdRules: CrowdRules<HouseTypes> = {
  // A heat begins without a Start action, so it needs the bookkeeping that `act` would have done.
  house: { ...house, begin: (raid, context) => afterAction(raid, house.begin(raid, context), context) },
  newTable: (host) => emptyRaid({ ...DEFAULT_OPTIONS, isHeat: true }, host),
  fewestSeats: () => MIN_RAIDERS_FOR_REFILL,
  order: raceOrder,
  pad: 'look',
  lead: (raid) => ({ has: Math.max(...raid.seats.map(({ gold }) => gold)), needs: raid.target }),
  isIdle: ({ actedAt }, now) => now - actedAt >= IDLE_MS / 3,
};

function takeSeat(raid: Raid, player: Player, owner: Player | undefined, context: Context): RaidStep {
  const before = leaverOf(raid, player.id);
  if (raid.options.isHeat && !seatOf(raid, player.id)) return { refusal: { why: before ? 'hasLeft' : 'tooLate' } };
  const refused = refuseJoin(house, raid, player, context);
  if (refused) return refused;
  if (owner && programsOf(raid, owner.id).length >= MAX_PROGRAMS_EACH) {
    return { refusal: { why: 'tooManyPrograms', limit: MAX_PROGRAMS_EACH } };
  }
  // A recording knows a raider by their seat number, so someone who rejoins keeps theirs.
  const events = join(house, raid, player, context, { ...(owner && { owner }), ...(before && { seat: before.seat }) });
  // The table puts people before bots, but a raid lists everyone by seat number.
  raid.seats.sort((a, b) => a.seat - b.seat);
  const { players = Infinity } = raid.options;
  const isLastToCome = !raid.hasBegun && raid.seats.filter(isProgram).length >= players;
  return { events: isLastToCome ? begin(house, raid, context) : events };
}

function nameProgram(raider: Raider | undefined, name: string): RaidStep {
  if (!raider || !isProgram(raider) || raider.player.name || !name) return { refusal: { why: 'cannotName' } };
  raider.player = { ...raider.player, name };
  return { events: [] };
}

function changeBots(raid: Raid, player: Player, change: 1 | -1, context: Context): RaidStep {
  const count = cpuCount(raid) + change;
  if (count < 0) return refuseArranging(house, raid, player.id) ?? { refusal: { why: 'noBots' } };
  return raidTable.act(raid, player, { do: 'cpus', count }, context);
}

function activeRaider(raid: Raid, playerId: string): Raider | undefined {
  const raider = seatOf(raid, playerId);
  return raider && phaseOf(raid) === 'raid' && isInside(raider) ? raider : undefined;
}

/** A look resets the raider's idle timer, but does not count as a move. */
function look(raid: Raid, player: Player, { now }: Context): RaidStep {
  const raider = activeRaider(raid, player.id);
  if (!raider) return { refusal: { why: 'onlyLooking' } };
  raider.actedAt = now;
  return { events: [] };
}

/** Tells someone who leaves or is barred from someone who was removed for idling. */
function markNotIdle(raider: Raider | undefined, { now }: Context): void {
  if (raider) raider.actedAt = now;
}

function attempt(raid: Raid, player: Player, action: Action, context: Context): RaidStep {
  if (action.do === 'look') return look(raid, player, context);
  if (raid.end) return { refusal: { why: 'over' } };
  const raider = seatOf(raid, player.id);
  if (raider && !isInside(raider)) return { refusal: { why: 'alreadyOut' } };
  switch (action.do) {
    case 'join':
      return takeSeat(raid, player, isPerson(player.id) ? undefined : action.owner, context);
    case 'move':
    case 'run':
      // A direction seats a person, who then sees where they are before taking a step. A program has to ask.
      if (!raider && isPerson(player.id)) return takeSeat(raid, player, undefined, context);
      return raidTable.act(raid, player, action, context);
    case 'leave':
      markNotIdle(raider, context);
      return raidTable.act(raid, player, { do: 'leave' }, context);
    case 'name':
      return nameProgram(raider, action.name);
    case 'addBot':
    case 'removeBot':
      return changeBots(raid, player, action.do === 'addBot' ? 1 : -1, context);
    default:
      return raidTable.act(raid, player, { do: action.do }, context);
  }
}

export function act(raid: Raid, player: Player, action: Action, context: Context): RaidStep {
  const step = attempt(raid, player, action, context);
  return isRefused(step) ? step : { events: afterAction(raid, step.events, context) };
}

/** A person counts only once they have moved, since a look, or a direction that only seats them, is not a move. */
export function keepsAwake(raid: Raid, playerId: string, action?: Action): boolean {
  if (action?.do === 'start') return raidTable.keepsAwake(raid, playerId, { do: 'start' });
  const isMove = action?.do === 'move' || action?.do === 'run' || action?.do === 'pickup';
  return raidTable.keepsAwake(raid, playerId, isMove && !isPerson(playerId) ? action : undefined);
}

/** Takes out a person and their programs. */
export function dismiss(raid: Raid, playerId: string, context: Context): void {
  for (const { player } of programsOf(raid, playerId)) raidTable.dismiss(raid, player.id, context);
  markNotIdle(seatOf(raid, playerId), context);
  raidTable.dismiss(raid, playerId, context);
  raid.log = raid.log.filter((event) => !('who' in event) || (event.who.owner ?? event.who.player).id !== playerId);
  afterAction(raid, [], context);
}
