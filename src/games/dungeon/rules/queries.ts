// Small queries on a raid's state, which the rules and the views share.
import { isCpu, isHuman } from '../../table/seats.ts';
import { EXIT } from './grid.ts';
import { MIN_LARGE_RAID } from './plans.ts';
import type { Pace } from './skills.ts';
import type { AnyRaid, RaidEvent, Raider, RaiderRef } from './state.ts';

export function phaseOf(raid: AnyRaid): 'lobby' | 'raid' | 'over' {
  if (raid.end) return 'over';
  return raid.hasBegun ? 'raid' : 'lobby';
}

/** A night's heat has at least three seats, since bots fill it up. */
export function isDuel(raid: AnyRaid): boolean {
  return raid.options.isHeat === true && raid.seats.length === 2;
}

export function isProgram(raider: Pick<Raider, 'player'>): boolean {
  return !isCpu(raider) && !isHuman(raider);
}

export function programsOf(raid: AnyRaid, ownerId: string): Raider[] {
  return raid.seats.filter((raider) => raider.owner?.id === ownerId);
}

export function isInside(raider: Raider): boolean {
  return !raider.hasLeft && raider.escapedAt === undefined;
}

export function inside(raid: AnyRaid): Raider[] {
  return raid.seats.filter(isInside);
}

export function botPaceIn(raid: AnyRaid): Pace {
  if (raid.options.classic) return 'classicDelayMs';
  return raid.options.mode === 'race' && inside(raid).length >= MIN_LARGE_RAID ? 'largeRaidDelayMs' : 'delayMs';
}

export function escapees(raid: AnyRaid): Raider[] {
  return raid.seats.filter((raider) => !raider.hasLeft && raider.escapedAt !== undefined);
}

export function hasPersonEscaped(raid: AnyRaid): boolean {
  return escapees(raid).some(isHuman);
}

/** A race is won when the first raider escapes, and a team raid when the last one does. */
export function isWon(raid: AnyRaid): boolean {
  return escapees(raid).length > 0 && (raid.options.mode === 'race' || inside(raid).length === 0);
}

export function hasTimeRunOut(raid: AnyRaid): boolean {
  return raid.end === 'played' && !isWon(raid);
}

export function raiderAt(raid: AnyRaid, cell: number): Raider | undefined {
  return raid.seats.find((raider) => raider.at === cell && isInside(raider));
}

export function isVacant(raid: AnyRaid, cell: number): boolean {
  return cell !== raid.monster?.at && !raiderAt(raid, cell);
}

/** `isVacant` for a list that may be as long as the map. */
export function vacantOf(raid: AnyRaid, cells: readonly number[]): number[] {
  const isTaken = new Uint8Array(raid.tiles.length);
  for (const { at } of [...inside(raid), ...(raid.monster ? [raid.monster] : [])]) if (at >= 0) isTaken[at] = 1;
  return cells.filter((cell) => !isTaken[cell]);
}

export function cellsOfOthers(raid: AnyRaid, raider: Raider): number[] {
  return raid.seats.filter((other) => other !== raider && isInside(other)).map((other) => other.at);
}

export function pooledGold(raid: AnyRaid): number {
  return raid.seats.reduce((sum, raider) => sum + raider.gold, 0);
}

export function goldNeeded(raid: AnyRaid, raider: Pick<Raider, 'gold'>): number {
  if (raid.options.mode === 'race') return Math.max(0, raid.target - raider.gold);
  // Once anyone is out the exits stay open, so a leaver cannot trap the rest.
  return escapees(raid).length > 0 ? 0 : Math.max(0, raid.target - pooledGold(raid));
}

/** On an exit with enough gold. After a long run they wait there until the speed limit has caught up with it. */
export function isLeaving(raid: AnyRaid, raider: Raider): boolean {
  return raid.tiles[raider.at] === EXIT && goldNeeded(raid, raider) === 0;
}

export function eventOf(kind: Extract<RaidEvent, { who: RaiderRef }>['kind'], raider: Raider): RaidEvent {
  const { player, owner, token, gold } = raider;
  return { kind, who: { player, token, ...(owner && { owner }) }, gold };
}
