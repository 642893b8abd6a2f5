// The order of finishing in a race.
import { orderBy } from '../../table/order.ts';
import { flood } from './flood.ts';
import { cellsOf, EXIT } from './grid.ts';
import type { AnyRaid, Raider } from './state.ts';

/** Each raider's distance to the nearest exit, ignoring anyone in the way. */
export function exitDistanceIn(raid: AnyRaid): (raider: Raider) => number {
  const fromExits = flood(raid, cellsOf(raid, EXIT));
  return ({ at }) => fromExits.stepsTo(at);
}

/** The winner, then by most gold, then by distance to an exit. Only for a raid that is over, and so has no fog. */
export function raceOrder(raid: AnyRaid): Raider[][] {
  const exitDistance = exitDistanceIn(raid);
  return orderBy(raid, (raider) => [Number(raider.escapedAt === undefined), -raider.gold, exitDistance(raider)]);
}
