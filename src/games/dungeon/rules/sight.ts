// What may be known of a raid. Views, bots and the line protocol read the dungeon only through here.
import type { Knowledge } from './bot.ts';
import {
  ACTOR,
  type Grid,
  isInSight,
  placesInSight,
  rowsOf,
  SIGHT_SPAN,
  shifted,
  tileAt,
  UNSEEN,
  withTile,
} from './grid.ts';
import { goldNeeded, inside, placesOfOthers, type Raid, type Raider, raiderAt } from './state.ts';

export function reveal(raid: Raid, from: number): void {
  if (raid.fogged === null) return;
  for (const place of placesInSight(raid, from)) {
    if (raid.fogged[place] === UNSEEN) raid.fogged = withTile(raid.fogged, place, tileAt(raid, place));
  }
}

/** What the shared board shows. The fog lifts when the raid is over. */
export function knownGrid(raid: Raid): Grid {
  return { width: raid.width, tiles: raid.phase === 'over' ? raid.tiles : (raid.fogged ?? raid.tiles) };
}

export function knowledgeOf(raid: Raid, raider: Raider): Knowledge {
  const { width, tiles } = knownGrid(raid);
  return { width, tiles, at: raider.at, others: placesOfOthers(raid, raider), goldNeeded: goldNeeded(raid, raider) };
}

type Marker = (raider: Raider) => string;

/** A raider's 5 by 5 view as five rows of protocol characters. Only for a raid that has begun. */
export function lookRows(raid: Raid, viewer: Raider, mark: Marker = () => ACTOR): string[] {
  const show = (east: number, south: number): string => {
    if (!isInSight(east, south)) return UNSEEN;
    const place = shifted(raid, viewer.at, east, south);
    const raider = place === viewer.at ? viewer : raiderAt(raid, place);
    return raider ? mark(raider) : tileAt(raid, place);
  };
  return SIGHT_SPAN.map((south) => SIGHT_SPAN.map((east) => show(east, south)).join(''));
}

/** The whole known map with every raider on it, as rows of protocol characters. No rows in the lobby. */
export function mapRows(raid: Raid, mark: Marker = () => ACTOR): string[] {
  if (raid.phase === 'lobby') return [];
  const grid = knownGrid(raid);
  for (const raider of inside(raid)) grid.tiles = withTile(grid.tiles, raider.at, mark(raider));
  return rowsOf(grid);
}
