// A run: as many steps as it takes to reach something to decide.
import { takeCoin } from './coins.ts';
import { COIN, DIRECTIONS, type Direction, EXIT, isOpen, stepFrom } from './grid.ts';
import { eventOf, goldNeeded, isVacant } from './party.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';
import { spendStep, walk } from './walking.ts';

export const MAX_QUEUED = 3;

export function run(raid: Raid, raider: Raider, direction: Direction, now: number): RaidEvent[] {
  const pickUp = (): RaidEvent[] => (raid.tiles[raider.at] === COIN ? takeCoin(raid, raider) : []);
  const events = pickUp();
  let steps = 0;
  for (;;) {
    const from = raider.at;
    spendStep(raider, now);
    const stepped = walk(raid, raider, direction, now);
    if (stepped[0]?.kind !== 'moved') return [...events, ...stepped];
    steps++;
    events.push(...pickUp());
    const ahead = stepFrom(raid, raider.at, direction);
    const opens = DIRECTIONS.some(
      (side) => isOpen(raid, stepFrom(raid, raider.at, side)) && !isOpen(raid, stepFrom(raid, from, side)),
    );
    const isOut = raid.tiles[raider.at] === EXIT && goldNeeded(raid, raider) === 0;
    if (isOut || (opens && steps > 1) || !isOpen(raid, ahead) || !isVacant(raid, ahead)) break;
  }
  raider.lastRun = steps;
  return [eventOf('ran', raider), ...events];
}
