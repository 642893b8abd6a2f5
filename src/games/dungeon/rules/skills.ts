// What sets the levels of bot apart.
import type { Random } from '../../random.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

type Delay = readonly [min: number, max: number];

export interface Skill {
  /** The delay between steps in a raid with runs. */
  delayMs: Delay;
  classicDelayMs: Delay;
  /** The delay in a large race. Coins are close together there, so runs help people little, and bots must be slower. */
  largeRaidDelayMs: Delay;
  /** Gold more steps away than this is forgotten while there is still ground to explore. */
  recallSteps: number;
  /** How often a step goes in a random direction. */
  mistakeRate: number;
  /** How many steps it keeps from the monster. At 0 it only walks round it, as round anyone. */
  monsterDistance: number;
  /** Leaves a coin to a nearer rival, and explores with a plan. */
  plansAhead: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    delayMs: [1200, 1800],
    classicDelayMs: [1700, 2900],
    largeRaidDelayMs: [1500, 2200],
    recallSteps: 5,
    mistakeRate: 0.15,
    monsterDistance: 0,
    plansAhead: false,
  },
  normal: {
    delayMs: [850, 1250],
    classicDelayMs: [1100, 1800],
    largeRaidDelayMs: [1000, 1500],
    recallSteps: 12,
    mistakeRate: 0.06,
    monsterDistance: 1,
    plansAhead: false,
  },
  hard: {
    delayMs: [550, 850],
    classicDelayMs: [700, 1200],
    largeRaidDelayMs: [550, 850],
    recallSteps: Number.POSITIVE_INFINITY,
    mistakeRate: 0,
    monsterDistance: 2,
    plansAhead: true,
  },
};

export type Pace = 'delayMs' | 'classicDelayMs' | 'largeRaidDelayMs';

export function botDelayMs(level: Level, random: Random, pace: Pace = 'delayMs'): number {
  return random.int(...SKILLS[level][pace]);
}
