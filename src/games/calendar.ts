// UTC calendar days, counted from 1 January 1970.
export const DAY_MS = 86_400_000;

export function dayOf(unixMs: number): number {
  return Math.floor(unixMs / DAY_MS);
}

/** Weeks begin on Monday, and day 0 was a Thursday. */
export function mondayOf(day: number): number {
  return day - ((day + 3) % 7);
}
