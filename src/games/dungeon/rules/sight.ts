import {
  ACTOR,
  isInSight,
  OFF_MAP,
  placesInSight,
  rowsOf,
  SIGHT_SPAN,
  shifted,
  tileAt,
  UNSEEN,
  withTile,
} from './grid.ts';
import type { Knowledge } from './knowledge.ts';
import { goldNeeded, inside, placesOfOthers, raiderAt } from './party.ts';
import type { Outline, Raid, Raider } from './state.ts';

export function reveal(raid: Raid, from: number): void {
  if (raid.fogged === null) return;
  for (const place of placesInSight(raid, from)) {
    if (raid.fogged[place] === UNSEEN) raid.fogged = withTile(raid.fogged, place, tileAt(raid, place));
  }
}

/** Its `tiles` hold `X` for whatever nobody has seen. A whole raid cannot pass for one. */
export type KnownRaid = Outline & { fogged?: never };

/** All raiders share what they see, and the fog lifts when the raid is over. */
export function knownTiles(raid: Raid): string {
  return raid.end ? raid.tiles : (raid.fogged ?? raid.tiles);
}

/** The one place where secrets are removed, before any view, picture or reply. */
export function knownRaid(raid: Raid): KnownRaid {
  const { fogged: _fogged, gate: _gate, looseCoins: _looseCoins, ...known } = raid;
  const { map } = raid.options;
  known.tiles = knownTiles(raid);
  if (raid.monster && known.tiles[raid.monster.at] === UNSEEN) known.monster = { ...raid.monster, at: OFF_MAP };
  if (map) known.options = { ...raid.options, map: { ...map, tiles: UNSEEN.repeat(map.tiles.length) } };
  return known;
}

/** The monster is a danger from a little before it could strike. */
const WARY_MS = 2000;

export function knowledgeOf(raid: Raid, raider: Raider, now = 0): Knowledge {
  const [width, tiles] = [raid.width, knownTiles(raid)];
  const others = placesOfOthers(raid, raider);
  const known = { width, tiles, at: raider.at, others, goldNeeded: goldNeeded(raid, raider) };
  const { monster } = raid;
  if (!monster || tiles[monster.at] === UNSEEN) return known;
  const isDanger = monster.isAwake && raider.gold > 0 && Math.max(raider.safeUntil, monster.calmUntil) <= now + WARY_MS;
  return { ...known, others: [...others, monster.at], ...(isDanger && { monster: monster.at }) };
}

type Marker = (raider: Raider) => string;

/** A raider's 5 by 5 view as five rows of protocol characters. Only for a raid that has begun. */
export function lookRows(raid: KnownRaid, viewer: Raider, mark: Marker = () => ACTOR, monster = ACTOR): string[] {
  const show = (east: number, south: number): string => {
    if (!isInSight(east, south)) return UNSEEN;
    const place = shifted(raid, viewer.at, east, south);
    const raider = place === viewer.at ? viewer : raiderAt(raid, place);
    if (raider) return mark(raider);
    return place !== OFF_MAP && place === raid.monster?.at ? monster : tileAt(raid, place);
  };
  return SIGHT_SPAN.map((south) => SIGHT_SPAN.map((east) => show(east, south)).join(''));
}

/** The whole known map with every raider and the monster on it, as rows of protocol characters. No rows in the lobby. */
export function mapRows(raid: KnownRaid, mark: Marker = () => ACTOR, monster = ACTOR): string[] {
  if (!raid.hasBegun) return [];
  const grid = { width: raid.width, tiles: raid.tiles };
  const lair = raid.monster?.at ?? OFF_MAP;
  if (lair !== OFF_MAP) grid.tiles = withTile(grid.tiles, lair, monster);
  for (const raider of inside(raid)) grid.tiles = withTile(grid.tiles, raider.at, mark(raider));
  return rowsOf(grid);
}
