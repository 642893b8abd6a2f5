// What sets the levels of bot apart.
import type { Random } from '../../random.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

type Delay = readonly [min: number, max: number];

export interface Skill {
  /** Between steps, beside people who run. */
  delayMs: Delay;
  classicDelayMs: Delay;
  /** In a crowded race coins lie a step or two apart, so a run gains a person little on a bot that never hesitates. */
  throngDelayMs: Delay;
  /** Gold more steps away than this is forgotten while there is still ground to explore. */
  recallSteps: number;
  /** How often a step goes in a random direction. */
  mistakeRate: number;
  /** How many steps it keeps from the monster. At 0 it only walks round it, as round anyone. */
  berth: number;
  /** Leaves a coin to a nearer rival, and explores with a plan. */
  isCunning: boolean;
}

export const SKILLS: Record<Level, Skill> = {
  easy: {
    delayMs: [1200, 1800],
    classicDelayMs: [1700, 2900],
    throngDelayMs: [1500, 2200],
    recallSteps: 5,
    mistakeRate: 0.15,
    berth: 0,
    isCunning: false,
  },
  normal: {
    delayMs: [850, 1250],
    classicDelayMs: [1100, 1800],
    throngDelayMs: [1000, 1500],
    recallSteps: 12,
    mistakeRate: 0.06,
    berth: 1,
    isCunning: false,
  },
  hard: {
    delayMs: [550, 850],
    classicDelayMs: [700, 1200],
    throngDelayMs: [550, 850],
    recallSteps: Number.POSITIVE_INFINITY,
    mistakeRate: 0,
    berth: 2,
    isCunning: true,
  },
};

export type Pace = 'delayMs' | 'classicDelayMs' | 'throngDelayMs';

export function botDelayMs(level: Level, random: Random, pace: Pace = 'delayMs'): number {
  return random.int(...SKILLS[level][pace]);
}
