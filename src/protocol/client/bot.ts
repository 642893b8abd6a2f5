// The built-in bot as a client: the same decisions as in a raid, made from replies alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { decide } from '../../games/dungeon/rules/bot.ts';
import { COIN, stepFrom } from '../../games/dungeon/rules/grid.ts';
import { botDelayMs, type Level } from '../../games/dungeon/rules/skills.ts';
import { EMPTY_MEMORY } from '../../games/dungeon/rules/state.ts';
import type { Random } from '../../games/random.ts';
import type { Link } from './link.ts';
import { PositionTracker } from './tracker.ts';

export interface BotOptions {
  level: Level;
  random: Random;
  say(line: string): void;
  wait?(ms: number): Promise<unknown>;
}

/** Plays until the connection ends, which it reports by throwing a `ConnectionEnded`. */
export async function playAsBot(link: Link, { level, random, say, wait = sleep }: BotOptions): Promise<never> {
  const tracker = new PositionTracker(link);
  const pickUp = async (): Promise<void> => {
    const reply = await tracker.pickUp();
    if (reply.startsWith('SUCCESS')) say(reply);
  };
  say(`Playing as raider ${await link.askNumber('ID')}, at level ${level}.`);
  say(`Gold to find: ${await link.askNumber('HELLO')}`);
  // The starting tile is hidden, and may hold a coin.
  await pickUp();
  for (let mind = EMPTY_MEMORY; ; await wait(botDelayMs(level, random, 'classicDelayMs'))) {
    const known = await tracker.snapshot();
    const decision = decide(known, level, mind, random);
    const { direction } = decision;
    mind = decision.mind;
    const hasMoved = direction !== null && (await tracker.move(direction));
    if (known.tiles[hasMoved ? stepFrom(known, known.at, direction) : known.at] === COIN) await pickUp();
  }
}
