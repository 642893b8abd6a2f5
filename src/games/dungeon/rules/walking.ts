// Getting about: steps, and moving aside whoever blocks the way.
import type { Context } from '../../game.ts';
import { slipPast } from './catching.ts';
import { type ChokePoints, hasWayRound } from './choke-points.ts';
import { takeCoin } from './coins.ts';
import { flood, UNREACHED } from './flood.ts';
import { blocksApart, COIN, type Direction, directionsAlong, EXIT, isOpen, neighbours, stepFrom } from './grid.ts';
import { eventOf, isVacant, placesOfOthers, raiderAt } from './party.ts';
import { reveal } from './sight.ts';
import type { Mishap, Raid, RaidEvent, Raider } from './state.ts';

export const MAX_STAY_MS = 8000;
/** Shuffling about within this many tiles still counts as staying. */
const STAY_RADIUS = 2;
const MAX_TRAIL_STEPS = 400;
const MAX_ASIDE_TRIES = 60;

export function suffer(raider: Raider, mishap: Mishap): RaidEvent {
  raider.mishap = mishap;
  return eventOf(mishap, raider);
}

export function beginStay(raider: Raider, now: number): void {
  raider.stay = { near: raider.at, since: now, checkAt: now + MAX_STAY_MS };
}

export function land(raid: Raid, raider: Raider, place: number): RaidEvent[] {
  raider.at = place;
  reveal(raid, place);
  return raider.bot && raid.tiles[place] === COIN ? takeCoin(raid, raider) : [];
}

function extendTrail(raider: Raider, directions: readonly Direction[]): void {
  raider.lastRun = 0;
  raider.trail = (raider.trail + directions.join('')).slice(-MAX_TRAIL_STEPS);
}

function moveAside(raid: Raid, raider: Raider, place: number, now: number): RaidEvent[] {
  extendTrail(raider, directionsAlong(raid, raider.at, flood(raid, [raider.at]).pathTo(place)));
  const events = [suffer(raider, 'movedAside'), ...land(raid, raider, place)];
  beginStay(raider, now);
  return events;
}

function isStandingRoom(raid: Raid, place: number): boolean {
  return raid.tiles[place] !== EXIT && isVacant(raid, place);
}

/** Puts a raider who will not budge behind the one who bumped into them, unless there is a way round. */
function squeezePast(raid: Raid, walker: Raider, blocker: Raider, now: number): RaidEvent[] {
  if (now - blocker.stay.since < MAX_STAY_MS) return [];
  const around = flood(raid, [walker.at], placesOfOthers(raid, walker), 8);
  const isCutOff = (place: number): boolean => isOpen(raid, place) && around.stepsTo(place) === UNREACHED;
  const isOnPrize = raid.tiles[blocker.at] === COIN || raid.tiles[blocker.at] === EXIT;
  if (!isOnPrize && !neighbours(raid, blocker.at).some(isCutOff)) return [];
  const behind = flood(raid, [walker.at], [blocker.at]).find((place) => isStandingRoom(raid, place));
  if (behind !== undefined) return moveAside(raid, blocker, behind, now);
  // The walker is in a dead end, so the two change places.
  const [here, there] = [walker.at, blocker.at];
  return [...moveAside(raid, blocker, here, now), ...moveAside(raid, walker, there, now)];
}

export function walk(raid: Raid, raider: Raider, direction: Direction, context: Context): RaidEvent[] {
  const { now } = context;
  const from = raider.at;
  const place = stepFrom(raid, from, direction);
  if (!isOpen(raid, place)) return [suffer(raider, 'hitWall')];
  const blocker = raiderAt(raid, place);
  if (blocker) return [suffer(raider, 'hitRaider'), ...squeezePast(raid, raider, blocker, now)];
  delete raider.mishap;
  extendTrail(raider, [direction]);
  const events = [eventOf('moved', raider), ...land(raid, raider, place)];
  if (raid.monster?.at === place) events.push(...slipPast(raid, raid.monster, raider, from, context));
  if (blocksApart(raid, place, raider.stay.near) > STAY_RADIUS) beginStay(raider, now);
  return events;
}

/** Moves aside a raider who has stayed on an exit, or in somebody's only way to one. */
export function clearTheWay(raid: Raid, raider: Raider, now: number, chokePoints: ChokePoints): RaidEvent[] {
  raider.stay.checkAt = now + MAX_STAY_MS;
  const others = placesOfOthers(raid, raider);
  const isOnExit = raid.tiles[raider.at] === EXIT;
  if (others.length === 0 || (!isOnExit && hasWayRound(raid, raider.at))) return [];
  const isInTheWay = chokePoints(others);
  if (!isOnExit && !isInTheWay(raider.at)) return [];
  let tries = 0;
  const aside = flood(raid, [raider.at]).find(
    (place) => isStandingRoom(raid, place) && (++tries > MAX_ASIDE_TRIES || !isInTheWay(place)),
  );
  return aside === undefined || tries > MAX_ASIDE_TRIES ? [] : moveAside(raid, raider, aside, now);
}
