// The monster, which hunts whoever carries the most gold.
import type { Context } from '../../game.ts';
import { scatter } from './coins.ts';
import { FLOOR, flood } from './grid.ts';
import { eventOf, inside, isVacant } from './party.ts';
import type { Monster, Raid, RaidEvent } from './state.ts';

export const WAKES_AFTER_MS = 20_000;
export const MONSTER_STEP_MS = 1000;
export const SAFE_MS = 8000;

export function sleepingMonster(raid: Raid, now: number): Monster | null {
  const places = inside(raid).map((raider) => raider.at);
  const at = flood(raid, places).order.findLast((place) => raid.tiles[place] === FLOOR && isVacant(raid, place));
  const wakesAt = now + WAKES_AFTER_MS;
  return at === undefined ? null : { at, wakesAt, isAwake: false, preyId: null, dueAt: wakesAt, calmUntil: wakesAt };
}

export function hunt(raid: Raid, { now, random }: Context): RaidEvent[] {
  const { monster } = raid;
  if (!monster || monster.dueAt > now) return [];
  const events: RaidEvent[] = monster.isAwake ? [] : [{ kind: 'monsterWoke' }];
  monster.isAwake = true;
  monster.dueAt = now + MONSTER_STEP_MS;
  const [prey] = inside(raid)
    .filter((raider) => raider.gold > 0)
    .sort((a, b) => b.gold - a.gold);
  monster.preyId = prey?.player.id ?? null;
  if (!prey || prey.safeUntil > now) return events;
  const [next = monster.at] = flood(raid, [monster.at]).pathTo(prey.at);
  if (isVacant(raid, next)) monster.at = next;
  if (next !== prey.at) return events;
  const gold = Math.ceil(prey.gold / 3);
  scatter(raid, { ...prey, gold }, random);
  prey.gold -= gold;
  prey.safeUntil = now + SAFE_MS;
  return [...events, eventOf('caught', { ...prey, gold })];
}
