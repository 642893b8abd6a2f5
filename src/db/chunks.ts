// Long deletions go a chunk at a time, so that everything else has its turn in between.

/** Each row may dirty pages of its own, so the count bounds the commit, which the time does not cover. */
export const ROWS_A_STEP = 50;
const MOST_STEPS = 8;
const LONGEST_CHUNK_MS = 5;

/** Repeats `step` while it says that it did something, for one chunk. Says whether more may be waiting. */
export function forAChunk(step: () => boolean): boolean {
  const until = performance.now() + LONGEST_CHUNK_MS;
  for (let steps = 1; step(); steps++) {
    if (steps === MOST_STEPS || performance.now() >= until) return true;
  }
  return false;
}
