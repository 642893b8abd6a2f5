// Beginning a raid, and the bookkeeping after each change: escapes, the end, the log and new coins.
import { MINUTE_MS } from '../../../runtime/dates.ts';
import type { Context } from '../../game.ts';
import { seated } from '../../table/seats.ts';
import { addRandomCoins, keepWinnable, MIN_RAIDERS_FOR_REFILL } from './coins.ts';
import { flood } from './flood.ts';
import { generateMap } from './generate.ts';
import { COIN, UNSEEN } from './grid.ts';
import { countOf, playAreaOf } from './map.ts';
import { recordWarnings, sleepingMonster } from './monster.ts';
import { planFor } from './plans.ts';
import { escapees, eventOf, goldNeeded, inside, isDuel, isLeaving, isWon, phaseOf } from './queries.ts';
import { spawn, startingCells } from './seats.ts';
import { arrivesAt } from './speed.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';

export const HEAT_MS = 2.5 * MINUTE_MS;
/**
 * Where both duellists have been idle this long, the one who is left must press again to win by walkover. If they do not,
 * they are removed too, before their rival could rejoin.
 */
const NEARLY_IDLE_MS = 45_000;
const LOG_LENGTH = 3;
const UNLOGGED: readonly RaidEvent['kind'][] = [
  'moved',
  'ran',
  'pickedUp',
  'hitWall',
  'hitRaider',
  'foundNothing',
  'ended',
];
const TEAM_SPARE_COINS = 0.15;
/** The share of the classic time limit that a team with runs and coin refills gets. Smaller teams get all of it. */
const REFILLED_SHARE_OF_TIME = 0.77;

function teamTarget(win: number, partySize: number, floorTiles: number): number {
  return Math.ceil(Math.min((Math.max(1, win) * (partySize + 1)) / 2, floorTiles / 4));
}

/**
 * A race's limit only ends a stalemate. A team's is the challenge, so it allows less for exploring in a larger team.
 */
function timeLimitMs(raid: Raid, floorTiles: number): number {
  if (raid.options.isHeat) return HEAT_MS;
  const party = raid.seats.length;
  const steppingSeconds = 35 + 2 * party + 2 * Math.sqrt(floorTiles) + (0.8 * floorTiles) / party ** 0.75;
  const teamSeconds =
    steppingSeconds * (raid.options.classic || party < MIN_RAIDERS_FOR_REFILL ? 1 : REFILLED_SHARE_OF_TIME);
  const seconds = raid.options.mode === 'race' ? Math.max(600, floorTiles * 2) : teamSeconds;
  return Math.min(30 * MINUTE_MS, Math.ceil(seconds / 15) * 15_000);
}

export function beginRaid(raid: Raid, context: Context): RaidEvent[] {
  const { options } = raid;
  const partySize = raid.seats.length;
  // A server round has coins for two, even if one player begins it.
  const map =
    options.map ??
    generateMap(
      planFor(options, partySize),
      options.players === 1 ? partySize + 1 : partySize,
      context.random,
      options.classic,
    );
  const playArea = playAreaOf(map);
  raid.name = map.name;
  raid.width = map.width;
  raid.tiles = map.tiles;
  raid.fogged = options.fog ? UNSEEN.repeat(map.tiles.length) : null;
  raid.gate = playArea[0] ?? 0;
  raid.looseCoins = countOf(map, playArea, COIN);
  raid.target = options.mode === 'race' ? map.win : teamTarget(map.win, partySize, playArea.length);
  raid.beganAt = context.now;
  raid.endsAt = options.isServerRound ? null : context.now + timeLimitMs(raid, playArea.length);
  raid.log = [];
  if (options.mode === 'team') {
    addRandomCoins(raid, Math.ceil(raid.target * (1 + TEAM_SPARE_COINS)) - raid.looseCoins, context.random);
  }
  const free = startingCells(raid);
  const arrivals = raid.seats.flatMap((raider) => spawn(raid, raider, context, free));
  raid.monster = sleepingMonster(raid, context.now);
  return [{ kind: 'began' }, ...arrivals];
}

/**
 * Call it when someone has just left or come back. A team's target follows the number of its first members who are in
 * the raid, so that joining and idling cannot sink it.
 */
export function adjustTeamTarget(raid: Raid, raider: Raider): void {
  const { options } = raid;
  if (options.mode !== 'team' || raider.isLate || raid.end || escapees(raid).length > 0) return;
  const size = Math.max(1, seated(raid).filter(({ isLate }) => !isLate).length);
  const floorTiles = flood(raid, [raid.gate]).order.length;
  const target = teamTarget((options.map ?? planFor(options, size)).win, size, floorTiles);
  // Coming back never shuts open exits.
  if (target < raid.target || (!raider.hasLeft && goldNeeded(raid, raider) > 0)) raid.target = target;
}

function letOut(raid: Raid, now: number): RaidEvent[] {
  const ready = inside(raid).filter((raider) => goldNeeded(raid, raider) === 0);
  for (const raider of ready) raider.readyAt ??= now;
  const arrived = ready.filter((raider) => isLeaving(raid, raider) && arrivesAt(raider) <= now);
  // Two raiders can arrive in the same tick, but a race has one winner.
  const leaving =
    raid.options.mode === 'race' ? arrived.sort((a, b) => arrivesAt(a) - arrivesAt(b)).slice(0, 1) : arrived;
  for (const raider of leaving) raider.escapedAt = now;
  return leaving.map((raider) => eventOf('escaped', raider));
}

function isWalkover(raid: Raid, now: number): boolean {
  return isDuel(raid) && inside(raid).length === 1 && raid.seats.some(({ actedAt }) => now - actedAt < NEARLY_IDLE_MS);
}

/** A repeated event replaces its earlier line, so that one raider does not fill the log. */
function logEvent(raid: Raid, event: RaidEvent): void {
  const subjectOf = (line: RaidEvent): string => ('who' in line ? line.who.player.id : '');
  const others = raid.log.filter((line) => line.kind !== event.kind || subjectOf(line) !== subjectOf(event));
  raid.log = [...others, event].slice(-LOG_LENGTH);
}

/** Runs after every change: lets out whoever can leave, ends the raid if it is won, and writes the log. */
export function afterChange(raid: Raid, happened: RaidEvent[], context: Context): RaidEvent[] {
  const events = [...happened];
  if (phaseOf(raid) === 'raid') {
    events.push(...letOut(raid, context.now));
    recordWarnings(raid, context.now);
    if (isWon(raid)) raid.end = 'played';
    else if (isWalkover(raid, context.now)) raid.end = 'walkover';
  }
  if (raid.end) events.push({ kind: 'ended' });
  for (const event of events) if (!UNLOGGED.includes(event.kind)) logEvent(raid, event);
  return events;
}

/** Laying coins searches the whole map, so a tick does it once, after all of its steps. */
export function addNeededCoins(raid: Raid, context: Context): RaidEvent[] {
  const events = phaseOf(raid) === 'raid' ? keepWinnable(raid, context) : [];
  for (const event of events) logEvent(raid, event);
  return events;
}

/** `afterChange`, and then any coins that are needed. */
export function afterAction(raid: Raid, happened: RaidEvent[], context: Context): RaidEvent[] {
  return [...afterChange(raid, happened, context), ...addNeededCoins(raid, context)];
}
