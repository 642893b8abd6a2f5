// Which boards get pictures while there is not time for all. A board keeps its picture, or stays text, for as long as
// it can, since one that flips between the two is harder to follow than either.
import { LRUCache } from 'lru-cache';

/** Shedding is over once no board has had to go without for this long. */
const SHEDDING_MS = 10_000;
const REVIEW_MS = 1000;
/** Pictures are lost near 100%. Winning them back only below this leaves a range in which nothing changes. */
const ROOMY_UTILISATION = 0.75;
/** Few enough that one review's newcomers fit in that range. */
const ADMITTED_A_REVIEW = 25;

export interface Gauges {
  now(): number;
  /** The share of the time since the last call for which the main thread was busy. */
  utilisation(): number;
}

export interface LoadShedding {
  allows(board: string): boolean;
  /** Notes that a board's picture could not be drawn in time. */
  revoke(board: string): void;
}

export function createLoadShedding({ now, utilisation }: Gauges): LoadShedding {
  const pictured = new LRUCache<string, true>({ max: 10_000 });
  let refusedAt = -Infinity;
  let reviewedAt = -Infinity;
  let places = 0;

  function takePlace(): boolean {
    if (now() - reviewedAt >= REVIEW_MS) {
      reviewedAt = now();
      places = utilisation() < ROOMY_UTILISATION ? ADMITTED_A_REVIEW : 0;
    }
    return places-- > 0;
  }

  return {
    allows(board) {
      const isAllowed = pictured.get(board) || now() - refusedAt >= SHEDDING_MS || takePlace();
      if (isAllowed) pictured.set(board, true);
      else refusedAt = now();
      return isAllowed;
    },
    revoke(board) {
      pictured.delete(board);
      // The next review judges only the time from here on.
      utilisation();
      refusedAt = now();
      reviewedAt = now();
      places = 0;
    },
  };
}
