// The monster: where it sleeps, how it warns and catches a raider, and how it chases whoever carries the most gold.
import type { Context } from '../../game.ts';
import { throwCoins } from './coins.ts';
import { type Flood, flood, UNREACHED } from './flood.ts';
import { blocksApart, cellsOf, EXIT, FLOOR, isOpen, neighbours } from './grid.ts';
import { hasRoomForMonster, isRoomy } from './map.ts';
import { eventOf, goldNeeded, inside, isLeaving, isVacant } from './queries.ts';
import { knownTiles } from './sight.ts';
import { arrivesAt } from './speed.ts';
import type { Monster, Raid, RaidEvent, Raider } from './state.ts';

export const WAKES_AFTER_MS = 20_000;

export const NEAR_STEPS = 5;
/** A board two seconds stale, a press half a second late, and a moment to see it. */
export const WARNING_MS = 3000;
export const SAFE_MS = 8000;
/** The monster rests this much longer after each catch than after the last, so it cannot keep a race from ending. */
export const REST_PER_CATCH_MS = 3000;
const DROPPED_SHARE = 1 / 2;

export const MONSTER_STEP_MS = 1250;
/** The longest detour round other raiders. Those further off will have moved by the time the monster gets there. */
const MAX_DETOUR_STEPS = 4;

/** Places the monster on open floor, as far from every raider as possible. Null where the raid has no monster. */
export function sleepingMonster(raid: Raid, now: number): Monster | null {
  const cells = inside(raid).map((raider) => raider.at);
  const playArea = flood(raid, cells).order;
  if (raid.options.classic || !hasRoomForMonster(raid, playArea)) return null;
  const at = playArea.findLast((cell) => raid.tiles[cell] === FLOOR && isVacant(raid, cell) && isRoomy(raid, cell));
  const wakesAt = now + WAKES_AFTER_MS;
  return at === undefined ? null : { at, wakesAt, isAwake: false, preyId: null, dueAt: wakesAt, calmUntil: wakesAt };
}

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

function isHuntable(raid: Raid, raider: Raider, now: number): boolean {
  return raider.gold > 0 && raider.safeUntil <= now && !isLeaving(raid, raider);
}

function canCatch(raid: Raid, monster: Monster, raider: Raider, now: number): boolean {
  const isWarned = raider.warnedAt !== undefined && raider.warnedAt + WARNING_MS <= now;
  return isWarned && monster.calmUntil <= now && isHuntable(raid, raider, now);
}

function catchRaider(raid: Raid, monster: Monster, raider: Raider, { now, random }: Context): RaidEvent[] {
  const gold = throwCoins(raid, raider.at, Math.ceil(raider.gold * DROPPED_SHARE), random);
  raider.gold -= gold;
  raider.safeUntil = now + SAFE_MS;
  raider.wasCaught = true;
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

/** Among equally rich raiders, the current target comes first, and then the nearest. */
function richestFirst(raid: Raid, monster: Monster, now: number): Raider[] {
  const remoteness = ({ player, at }: Raider): number =>
    player.id === monster.preyId ? 0 : blocksApart(raid, at, monster.at);
  return inside(raid)
    .filter((raider) => isHuntable(raid, raider, now))
    .sort((a, b) => b.gold - a.gold || remoteness(a) - remoteness(b));
}

/** The steps to a tile beside the raider: none if the monster is on one, and undefined if there is no way. */
function wayTo(raid: Raid, reach: Flood, raider: Raider): number[] | undefined {
  const sides = neighbours(raid, raider.at).filter((cell) => reach.stepsTo(cell) !== UNREACHED);
  const [nearest] = sides.sort((a, b) => reach.stepsTo(a) - reach.stepsTo(b));
  return nearest === undefined ? undefined : reach.pathTo(nearest);
}

/** Steps towards the first of them that it can reach: round the other raiders if it can, and never over an exit. */
function chase(raid: Raid, monster: Monster, candidates: Raider[]): Raider | undefined {
  const exits = cellsOf(raid, EXIT);
  const direct = flood(raid, [monster.at], exits);
  for (const prey of candidates) {
    const shortest = wayTo(raid, direct, prey);
    if (!shortest) continue;
    const obstacles = [...exits, ...inside(raid).map((raider) => raider.at)];
    const way = wayTo(raid, flood(raid, [monster.at], obstacles, shortest.length + MAX_DETOUR_STEPS), prey) ?? shortest;
    const [next = monster.at] = way;
    if (isVacant(raid, next)) monster.at = next;
    return prey;
  }
  return undefined;
}

export function playMonster(raid: Raid, monster: Monster, context: Context): RaidEvent[] {
  const { now } = context;
  // A slightly late tick does not slow the monster, and a very late one does not give it extra steps.
  monster.dueAt = Math.max(monster.dueAt, now - MONSTER_STEP_MS / 2) + MONSTER_STEP_MS;
  const candidates = richestFirst(raid, monster, now);
  if (!monster.isAwake) {
    monster.isAwake = true;
    monster.preyId = candidates[0]?.player.id ?? null;
    return [{ kind: 'monsterWoke' }];
  }
  const victim = candidates.find(
    (raider) => blocksApart(raid, raider.at, monster.at) === 1 && canCatch(raid, monster, raider, now),
  );
  if (victim) return catchRaider(raid, monster, victim, context);
  monster.preyId = chase(raid, monster, candidates)?.player.id ?? null;
  return [];
}
