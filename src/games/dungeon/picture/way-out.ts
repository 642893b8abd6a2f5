// The walk that a finished board shows.
import { type Direction, stepFrom } from '../rules/grid.ts';
import { escapees } from '../rules/party.ts';
import type { Outline, Raider } from '../rules/state.ts';

/** The winner of a race, or whoever carried the most out of a team raid. */
export function starOf(raid: Outline): Raider | undefined {
  return escapees(raid).sort((a, b) => b.gold - a.gold)[0];
}

const BACKWARDS: Record<string, Direction> = { N: 'S', S: 'N', E: 'W', W: 'E' };

export function pathOf(raid: Outline, raider: Raider): number[] {
  const path = [raider.at];
  for (const step of [...raider.trail].reverse()) {
    path.push(stepFrom(raid, path.at(-1) ?? raider.at, BACKWARDS[step] ?? 'N'));
  }
  return path.reverse();
}
