// A run: as many steps as it takes to reach something to decide, taken at once and paid for afterwards.
import type { Context } from '../../game.ts';
import { takeCoin } from './coins.ts';
import { COIN, type Direction } from './grid.ts';
import { eventOf } from './party.ts';
import { runKnowledgeOf, shouldStop } from './run-stops.ts';
import { knowledgeOf } from './sight.ts';
import { spendStep } from './speed.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';
import { walk } from './walking.ts';

export const MAX_QUEUED = 3;
/**
 * Small enough that a full queue is played before the raid pauses, and one run before its runner counts as blocking.
 */
export const MAX_RUN_STEPS = 20;

export function run(raid: Raid, raider: Raider, direction: Direction, context: Context): RaidEvent[] {
  const pickUp = (): RaidEvent[] => (raid.tiles[raider.at] === COIN ? takeCoin(raid, raider) : []);
  const events = pickUp();
  const passed: number[] = [];
  let before = runKnowledgeOf(knowledgeOf(raid, raider, context.now));
  while (passed.length < MAX_RUN_STEPS) {
    spendStep(raider, context.now);
    const [step, ...more] = walk(raid, raider, direction, context);
    // Only the first step can be a bump.
    if (step?.kind !== 'moved') return [...events, ...(step ? [step] : []), ...more];
    passed.push(before.at);
    events.push(...more, ...pickUp());
    const current = runKnowledgeOf(knowledgeOf(raid, raider, context.now), before);
    if (shouldStop(current, before, passed, direction)) break;
    before = current;
  }
  raider.lastRun = passed.length;
  return [eventOf('ran', raider), ...events];
}
