// Calendar days, counted from 1 January 1970.
export const DAY_MS = 86_400_000;

/** The day in UTC. For a server's own day, use its `Calendar`. */
export function dayOf(unixMs: number): number {
  return Math.floor(unixMs / DAY_MS);
}

/** Weeks begin on Monday, and day 0 was a Thursday. */
export function mondayOf(day: number): number {
  return day - ((day + 3) % 7);
}

/** The first day of the month that holds this day, or of the month so many later. */
export function firstOfMonth(day: number, monthsLater = 0): number {
  // biome-ignore lint/style/noRestrictedGlobals: it is given the time, and does not read the clock
  const date = new Date(day * DAY_MS);
  return dayOf(date.setUTCMonth(date.getUTCMonth() + monthsLater, 1));
}

/** When each of a server's days begins and ends. */
export interface Calendar {
  dayAt(unixMs: number): number;
  /** In Unix milliseconds. */
  endOf(day: number): number;
}

export const UTC_CALENDAR: Calendar = { dayAt: dayOf, endOf: (day) => (day + 1) * DAY_MS };
