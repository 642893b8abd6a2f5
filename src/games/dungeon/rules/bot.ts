// How a bot chooses its step. It is given only what is known, so the same function can play from LOOK replies.
import { z } from 'zod';
import type { Random } from '../../random.ts';
import { flood } from './flood.ts';
import { chooseGoal } from './goals.ts';
import { DIRECTIONS, type Direction, directionsAlong, isOpen, neighbours, stepFrom } from './grid.ts';
import type { Knowledge } from './knowledge.ts';
import { type Level, SKILLS, type Skill } from './skills.ts';
import { dangerZone, wayToFlee } from './wariness.ts';

export const botMemorySchema = z.object({
  /** Steps already chosen, to get round someone or out of their way. A `-` stands still. */
  plan: z.string(),
  blockedTurns: z.number(),
});
export type BotMemory = z.infer<typeof botMemorySchema>;
export const EMPTY_MEMORY: BotMemory = { plan: '', blockedTurns: 0 };

export interface Decision {
  /** Null stands still. A step into another raider asks them to make way. */
  direction: Direction | null;
  /** To be passed to the next decision. */
  mind: BotMemory;
}

const MAX_DETOUR_STEPS = 8;
const MAX_RETREAT_STEPS = 4;

function isFree(known: Knowledge, cell: number): boolean {
  return isOpen(known, cell) && !known.others.includes(cell);
}

function wander(known: Knowledge, random: Random): Decision {
  const ways = DIRECTIONS.filter((direction) => isFree(known, stepFrom(known, known.at, direction)));
  return { direction: ways.length > 0 ? random.pick(ways) : null, mind: EMPTY_MEMORY };
}

function follow(known: Knowledge, plan: string): Decision | null {
  const direction = DIRECTIONS.find((each) => each === plan[0]) ?? null;
  if (!plan || (direction && !isFree(known, stepFrom(known, known.at, direction)))) return null;
  return { direction, mind: { plan: plan.slice(1), blockedTurns: 0 } };
}

/** Goes round whoever is in the way, or else now and then backs into a side passage to let them by. */
function getPast(known: Knowledge, path: number[], blockedTurns: number, random: Random): Decision | null {
  const near = flood(known, [known.at], known.others, MAX_DETOUR_STEPS);
  const planTo = (cell: number): string => directionsAlong(known, known.at, near.pathTo(cell)).join('');
  const beyond = path.slice(0, MAX_DETOUR_STEPS).findLast((cell) => near.stepsTo(cell) > 0);
  if (beyond !== undefined) return follow(known, planTo(beyond));
  // By chance, so that two bots face to face do not both back off for ever.
  if (blockedTurns === 0 || random.chance(0.5)) return null;
  const isJunction = (cell: number): boolean =>
    neighbours(known, cell).filter((next) => isOpen(known, next)).length > 2;
  const refuges = near.order.filter(
    (cell) =>
      cell !== known.at && near.stepsTo(cell) <= MAX_RETREAT_STEPS && isJunction(near.pathTo(cell).at(-2) ?? known.at),
  );
  return refuges.length > 0 ? follow(known, `${planTo(random.pick(refuges.slice(0, 2)))}--`) : null;
}

/** A path to a goal that keeps its distance from the monster. Failing that it flees, and failing that it goes past. */
function route(known: Knowledge, skill: Skill): number[] {
  const wayAvoiding = (obstacles: number[]): number[] => {
    const reach = flood(known, [known.at], obstacles);
    return reach.pathTo(chooseGoal(known, skill, reach) ?? known.at);
  };
  const { at, monster } = known;
  if (monster === undefined || skill.monsterDistance === 0) return wayAvoiding([]);
  const zone = dangerZone(known, at, monster, skill.monsterDistance);
  const safe = wayAvoiding(zone);
  if (safe.length > 0) return safe;
  const flight = wayToFlee(known, at, monster, zone);
  return flight.length > 0 ? flight : wayAvoiding([]);
}

/** Heads for known gold, then for a known exit, and otherwise for unseen ground. Picking up is the caller's job. */
export function decide(known: Knowledge, level: Level | Skill, mind: BotMemory, random: Random): Decision {
  const planned = follow(known, mind.plan);
  if (planned) return planned;
  const skill = typeof level === 'string' ? SKILLS[level] : level;
  if (random.chance(skill.mistakeRate)) return wander(known, random);
  const path = route(known, skill);
  const [direction] = directionsAlong(known, known.at, path.slice(0, 1));
  if (!direction) return wander(known, random);
  if (isFree(known, stepFrom(known, known.at, direction))) return { direction, mind: EMPTY_MEMORY };
  const waiting = { direction, mind: { plan: '', blockedTurns: mind.blockedTurns + 1 } };
  return getPast(known, path, mind.blockedTurns, random) ?? waiting;
}
