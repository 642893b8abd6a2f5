// Single steps, and moving aside a raider who blocks the way.
import type { Context } from '../../game.ts';
import { type ChokePoints, hasWayRound } from './choke-points.ts';
import { takeCoin } from './coins.ts';
import { flood, UNREACHED } from './flood.ts';
import { blocksApart, COIN, type Direction, directionsAlong, EXIT, isOpen, neighbours, stepFrom } from './grid.ts';
import { slipPast } from './monster.ts';
import { cellsOfOthers, eventOf, goldNeeded, isLeaving, isVacant, raiderAt } from './queries.ts';
import { reveal } from './sight.ts';
import type { Mishap, Raid, RaidEvent, Raider } from './state.ts';

const MAX_STAY_MS = 8000;
/** Shuffling about within this many tiles still counts as staying. */
const STAY_RADIUS = 2;
const MAX_TRAIL_STEPS = 400;
const MAX_ASIDE_TRIES = 60;

export function recordMishap(raider: Raider, mishap: Mishap): RaidEvent {
  raider.mishap = mishap;
  return eventOf(mishap, raider);
}

export function resetStay(raider: Raider, now: number): void {
  raider.stay = { near: raider.at, since: now, checkAt: now + MAX_STAY_MS };
}

export function placeRaider(raid: Raid, raider: Raider, cell: number): RaidEvent[] {
  raider.at = cell;
  reveal(raid, cell);
  return raider.bot && raid.tiles[cell] === COIN ? takeCoin(raid, raider) : [];
}

function extendTrail(raider: Raider, directions: readonly Direction[]): void {
  raider.lastRun = 0;
  raider.trail = (raider.trail + directions.join('')).slice(-MAX_TRAIL_STEPS);
}

function moveAside(raid: Raid, raider: Raider, cell: number, now: number): RaidEvent[] {
  extendTrail(raider, directionsAlong(raid, raider.at, flood(raid, [raider.at]).pathTo(cell)));
  const events = [recordMishap(raider, 'movedAside'), ...placeRaider(raid, raider, cell)];
  resetStay(raider, now);
  return events;
}

function isFreeToStandOn(raid: Raid, cell: number): boolean {
  return raid.tiles[cell] !== EXIT && isVacant(raid, cell);
}

/** Moves a raider who has stood still for long behind the one who bumped into them, unless there is a way round. */
function squeezePast(raid: Raid, walker: Raider, blocker: Raider, now: number): RaidEvent[] {
  if (now - blocker.stay.since < MAX_STAY_MS || isLeaving(raid, blocker)) return [];
  const around = flood(raid, [walker.at], cellsOfOthers(raid, walker), 8);
  const isCutOff = (cell: number): boolean => isOpen(raid, cell) && around.stepsTo(cell) === UNREACHED;
  const isOnPrize = raid.tiles[blocker.at] === COIN || raid.tiles[blocker.at] === EXIT;
  if (!isOnPrize && !neighbours(raid, blocker.at).some(isCutOff)) return [];
  const behind = flood(raid, [walker.at], [blocker.at]).find((cell) => isFreeToStandOn(raid, cell));
  if (behind !== undefined) return moveAside(raid, blocker, behind, now);
  // The walker is in a dead end, so the two change places.
  const [here, there] = [walker.at, blocker.at];
  return [...moveAside(raid, blocker, here, now), ...moveAside(raid, walker, there, now)];
}

/** Someone who has run onto an exit is still on their way to it, so a rival who is nearer can get out first. */
export function mayOvertakeAt(raid: Raid, raider: Raider, cell: number): boolean {
  const runner = raiderAt(raid, cell);
  return runner !== undefined && isLeaving(raid, runner) && goldNeeded(raid, raider) === 0;
}

export function walk(raid: Raid, raider: Raider, direction: Direction, context: Context): RaidEvent[] {
  const { now } = context;
  const from = raider.at;
  const cell = stepFrom(raid, from, direction);
  if (!isOpen(raid, cell)) return [recordMishap(raider, 'hitWall')];
  const blocker = raiderAt(raid, cell);
  if (blocker && !mayOvertakeAt(raid, raider, cell))
    return [recordMishap(raider, 'hitRaider'), ...squeezePast(raid, raider, blocker, now)];
  delete raider.mishap;
  extendTrail(raider, [direction]);
  const events = [eventOf('moved', raider), ...placeRaider(raid, raider, cell)];
  if (raid.monster?.at === cell) events.push(...slipPast(raid, raid.monster, raider, from, context));
  if (blocksApart(raid, cell, raider.stay.near) > STAY_RADIUS) resetStay(raider, now);
  return events;
}

/** Moves aside a raider who has stayed on an exit, or in somebody's only way to one. */
export function clearTheWay(raid: Raid, raider: Raider, now: number, chokePoints: ChokePoints): RaidEvent[] {
  raider.stay.checkAt = now + MAX_STAY_MS;
  const others = cellsOfOthers(raid, raider);
  const isOnExit = raid.tiles[raider.at] === EXIT;
  if (others.length === 0 || isLeaving(raid, raider) || (!isOnExit && hasWayRound(raid, raider.at))) return [];
  const isInTheWay = chokePoints(others);
  if (!isOnExit && !isInTheWay(raider.at)) return [];
  let tries = 0;
  const aside = flood(raid, [raider.at]).find(
    (cell) => isFreeToStandOn(raid, cell) && (++tries > MAX_ASIDE_TRIES || !isInTheWay(cell)),
  );
  return aside === undefined || tries > MAX_ASIDE_TRIES ? [] : moveAside(raid, raider, aside, now);
}
