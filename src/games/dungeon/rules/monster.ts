// The monster's turn: it wakes, and goes after whoever carries the most gold.
import type { Context } from '../../game.ts';
import { canCatch, isFairGame, seize } from './catching.ts';
import { blocksApart, EXIT, flood, placesOf } from './grid.ts';
import { inside, isVacant, placesOfOthers } from './party.ts';
import type { Monster, Raid, RaidEvent, Raider } from './state.ts';

export const MONSTER_STEP_MS = 1250;

/** Of equals it keeps to the one that it has, or else takes the nearest. */
function richestFirst(raid: Raid, monster: Monster, now: number): Raider[] {
  const remoteness = ({ player, at }: Raider): number =>
    player.id === monster.preyId ? 0 : blocksApart(raid, at, monster.at);
  return inside(raid)
    .filter((raider) => isFairGame(raid, raider, now))
    .sort((a, b) => b.gold - a.gold || remoteness(a) - remoteness(b));
}

/** Round the other raiders if it can, and never over an exit. */
function stepTowards(raid: Raid, monster: Monster, prey: Raider): void {
  const exits = placesOf(raid, EXIT);
  const firstStep = (obstacles: number[]): number | undefined =>
    [prey.at, ...flood(raid, [prey.at], obstacles).pathTo(monster.at)].at(-2);
  const next = firstStep([...exits, ...placesOfOthers(raid, prey)]) ?? firstStep(exits);
  if (next !== undefined && isVacant(raid, next)) monster.at = next;
}

export function hunt(raid: Raid, monster: Monster, context: Context): RaidEvent[] {
  const { now } = context;
  // A tick that is a little late costs it nothing, and one that is very late owes it nothing.
  monster.dueAt = Math.max(monster.dueAt, now - MONSTER_STEP_MS / 2) + MONSTER_STEP_MS;
  const quarry = richestFirst(raid, monster, now);
  const [prey] = quarry;
  monster.preyId = prey?.player.id ?? null;
  if (!monster.isAwake) {
    monster.isAwake = true;
    return [{ kind: 'monsterWoke' }];
  }
  const victim = quarry.find(
    (raider) => blocksApart(raid, raider.at, monster.at) === 1 && canCatch(raid, monster, raider, now),
  );
  if (victim) return seize(raid, monster, victim, context);
  if (prey) stepTowards(raid, monster, prey);
  return [];
}
