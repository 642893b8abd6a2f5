// The walks that a board shows: the latest runs, and at the finish the way out.
import { type Direction, stepFrom } from '../rules/grid.ts';
import { escapees } from '../rules/party.ts';
import type { AnyRaid, Raider } from '../rules/state.ts';

/** The winner of a race, or whoever carried the most out of a team raid. */
export function topEscapee(raid: AnyRaid): Raider | undefined {
  return escapees(raid).sort((a, b) => b.gold - a.gold)[0];
}

const BACKWARDS: Record<string, Direction> = { N: 'S', S: 'N', E: 'W', W: 'E' };

/** The cells of a raider's last steps, with the one that they set off from. */
export function pathOf(raid: AnyRaid, raider: Raider, steps: number = raider.trail.length): number[] {
  const path = [raider.at];
  for (const step of [...raider.trail.slice(raider.trail.length - steps)].reverse()) {
    path.push(stepFrom(raid, path.at(-1) ?? raider.at, BACKWARDS[step] ?? 'N'));
  }
  return path.reverse();
}

/** Bots take single steps, which leave no trail. */
export function runOf(raid: AnyRaid, raider: Raider): number[] {
  return raider.lastRun > 0 && !raider.bot ? pathOf(raid, raider, raider.lastRun) : [];
}
