// A time zone's offsets, times of day and midnights, from `Intl`.
import { LRUCache } from 'lru-cache';
import { DAY_MS, dayOf } from './calendar.ts';

export const UTC = 'UTC';

const formats = new Map<string, Intl.DateTimeFormat>();
const midnights = new LRUCache<string, number>({ max: 5000 });

function formatOf(zone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  } catch {
    // A zone chosen under a newer Node.js must not stop a server's games under an older one.
    return formatOf(UTC);
  }
}

/** How far the zone's clocks are ahead of UTC at that moment. */
export function offsetMs(zone: string, unixMs: number): number {
  const format = formats.get(zone) ?? formatOf(zone);
  formats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(format.format(unixMs)) ?? [];
  return (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000 || 0;
}

/** The zone's date at that moment, counted from 1970. */
export function dayIn(zone: string, unixMs: number): number {
  return dayOf(unixMs + offsetMs(zone, unixMs));
}

/** When the zone's clocks show this many minutes after that day's midnight. Of a time that comes twice, the first. */
export function momentIn(zone: string, day: number, minute: number): number {
  const inUtc = day * DAY_MS + minute * 60_000;
  // Where clocks change, a time comes twice or not at all, so the offsets on both sides are tried.
  const candidates = [inUtc - DAY_MS, inUtc + DAY_MS].map((near) => inUtc - offsetMs(zone, near));
  const earliest = Math.min(...candidates);
  return earliest + offsetMs(zone, earliest) >= inUtc ? earliest : Math.max(...candidates);
}

/** The first moment at which the zone's date is later than this day. */
export function midnightAfter(zone: string, day: number): number {
  const key = `${zone} ${day}`;
  const midnight = midnights.get(key) ?? momentIn(zone, day + 1, 0);
  midnights.set(key, midnight);
  return midnight;
}
