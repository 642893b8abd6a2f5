import { chutes } from './chutes/game.ts';
import { dungeon } from './dungeon/game.ts';
import type { Game } from './game.ts';
import { duel } from './gold/duel.ts';
import { daily, gold } from './gold/game.ts';
import { race } from './gold/race.ts';
import { night } from './night/game.ts';

/** Every game, in the order that `/help` shows them. */
export const games: readonly Game[] = [gold, daily, race, duel, chutes, dungeon, night];
