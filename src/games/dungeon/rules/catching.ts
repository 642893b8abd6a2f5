// Meeting the monster: the warning that comes first, being caught, and slipping past.
import type { Context } from '../../game.ts';
import { throwCoins } from './coins.ts';
import { flood, UNREACHED } from './flood.ts';
import { EXIT, isOpen, neighbours } from './grid.ts';
import { eventOf, goldNeeded, inside, isLeaving, isVacant } from './party.ts';
import { knownTiles } from './sight.ts';
import { arrivesAt } from './speed.ts';
import type { Monster, Raid, RaidEvent, Raider } from './state.ts';

export const NEAR_STEPS = 5;
/** A board two seconds stale, a press half a second late, and a moment to see it. */
export const WARNING_MS = 3000;
export const SAFE_MS = 8000;
/** The monster rests this much longer after each catch than after the last, so it cannot keep a race from ending. */
export const REST_PER_CATCH_MS = 3000;
const DROPPED_SHARE = 1 / 2;

/** Records when the monster, awake and visible, came near each raider. It may catch them only after a delay. */
export function recordWarnings(raid: Raid, now: number): void {
  const { monster } = raid;
  if (!monster?.isAwake) return;
  const known = { width: raid.width, tiles: knownTiles(raid) };
  const near = flood(known, isOpen(known, monster.at) ? [monster.at] : [], [], NEAR_STEPS);
  for (const raider of inside(raid)) {
    if (near.stepsTo(raider.at) === UNREACHED) delete raider.warnedAt;
    // A raider whose last run is still being counted against the speed limit cannot move away yet.
    else raider.warnedAt ??= Math.max(now, arrivesAt(raider));
  }
}

export function isHuntable(raid: Raid, raider: Raider, now: number): boolean {
  return raider.gold > 0 && raider.safeUntil <= now && !isLeaving(raid, raider);
}

export function canCatch(raid: Raid, monster: Monster, raider: Raider, now: number): boolean {
  const isWarned = raider.warnedAt !== undefined && raider.warnedAt + WARNING_MS <= now;
  return isWarned && monster.calmUntil <= now && isHuntable(raid, raider, now);
}

export function catchRaider(raid: Raid, monster: Monster, raider: Raider, { now, random }: Context): RaidEvent[] {
  const gold = throwCoins(raid, raider.at, Math.ceil(raider.gold * DROPPED_SHARE), random);
  raider.gold -= gold;
  raider.safeUntil = now + SAFE_MS;
  monster.preyId = null;
  monster.catches = (monster.catches ?? 0) + 1;
  monster.calmUntil = monster.dueAt = now + REST_PER_CATCH_MS * monster.catches;
  if (goldNeeded(raid, raider) > 0) {
    delete raider.readyAt;
    raid.log = raid.log.filter((event) => event.kind !== 'exitsOpened');
  }
  return [eventOf('caught', { ...raider, gold })];
}

/** The raider has stepped onto the monster, and they swap. It may catch them, unless it blocked the only way. */
export function slipPast(raid: Raid, monster: Monster, raider: Raider, from: number, context: Context): RaidEvent[] {
  const around = flood(raid, [from], [monster.at]);
  const isCutOff = (cell: number): boolean => isOpen(raid, cell) && around.stepsTo(cell) === UNREACHED;
  const wasOnlyWay = neighbours(raid, monster.at).some(isCutOff);
  const isFree = (cell: number): boolean => raid.tiles[cell] !== EXIT && isVacant(raid, cell);
  monster.at = flood(raid, [from]).find(isFree) ?? from;
  return !wasOnlyWay && canCatch(raid, monster, raider, context.now) ? catchRaider(raid, monster, raider, context) : [];
}
