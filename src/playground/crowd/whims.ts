// The crowd's own chance, which has nothing to do with the games' dice.
import { RNG } from 'rot-js';

export type Whims = typeof RNG;

export function whimsFrom(seed: number): Whims {
  return RNG.clone().setSeed(seed);
}

export function between(whims: Whims, least: number, most: number): number {
  return least + whims.getUniform() * (most - least);
}
