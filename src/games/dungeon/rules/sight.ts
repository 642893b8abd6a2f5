// The fog: what has been revealed, and what a raider, a spectator or a program may know.
import {
  ACTOR,
  cellsInSight,
  type Grid,
  isInSight,
  OFF_MAP,
  rowsOf,
  SIGHT_SPAN,
  shifted,
  tileAt,
  UNSEEN,
  withTile,
} from './grid.ts';
import { hasRoomForMonster, playAreaOf } from './map.ts';
import { cellsOfOthers, goldNeeded, inside, raiderAt } from './queries.ts';
import type { AnyRaid, Raid, Raider } from './state.ts';

/** What one raider knows. `tiles` holds `# . G E`, and `X` where nothing is known. */
export interface Knowledge extends Grid {
  at: number;
  /** Whoever else is in sight, the monster included. */
  others: readonly number[];
  /** Where the monster is, if it is in sight and a danger. */
  monster?: number;
  goldNeeded: number;
}

export function reveal(raid: Raid, from: number): void {
  if (raid.fogged === null) return;
  for (const cell of cellsInSight(raid, from)) {
    if (raid.fogged[cell] === UNSEEN) raid.fogged = withTile(raid.fogged, cell, tileAt(raid, cell));
  }
}

/** A raid without its secrets: `tiles` holds `X` for what nobody has seen. A full `Raid` does not fit this type. */
export type KnownRaid = AnyRaid & {
  fogged?: never;
  /** Only in a lobby, whose views cannot tell this from a map that is hidden from them. */
  willHaveMonster?: boolean;
};

/** All raiders share what they see, and the fog lifts when the raid is over. */
export function knownTiles(raid: Raid): string {
  return raid.end ? raid.tiles : (raid.fogged ?? raid.tiles);
}

/** The one place where secrets are removed, before any view, picture or reply. */
export function knownRaid(raid: Raid): KnownRaid {
  // Overwritten rather than left out, which is several times quicker.
  const known = { ...raid, fogged: undefined, gate: undefined, looseCoins: undefined, tiles: knownTiles(raid) };
  const { map, classic } = raid.options;
  if (raid.monster && known.tiles[raid.monster.at] === UNSEEN) known.monster = { ...raid.monster, at: OFF_MAP };
  if (map) known.options = { ...raid.options, map: { ...map, tiles: UNSEEN.repeat(map.tiles.length) } };
  if (raid.hasBegun) return known;
  // A map that is made for the raid always has room.
  return { ...known, willHaveMonster: !classic && (!map || hasRoomForMonster(map, playAreaOf(map))) };
}

/** The monster counts as a danger from this long before it could catch the raider. */
const WARY_MS = 2000;

export function knowledgeOf(raid: Raid, raider: Raider, now = 0): Knowledge {
  const [width, tiles] = [raid.width, knownTiles(raid)];
  const others = cellsOfOthers(raid, raider);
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
    const cell = shifted(raid, viewer.at, east, south);
    const raider = cell === viewer.at ? viewer : raiderAt(raid, cell);
    if (raider) return mark(raider);
    return cell !== OFF_MAP && cell === raid.monster?.at ? monster : tileAt(raid, cell);
  };
  return SIGHT_SPAN.map((south) => SIGHT_SPAN.map((east) => show(east, south)).join(''));
}

/** The whole known map with every raider and the monster on it, as rows of protocol characters. No rows in the lobby. */
export function mapRows(raid: KnownRaid, mark: Marker = () => ACTOR, monster = ACTOR): string[] {
  if (!raid.hasBegun) return [];
  const grid = { width: raid.width, tiles: raid.tiles };
  const monsterCell = raid.monster?.at ?? OFF_MAP;
  if (monsterCell !== OFF_MAP) grid.tiles = withTile(grid.tiles, monsterCell, monster);
  for (const raider of inside(raid)) grid.tiles = withTile(grid.tiles, raider.at, mark(raider));
  return rowsOf(grid);
}
