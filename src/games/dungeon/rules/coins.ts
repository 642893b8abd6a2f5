// Every change to the gold on the ground.
import type { Context } from '../../game.ts';
import type { Random } from '../../random.ts';
import { seated } from '../../table/seats.ts';
import { type Flood, flood } from './flood.ts';
import { COIN, FLOOR, placesOf, UNSEEN, withTiles } from './grid.ts';
import { eventOf, goldNeeded, inside, vacantOf } from './party.ts';
import { MIN_THRONG } from './plans.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';

/** A crowd that chased one coin at a time would only jam the corridors. */
const RAIDERS_PER_EXTRA_COIN = 4;
/** A racer who has enough and will not leave stops counting after this long, so that the others get gold again. */
const MAX_HOARDING_MS = 60_000;
/** One or two raiders are left to find what the map holds. */
export const MIN_CROWD = 3;
/** Coins come in batches, so that their news does not fill the log. */
const COINS_EACH = { least: 1, refilled: 1.5 };
const FLUNG_STEPS = 6;

function setTiles(raid: Raid, places: readonly number[], tile: string): void {
  const { fogged } = raid;
  raid.tiles = withTiles(raid.tiles, places, tile);
  if (fogged === null) return;
  const seen = places.filter((place) => fogged[place] !== UNSEEN);
  raid.fogged = withTiles(fogged, seen, tile);
}

/** Bare floor within a search's reach, nearest first; under raiders' feet only where there is no other. */
function bareFloor(raid: Raid, reach: Flood): number[] {
  const floor = reach.order.filter((place) => raid.tiles[place] === FLOOR);
  const free = vacantOf(raid, floor);
  return free.length > 0 ? free : floor;
}

function lay(raid: Raid, places: readonly number[]): number {
  setTiles(raid, places, COIN);
  raid.looseCoins += places.length;
  return places.length;
}

/** Lays coins at random, as many as there is room for, and says how many. */
export function sprinkle(
  raid: Raid,
  count: number,
  random: Random,
  mayHold = (_place: number): boolean => true,
): number {
  if (count <= 0) return 0;
  const floor = bareFloor(raid, flood(raid, [raid.gate])).filter(mayHold);
  const places = Array.from({ length: Math.min(count, floor.length) }, () =>
    floor.splice(random.int(0, floor.length - 1), 1),
  );
  return lay(raid, places.flat());
}

/** Drops a leaver's gold around where they stood, one coin a tile. */
export function scatter(raid: Raid, leaver: Raider, random: Random): void {
  if (leaver.gold === 0) return;
  const near = bareFloor(raid, flood(raid, [leaver.at])).slice(0, leaver.gold * 3);
  lay(raid, random.shuffled(near).slice(0, leaver.gold));
}

/** Throws coins well clear of a place, or as far as the map allows, and says how many there was room for. */
export function fling(raid: Raid, from: number, count: number, random: Random): number {
  const reach = flood(raid, [from]);
  const floor = bareFloor(raid, reach);
  const far = floor.filter((place) => reach.stepsTo(place) >= FLUNG_STEPS);
  const spots = far.length >= count ? far.slice(0, count * 8) : floor.slice(-count);
  return lay(raid, random.shuffled(spots).slice(0, count));
}

export function takeCoin(raid: Raid, raider: Raider): RaidEvent[] {
  const wasShort = goldNeeded(raid, raider) > 0;
  setTiles(raid, [raider.at], FLOOR);
  raid.looseCoins--;
  raider.gold++;
  const opensExits = raid.options.mode === 'team' && wasShort && goldNeeded(raid, raider) === 0;
  return opensExits ? [eventOf('pickedUp', raider), { kind: 'exitsOpened' }] : [eventOf('pickedUp', raider)];
}

/** Keeps one coin to go for each, however big the party has grown, and says how many that took. */
function feedCrowd(raid: Raid, random: Random): number {
  const party = inside(raid);
  // In a heat, nobody has the time to wait for the gold that an absent rival holds.
  const isCrowd = party.length >= MIN_CROWD || raid.options.isHeat;
  const isWanted = isCrowd && party.some((raider) => goldNeeded(raid, raider) > 0);
  if (raid.options.classic || !isWanted) return 0;
  // In a throng only coins in sight count, or everyone would make for the same few.
  const seen = party.length >= MIN_THRONG ? raid.fogged : null;
  const enough = party.length * COINS_EACH.least;
  const coins = seen === null ? raid.looseCoins : placesOf({ width: raid.width, tiles: seen }, COIN, enough).length;
  if (coins >= enough) return 0;
  const count = Math.ceil(party.length * COINS_EACH.refilled) - coins;
  return sprinkle(raid, count, random, (place) => seen?.[place] !== UNSEEN);
}

/** Adds coins whenever not even the richest raider could still win, or there are too few for the party. */
export function keepWinnable(raid: Raid, { now, random }: Context): RaidEvent[] {
  const contenders = inside(raid).filter((raider) => now - (raider.readyAt ?? now) < MAX_HOARDING_MS);
  const richest = { gold: Math.max(0, ...contenders.map((raider) => raider.gold)) };
  const shortfall = goldNeeded(raid, richest) - raid.looseCoins;
  const extra = Math.floor(seated(raid).length / RAIDERS_PER_EXTRA_COIN);
  const added = sprinkle(raid, shortfall > 0 ? shortfall + extra : 0, random) + feedCrowd(raid, random);
  return added > 0 ? [{ kind: 'coinAppeared' }] : [];
}
