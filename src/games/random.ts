// Seeded random numbers whose state is saved with the session.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Four 32-bit integers. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
  save(): RandomState;
}

const CHANCE_STEPS = 1_000_000;

export function restoreRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    chance: (probability) => int(0, CHANCE_STEPS - 1) < probability * CHANCE_STEPS,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('There is nothing to pick from');
      return items[int(0, items.length - 1)] as Item;
    },
    shuffled<Item>(items: readonly Item[]): Item[] {
      const left = [...items];
      return items.flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
    save: () => generator.getState(),
  };
}

export const MAX_SEED = 2 ** 31 - 1;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers, so skip far ahead in the sequence.
  generator.jump();
  return restoreRandom(generator.getState());
}
