// Where the monster sleeps.

import { flood } from './flood.ts';
import { FLOOR } from './grid.ts';
import { hasRoomForMonster, isRoomy } from './map.ts';
import { inside, isVacant } from './party.ts';
import type { Monster, Raid } from './state.ts';

export const WAKES_AFTER_MS = 20_000;

/** In the open, as far from every raider as can be. */
export function sleepingMonster(raid: Raid, now: number): Monster | null {
  const places = inside(raid).map((raider) => raider.at);
  const arena = flood(raid, places).order;
  if (raid.options.classic || !hasRoomForMonster(raid, arena)) return null;
  const at = arena.findLast((place) => raid.tiles[place] === FLOOR && isVacant(raid, place) && isRoomy(raid, place));
  const wakesAt = now + WAKES_AFTER_MS;
  return at === undefined ? null : { at, wakesAt, isAwake: false, preyId: null, dueAt: wakesAt, calmUntil: wakesAt };
}
