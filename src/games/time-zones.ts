// A time zone's offsets and midnights, from `Intl`.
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

function findMidnight(zone: string, day: number): number {
  const inUtc = (day + 1) * DAY_MS;
  // Where clocks change at midnight, it comes twice or not at all, so the offsets on both sides are tried.
  const candidates = [inUtc - DAY_MS, inUtc + DAY_MS].map((near) => inUtc - offsetMs(zone, near));
  const isLater = (time: number): boolean => dayOf(time + offsetMs(zone, time)) > day;
  const earliest = Math.min(...candidates);
  return isLater(earliest) ? earliest : Math.max(...candidates);
}

/** The first moment at which the zone's date is later than this day. */
export function midnightAfter(zone: string, day: number): number {
  const key = `${zone} ${day}`;
  const midnight = midnights.get(key) ?? findMidnight(zone, day);
  midnights.set(key, midnight);
  return midnight;
}
