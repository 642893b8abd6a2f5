// The small questions that every rule asks of a raid.
import { isCpu, isHuman } from '../../table/seats.ts';
import { EXIT } from './grid.ts';
import { MIN_THRONG } from './plans.ts';
import type { Pace } from './skills.ts';
import type { Badge, Outline, RaidEvent, Raider } from './state.ts';

export function phaseOf(raid: Outline): 'lobby' | 'raid' | 'over' {
  if (raid.end) return 'over';
  return raid.hasBegun ? 'raid' : 'lobby';
}

export function isProgram(raider: Pick<Raider, 'player'>): boolean {
  return !isCpu(raider) && !isHuman(raider);
}

export function programsOf(raid: Outline, ownerId: string): Raider[] {
  return raid.seats.filter((raider) => raider.owner?.id === ownerId);
}

export function isInside(raider: Raider): boolean {
  return !raider.hasLeft && raider.escapedAt === undefined;
}

export function inside(raid: Outline): Raider[] {
  return raid.seats.filter(isInside);
}

export function botPaceIn(raid: Outline): Pace {
  if (raid.options.classic) return 'classicDelayMs';
  return raid.options.mode === 'race' && inside(raid).length >= MIN_THRONG ? 'throngDelayMs' : 'delayMs';
}

export function escapees(raid: Outline): Raider[] {
  return raid.seats.filter((raider) => !raider.hasLeft && raider.escapedAt !== undefined);
}

/** By the first one out of a race, or the last one out of a team raid. */
export function isWon(raid: Outline): boolean {
  return escapees(raid).length > 0 && (raid.options.mode === 'race' || inside(raid).length === 0);
}

export function hasTimeRunOut(raid: Outline): boolean {
  return raid.end === 'played' && !isWon(raid);
}

export function raiderAt(raid: Outline, place: number): Raider | undefined {
  return raid.seats.find((raider) => raider.at === place && isInside(raider));
}

export function isVacant(raid: Outline, place: number): boolean {
  return place !== raid.monster?.at && !raiderAt(raid, place);
}

/** `isVacant` for a list that may be as long as the map. */
export function vacantOf(raid: Outline, places: readonly number[]): number[] {
  const isTaken = new Uint8Array(raid.tiles.length);
  for (const { at } of [...inside(raid), ...(raid.monster ? [raid.monster] : [])]) if (at >= 0) isTaken[at] = 1;
  return places.filter((place) => !isTaken[place]);
}

export function placesOfOthers(raid: Outline, raider: Raider): number[] {
  return raid.seats.filter((other) => other !== raider && isInside(other)).map((other) => other.at);
}

export function pooledGold(raid: Outline): number {
  return raid.seats.reduce((sum, raider) => sum + raider.gold, 0);
}

export function goldNeeded(raid: Outline, raider: Pick<Raider, 'gold'>): number {
  if (raid.options.mode === 'race') return Math.max(0, raid.target - raider.gold);
  // Once anyone is out the exits stay open, so a leaver cannot trap the rest.
  return escapees(raid).length > 0 ? 0 : Math.max(0, raid.target - pooledGold(raid));
}

/** On an exit that they may use. After a long run they stand there until its steps are paid for. */
export function isLeaving(raid: Outline, raider: Raider): boolean {
  return raid.tiles[raider.at] === EXIT && goldNeeded(raid, raider) === 0;
}

export function eventOf(kind: Extract<RaidEvent, { who: Badge }>['kind'], raider: Raider): RaidEvent {
  const { player, owner, token, gold } = raider;
  return { kind, who: { player, token, ...(owner && { owner }) }, gold };
}
