// The monster's turn: it wakes, and goes after whoever carries the most gold.
import type { Context } from '../../game.ts';
import { canCatch, catchRaider, isHuntable } from './catching.ts';
import { type Flood, flood, UNREACHED } from './flood.ts';
import { blocksApart, cellsOf, EXIT, neighbours } from './grid.ts';
import { inside, isVacant } from './party.ts';
import type { Monster, Raid, RaidEvent, Raider } from './state.ts';

export const MONSTER_STEP_MS = 1250;
/** The longest detour round other raiders. Those further off will have moved by the time the monster gets there. */
const MAX_DETOUR_STEPS = 4;

/** Among equally rich raiders, the current target comes first, and then the nearest. */
function richestFirst(raid: Raid, monster: Monster, now: number): Raider[] {
  const remoteness = ({ player, at }: Raider): number =>
    player.id === monster.preyId ? 0 : blocksApart(raid, at, monster.at);
  return inside(raid)
    .filter((raider) => isHuntable(raid, raider, now))
    .sort((a, b) => b.gold - a.gold || remoteness(a) - remoteness(b));
}

/** The steps to a tile beside the raider: none if the monster is on one, and undefined if there is no way. */
function wayTo(raid: Raid, reach: Flood, raider: Raider): number[] | undefined {
  const sides = neighbours(raid, raider.at).filter((cell) => reach.stepsTo(cell) !== UNREACHED);
  const [nearest] = sides.sort((a, b) => reach.stepsTo(a) - reach.stepsTo(b));
  return nearest === undefined ? undefined : reach.pathTo(nearest);
}

/** Steps towards the first of them that it can reach: round the other raiders if it can, and never over an exit. */
function chase(raid: Raid, monster: Monster, candidates: Raider[]): Raider | undefined {
  const exits = cellsOf(raid, EXIT);
  const direct = flood(raid, [monster.at], exits);
  for (const prey of candidates) {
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

export function playMonster(raid: Raid, monster: Monster, context: Context): RaidEvent[] {
  const { now } = context;
  // A slightly late tick does not slow the monster, and a very late one does not give it extra steps.
  monster.dueAt = Math.max(monster.dueAt, now - MONSTER_STEP_MS / 2) + MONSTER_STEP_MS;
  const candidates = richestFirst(raid, monster, now);
  if (!monster.isAwake) {
    monster.isAwake = true;
    monster.preyId = candidates[0]?.player.id ?? null;
    return [{ kind: 'monsterWoke' }];
  }
  const victim = candidates.find(
    (raider) => blocksApart(raid, raider.at, monster.at) === 1 && canCatch(raid, monster, raider, now),
  );
  if (victim) return catchRaider(raid, monster, victim, context);
  monster.preyId = chase(raid, monster, candidates)?.player.id ?? null;
  return [];
}
