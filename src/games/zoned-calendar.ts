// A server's calendar, across changes of its time zone. Days are numbered by date, and no number is skipped or
// repeated. A change never ends the current day early; the days after it are shortened until they match the new zone.
import { type Calendar, DAY_MS, dayOf } from './calendar.ts';
import { midnightAfter, UTC } from './time-zones.ts';

export const SHORTEST_DAY_MS: number = DAY_MS / 2;
/** Zones are at most 26 hours apart, so this many shortened days always catch up. */
const CATCH_UP_DAYS = 3;

/** The zone was chosen on `day`, which then ended at `endsAt`. */
export interface ZoneChange {
  zone: string;
  day: number;
  endsAt: number;
}

export interface ZonedCalendar extends Calendar {
  zone: string;
  /** The days that a change of zone cut short, oldest first. Missing one breaks no streak. */
  shortDays: readonly number[];
}

/** `changes` are oldest first. Before them, days are UTC's. */
export function zonedCalendar(changes: readonly ZoneChange[]): ZonedCalendar {
  function endOf(day: number): number {
    const change = changes.findLast((each) => each.day <= day);
    if (!change) return (day + 1) * DAY_MS;
    if (change.day === day) return change.endsAt;
    return Math.max(
      midnightAfter(change.zone, day),
      change.endsAt + (day - change.day) * SHORTEST_DAY_MS,
      // A country that crosses the date line leaves out a date.
      midnightAfter(change.zone, day - 1) + SHORTEST_DAY_MS,
    );
  }

  function dayAt(unixMs: number): number {
    let day = dayOf(unixMs);
    while (unixMs >= endOf(day)) day++;
    while (unixMs < endOf(day - 1)) day--;
    return day;
  }

  const catchUpDays = changes.flatMap(({ day }) =>
    Array.from({ length: CATCH_UP_DAYS }, (_, index) => day + 1 + index),
  );
  const shortDays = [...new Set(catchUpDays)].filter((day) => endOf(day) - endOf(day - 1) < DAY_MS);
  return { zone: changes.at(-1)?.zone ?? UTC, shortDays, dayAt, endOf };
}

export function withZone(changes: readonly ZoneChange[], zone: string, now: number): ZoneChange[] {
  const calendar = zonedCalendar(changes);
  const day = calendar.dayAt(now);
  const earlier = changes.filter((change) => change.day < day);
  // A zone that was chosen earlier today leaves no trace, unless today is still going only because of it.
  const unchangedEnd = zonedCalendar(earlier).endOf(day);
  const endsAt = Math.max(unchangedEnd > now ? unchangedEnd : calendar.endOf(day), midnightAfter(zone, day));
  return [...earlier, { zone, day, endsAt }];
}
