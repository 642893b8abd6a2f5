import type { Grid } from './grid.ts';

/** What one raider knows. `tiles` holds `# . G E`, and `X` where nothing is known. */
export interface Knowledge extends Grid {
  at: number;
  /** Whoever else is in sight, the monster included. */
  others: readonly number[];
  /** Where the monster is, if it is in sight and a danger. */
  monster?: number;
  goldNeeded: number;
}
