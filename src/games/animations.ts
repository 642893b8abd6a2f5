// Each game's animation, by the game's id. This is apart from `list.ts` because the watch page loads it.
import type { Animation } from './animation.ts';
import { chutesAnimation } from './chutes/picture/animation.ts';
import { raidAnimation } from './dungeon/picture/animation.ts';
import { huntAnimation } from './gold/picture/animation.ts';
import { raceAnimation } from './gold/picture/race/animation.ts';
import { nightAnimation } from './night/picture/animation.ts';

export const animations: ReadonlyMap<string, Animation> = new Map([
  ['gold', huntAnimation],
  ['daily', huntAnimation],
  ['race', raceAnimation],
  ['chutes', chutesAnimation],
  ['dungeon', raidAnimation],
  ['night', nightAnimation],
]);

/** A recording is played by its animation, and a game that is added from outside a checkout can have none. */
export function isRecorded(game: { id: string; recording?: unknown }): boolean {
  return game.recording !== undefined && animations.has(game.id);
}
