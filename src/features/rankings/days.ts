// A server's days, as streaks and standings count them: when one is closed, and which may be missed.

import { readMeta, writeMeta } from '../../db/meta.ts';
import type { Store } from '../../db/store.ts';
import { midnightAfter, momentIn } from '../../games/time-zones.ts';
import { HOUR_MS } from '../../runtime/dates.ts';

/** A little under a day, so that a bot which is down from one morning until the next counts. */
const LONG_OUTAGE_MS = 20 * HOUR_MS;
/** A day is excused unless at least this much of it was left after such an outage. */
const TIME_TO_PLAY_MS = 3 * HOUR_MS;

/**
 * When the day before is closed, and its recap due. A day that a change of zone has moved counts back from its end, and
 * if it begins after that hour it still leaves an hour for the hunts under way.
 */
export function morningOf({ servers }: Store, scope: string, day: number): number {
  const calendar = servers.calendar(scope);
  const { recapHour } = servers.settings(scope);
  const startsAt = calendar.endOf(day - 1);
  if (recapHour === 0) return startsAt;
  const endsAt = calendar.endOf(day);
  const isMoved = endsAt !== midnightAfter(calendar.zone, day);
  const dueAt = isMoved ? endsAt - (24 - recapHour) * HOUR_MS : momentIn(calendar.zone, day, recapHour * 60);
  return Math.max(startsAt + HOUR_MS, Math.min(dueAt, endsAt - HOUR_MS));
}

/** The newest day whose recap was due at that time. */
export function dueDayAt(store: Store, scope: string, time: number): number {
  const day = store.servers.calendar(scope).dayAt(time);
  return time >= morningOf(store, scope, day) ? day - 1 : day - 2;
}

/** The newest day whose standings are final. One that has been announced stays so, even if the hour is then changed. */
export function closedDayAt(store: Store, scope: string, now: number): number {
  const today = store.servers.calendar(scope).dayAt(now);
  return Math.min(today - 1, Math.max(dueDayAt(store, scope, now), (store.rituals.get(scope)?.day ?? 0) - 1));
}

/** The days that break no streak, oldest first: those cut short by a change of time zone, and those lost to an outage. */
export function excusedDays({ servers, outages }: Store, scope: string): number[] {
  const calendar = servers.calendar(scope);
  const lost = outages.all().flatMap(({ beganAt, endedAt }) => {
    const first = calendar.dayAt(beganAt);
    return Array.from({ length: calendar.dayAt(endedAt + TIME_TO_PLAY_MS) - first }, (_, index) => first + index);
  });
  return [...new Set([...calendar.shortDays, ...lost])].sort((a, b) => a - b);
}

/** Giving up the hunt of such a day is like missing it, and costs no streak. */
export function isExcusedPastDay(store: Store, scope: string, day: number, now: number): boolean {
  return day < store.servers.calendar(scope).dayAt(now) && excusedDays(store, scope).includes(day);
}

/**
 * Makes a chore that records long outages. An outage is time that has passed while the games' clock stood still, whether
 * the bot was stopped, asleep or cut off from Discord.
 */
export function outageRecorder(store: Store, now: () => number, uptimeMs: () => number): () => void {
  let last = { at: readMeta(store.db, 'up_at') ?? now(), uptimeMs: store.uptimeMs() };
  return () => {
    const current = { at: now(), uptimeMs: uptimeMs() };
    const playedMs = current.uptimeMs - last.uptimeMs;
    if (current.at - last.at - playedMs >= LONG_OUTAGE_MS) {
      store.outages.add({ beganAt: last.at, endedAt: current.at });
    }
    // While the clock stands still, the outage goes on from where it began.
    if (playedMs <= 0 && readMeta(store.db, 'up_at') !== undefined) return;
    last = current;
    writeMeta(store.db, 'up_at', current.at);
  };
}
