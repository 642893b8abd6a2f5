// Long deletions run in short chunks, so that other work can run in between.

/** Rows are limited as well as time: each row may dirty its own pages, and the time limit does not cover the commit. */
export const ROWS_PER_STEP = 50;
const MAX_STEPS = 8;
const LONGEST_CHUNK_MS = 5;

/** Repeats `step` until it returns false or the chunk's limit is reached. Returns whether more work may remain. */
export function runChunk(step: () => boolean): boolean {
  const until = performance.now() + LONGEST_CHUNK_MS;
  for (let steps = 1; step(); steps++) {
    if (steps === MAX_STEPS || performance.now() >= until) return true;
  }
  return false;
}
