// Every change to the gold on the ground.
import type { Context } from '../../game.ts';
import type { Random } from '../../random.ts';
import { seated } from '../../table/seats.ts';
import { type Flood, flood } from './flood.ts';
import { COIN, cellsOf, FLOOR, UNSEEN, withTiles } from './grid.ts';
import { MIN_LARGE_RAID } from './plans.ts';
import { eventOf, goldNeeded, inside, vacantOf } from './queries.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';

/** A shortfall gets one extra coin for this many raiders, since many chasing one coin would jam the corridors. */
const RAIDERS_PER_EXTRA_COIN = 4;
/** A racer who has enough and will not leave stops counting after this long, so that the others get gold again. */
const MAX_HOARDING_MS = 60_000;
/** With fewer raiders than this, coins are added only to keep the raid winnable. */
export const MIN_RAIDERS_FOR_REFILL = 3;
/** Coins for each raider. They are refilled in batches, so that the log is not full of new coins. */
const COINS_EACH = { least: 1, refilled: 1.5 };
const THROWN_STEPS = 6;

function setTiles(raid: Raid, cells: readonly number[], tile: string): void {
  const { fogged } = raid;
  raid.tiles = withTiles(raid.tiles, cells, tile);
  if (fogged === null) return;
  const seen = cells.filter((cell) => fogged[cell] !== UNSEEN);
  raid.fogged = withTiles(fogged, seen, tile);
}

/** Reachable floor without a coin, nearest first. Occupied cells are used only if there are no others. */
function bareFloor(raid: Raid, reach: Flood): number[] {
  const floor = reach.order.filter((cell) => raid.tiles[cell] === FLOOR);
  const free = vacantOf(raid, floor);
  return free.length > 0 ? free : floor;
}

function placeCoins(raid: Raid, cells: readonly number[]): number {
  setTiles(raid, cells, COIN);
  raid.looseCoins += cells.length;
  return cells.length;
}

/** Places coins at random, as many as there is room for, and returns how many. */
export function addRandomCoins(
  raid: Raid,
  count: number,
  random: Random,
  mayHold = (_place: number): boolean => true,
): number {
  if (count <= 0) return 0;
  const floor = bareFloor(raid, flood(raid, [raid.gate])).filter(mayHold);
  const cells = Array.from({ length: Math.min(count, floor.length) }, () =>
    floor.splice(random.int(0, floor.length - 1), 1),
  );
  return placeCoins(raid, cells.flat());
}

/** Drops a leaver's gold around where they stood, one coin a tile. */
export function dropCoinsNearby(raid: Raid, leaver: Raider, random: Random): void {
  if (leaver.gold === 0) return;
  const near = bareFloor(raid, flood(raid, [leaver.at])).slice(0, leaver.gold * 3);
  placeCoins(raid, random.shuffled(near).slice(0, leaver.gold));
}

/** Places coins well away from a cell, or as far as the map allows, and returns how many there was room for. */
export function throwCoins(raid: Raid, from: number, count: number, random: Random): number {
  const reach = flood(raid, [from]);
  const floor = bareFloor(raid, reach);
  const far = floor.filter((cell) => reach.stepsTo(cell) >= THROWN_STEPS);
  const spots = far.length >= count ? far.slice(0, count * 8) : floor.slice(-count);
  return placeCoins(raid, random.shuffled(spots).slice(0, count));
}

export function takeCoin(raid: Raid, raider: Raider): RaidEvent[] {
  const wasShort = goldNeeded(raid, raider) > 0;
  setTiles(raid, [raider.at], FLOOR);
  raid.looseCoins--;
  raider.gold++;
  const opensExits = raid.options.mode === 'team' && wasShort && goldNeeded(raid, raider) === 0;
  return opensExits ? [eventOf('pickedUp', raider), { kind: 'exitsOpened' }] : [eventOf('pickedUp', raider)];
}

/** Keeps at least one coin on the ground for each raider, and returns how many it added. */
function refillCoins(raid: Raid, random: Random): number {
  const party = inside(raid);
  // A heat always refills, since it is too short to wait for an idle rival to drop their gold.
  const getsRefills = party.length >= MIN_RAIDERS_FOR_REFILL || raid.options.isHeat;
  const isWanted = getsRefills && party.some((raider) => goldNeeded(raid, raider) > 0);
  if (raid.options.classic || !isWanted) return 0;
  // In a large raid only revealed coins count, or everyone would head for the same few.
  const seen = party.length >= MIN_LARGE_RAID ? raid.fogged : null;
  const enough = party.length * COINS_EACH.least;
  const coins = seen === null ? raid.looseCoins : cellsOf({ width: raid.width, tiles: seen }, COIN, enough).length;
  if (coins >= enough) return 0;
  const count = Math.ceil(party.length * COINS_EACH.refilled) - coins;
  return addRandomCoins(raid, count, random, (cell) => seen?.[cell] !== UNSEEN);
}

/** Adds coins whenever not even the richest raider could still win, or there are too few for the party. */
export function keepWinnable(raid: Raid, { now, random }: Context): RaidEvent[] {
  const contenders = inside(raid).filter((raider) => now - (raider.readyAt ?? now) < MAX_HOARDING_MS);
  const richest = { gold: Math.max(0, ...contenders.map((raider) => raider.gold)) };
  const shortfall = goldNeeded(raid, richest) - raid.looseCoins;
  const extra = Math.floor(seated(raid).length / RAIDERS_PER_EXTRA_COIN);
  const added = addRandomCoins(raid, shortfall > 0 ? shortfall + extra : 0, random) + refillCoins(raid, random);
  return added > 0 ? [{ kind: 'coinAppeared' }] : [];
}
