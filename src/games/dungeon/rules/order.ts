// The order of finishing in a race.
import { orderBy } from '../../table/order.ts';
import { flood } from './flood.ts';
import { EXIT, placesOf } from './grid.ts';
import type { Outline, Raider } from './state.ts';

/** Each raider's way left to go: the steps to the nearest exit, as if nobody stood in the way. */
export function wayLeftIn(raid: Outline): (raider: Raider) => number {
  const fromExits = flood(raid, placesOf(raid, EXIT));
  return ({ at }) => fromExits.stepsTo(at);
}

/** The winner, then by most gold, then by the shortest way left. Only for a raid that is over, and so has no fog. */
export function raceOrder(raid: Outline): Raider[][] {
  const wayLeft = wayLeftIn(raid);
  return orderBy(raid, (raider) => [Number(raider.escapedAt === undefined), -raider.gold, wayLeft(raider)]);
}
