// Where the monster sleeps.

import { flood } from './flood.ts';
import { FLOOR } from './grid.ts';
import { hasRoomForMonster, isRoomy } from './map.ts';
import { inside, isVacant } from './party.ts';
import type { Monster, Raid } from './state.ts';

export const WAKES_AFTER_MS = 20_000;

/** Places the monster on open floor, as far from every raider as possible. Null where the raid has no monster. */
export function sleepingMonster(raid: Raid, now: number): Monster | null {
  const cells = inside(raid).map((raider) => raider.at);
  const playArea = flood(raid, cells).order;
  if (raid.options.classic || !hasRoomForMonster(raid, playArea)) return null;
  const at = playArea.findLast((cell) => raid.tiles[cell] === FLOOR && isVacant(raid, cell) && isRoomy(raid, cell));
  const wakesAt = now + WAKES_AFTER_MS;
  return at === undefined ? null : { at, wakesAt, isAwake: false, preyId: null, dueAt: wakesAt, calmUntil: wakesAt };
}
