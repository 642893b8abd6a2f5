// The monster's turn: it wakes, and goes after whoever carries the most gold.
import type { Context } from '../../game.ts';
import { canCatch, isFairGame, seize } from './catching.ts';
import { type Flood, flood, UNREACHED } from './flood.ts';
import { blocksApart, EXIT, neighbours, placesOf } from './grid.ts';
import { inside, isVacant } from './party.ts';
import type { Monster, Raid, RaidEvent, Raider } from './state.ts';

export const MONSTER_STEP_MS = 1250;
/** Someone in a far doorway will have moved on by the time that it gets there. */
const MAX_DETOUR_STEPS = 4;

/** Of equals it keeps to the one that it has, or else takes the nearest. */
function richestFirst(raid: Raid, monster: Monster, now: number): Raider[] {
  const remoteness = ({ player, at }: Raider): number =>
    player.id === monster.preyId ? 0 : blocksApart(raid, at, monster.at);
  return inside(raid)
    .filter((raider) => isFairGame(raid, raider, now))
    .sort((a, b) => b.gold - a.gold || remoteness(a) - remoteness(b));
}

/** The steps to a tile beside the raider: none if the monster is on one, and undefined if there is no way. */
function wayTo(raid: Raid, reach: Flood, raider: Raider): number[] | undefined {
  const sides = neighbours(raid, raider.at).filter((place) => reach.stepsTo(place) !== UNREACHED);
  const [nearest] = sides.sort((a, b) => reach.stepsTo(a) - reach.stepsTo(b));
  return nearest === undefined ? undefined : reach.pathTo(nearest);
}

/** Steps towards the first of them that it can reach: round the other raiders if it can, and never over an exit. */
function stalk(raid: Raid, monster: Monster, quarry: Raider[]): Raider | undefined {
  const exits = placesOf(raid, EXIT);
  const direct = flood(raid, [monster.at], exits);
  for (const prey of quarry) {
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

export function hunt(raid: Raid, monster: Monster, context: Context): RaidEvent[] {
  const { now } = context;
  // A tick that is a little late costs it nothing, and one that is very late owes it nothing.
  monster.dueAt = Math.max(monster.dueAt, now - MONSTER_STEP_MS / 2) + MONSTER_STEP_MS;
  const quarry = richestFirst(raid, monster, now);
  if (!monster.isAwake) {
    monster.isAwake = true;
    monster.preyId = quarry[0]?.player.id ?? null;
    return [{ kind: 'monsterWoke' }];
  }
  const victim = quarry.find(
    (raider) => blocksApart(raid, raider.at, monster.at) === 1 && canCatch(raid, monster, raider, now),
  );
  if (victim) return seize(raid, monster, victim, context);
  monster.preyId = stalk(raid, monster, quarry)?.player.id ?? null;
  return [];
}
