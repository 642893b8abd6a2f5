// Stand-ins for people. Each decides from the board that answered their last press, and from nothing else.
import { decide } from '../../src/games/dungeon/rules/bot.ts';
import { COIN, DIRECTIONS } from '../../src/games/dungeon/rules/grid.ts';
import type { Knowledge } from '../../src/games/dungeon/rules/sight.ts';
import { SKILLS, type Skill } from '../../src/games/dungeon/rules/skills.ts';
import { type Action, type BotMemory, EMPTY_MEMORY } from '../../src/games/dungeon/rules/state.ts';
import type { Random } from '../../src/games/random.ts';

/** From a press to its answer on the screen. With the thinking, a board is about two seconds old when it is acted on. */
export const LAG_MS = 500;

export interface Style {
  /** A bot's way of choosing where to go. */
  skill: Skill;
  thinkMs: readonly [number, number];
  /** Single steps need less thought, but more presses. Lag is included, since people do not wait for each answer. */
  stepMs: readonly [number, number];
  /** How often a single step is repeated by mistake, because the board lags. */
  overshootRate: number;
}

export const NEWCOMER: Style = {
  skill: { ...SKILLS.normal, monsterDistance: 3 },
  thinkMs: [1400, 2600],
  stepMs: [900, 1900],
  overshootRate: 0.08,
};
export const GOOD_PLAYER: Style = {
  skill: { ...SKILLS.hard, monsterDistance: 3 },
  thinkMs: [1000, 2000],
  stepMs: [600, 1400],
  overshootRate: 0.04,
};
export const FLAWLESS: Style = { ...GOOD_PLAYER, stepMs: [1000, 1000], overshootRate: 0 };

/** The same player, to whom the monster is only something to walk round. */
export function heedless(style: Style): Style {
  return { ...style, skill: { ...style.skill, monsterDistance: 0 } };
}

export interface Person {
  /** Null waits. */
  choose(board: Knowledge): Action | null;
  /** From one press to the next. */
  gapMs(): number;
}

export function runner({ skill, thinkMs }: Style, random: Random): Person {
  return {
    choose(board) {
      const { direction } = decide(board, skill, EMPTY_MEMORY, random);
      // An arrow is the only way to pick up the coin that one starts on.
      return { do: 'run', to: direction ?? random.pick(DIRECTIONS) };
    },
    gapMs: () => LAG_MS + random.int(...thinkMs),
  };
}

export function stepper({ skill, stepMs, overshootRate }: Style, random: Random): Person {
  let mind: BotMemory = EMPTY_MEMORY;
  let last: Action | null = null;
  return {
    choose(board) {
      if (board.tiles[board.at] === COIN) return { do: 'pickup' };
      if (last && random.chance(overshootRate)) return last;
      const decision = decide(board, skill, mind, random);
      mind = decision.mind;
      last = decision.direction && { do: 'move', to: decision.direction };
      return last;
    },
    gapMs: () => random.int(...stepMs),
  };
}
