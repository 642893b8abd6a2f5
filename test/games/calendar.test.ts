import { expect, test } from 'vitest';
import { DAY_MS, dayOf } from '../../src/games/calendar.ts';
import { seededRandom } from '../../src/games/random.ts';
import { SHORTEST_DAY_MS, withZone, zonedCalendar } from '../../src/games/zoned-calendar.ts';

const HOUR = 3_600_000;
/** The two ends of the earth, quarter and half hours, and clocks that change at midnight or by half an hour or two. */
const ZONES = [
  ...['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Etc/GMT+12', 'Pacific/Chatham', 'Asia/Katmandu'],
  ...['America/St_Johns', 'America/Havana', 'America/Santiago', 'America/Godthab', 'Africa/Cairo', 'Asia/Beirut'],
  ...['Australia/Lord_Howe', 'Antarctica/Troll', 'Africa/Casablanca', 'Europe/London', 'America/Mexico_City'],
];
const dates = new Map(ZONES.map((timeZone) => [timeZone, new Intl.DateTimeFormat('sv', { timeZone })]));
const dateIn = (zone, time) => dayOf(Date.parse(dates.get(zone).format(time)));
const settledIn = (zone) => zonedCalendar(withZone([], zone, Date.parse('2011-01-01')));

test.each(ZONES)("through a year in %s, each day ends at the zone's own midnight", (zone) => {
  const calendar = settledIn(zone);
  const first = dayOf(Date.parse('2030-01-01'));
  const wrong = Array.from({ length: 365 }, (_, index) => first + index).filter((day) => {
    const end = calendar.endOf(day);
    const seen = [dateIn(zone, end - 1), calendar.dayAt(end - 1), dateIn(zone, end) - 1, calendar.dayAt(end) - 1];
    return seen.some((each) => each !== day);
  });
  expect(wrong).toEqual([]);
});

test('however the zone changes, the past stands, today is not cut short, and every day has half a day or more', () => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = seededRandom(seed);
    let now = Date.parse(random.pick(['2030-03-05', '2030-03-26', '2030-09-03', '2030-10-22']));
    let [changes, calendar] = [[], zonedCalendar([])];
    const seen = [];
    for (let nth = 0; nth < 20; nth++) {
      now += random.pick([0, 1, HOUR / 4, 5 * HOUR, 11 * HOUR, 30 * HOUR, calendar.endOf(calendar.dayAt(now)) - now]);
      const today = calendar.dayAt(now);
      // A correction may take back what an earlier choice added to today.
      const promisedEnd = Math.max(now + 1, zonedCalendar(changes.filter(({ day }) => day < today)).endOf(today));
      seen.push([now, today]);
      changes = withZone(changes, random.pick(ZONES), now);
      calendar = zonedCalendar(changes);
      expect(calendar.endOf(today)).toBeGreaterThanOrEqual(promisedEnd);
    }
    expect(seen.map(([time]) => [time, calendar.dayAt(time)])).toEqual(seen);
    const last = calendar.dayAt(now);
    for (let day = seen[0][1]; day <= last + 5; day++) {
      const length = calendar.endOf(day) - calendar.endOf(day - 1);
      expect(length).toBeGreaterThanOrEqual(SHORTEST_DAY_MS);
      // Daylight saving takes at most two hours. Any day shorter still is excused.
      if (length < 22 * HOUR) expect(calendar.shortDays).toContain(day);
    }
    expect(dateIn(calendar.zone, calendar.endOf(last + 3))).toBe(last + 4);
    expect(dateIn(calendar.zone, calendar.endOf(last + 3) - 1)).toBe(last + 3);
  }
});

test('someone who plays every 24 hours misses only excused days, whichever two zones the server moves between', () => {
  for (const from of ZONES) {
    for (const to of ZONES) {
      const movedAt = Date.parse('2030-01-09T12:00Z');
      const calendar = zonedCalendar(withZone(withZone([], from, Date.parse('2030-01-01')), to, movedAt));
      const played = [0, 1, 2, 3, 4].map((nth) => calendar.dayAt(movedAt + nth * DAY_MS));
      const span = Array.from({ length: played[4] - played[0] }, (_, index) => played[0] + index);
      expect(span.filter((day) => !played.includes(day) && !calendar.shortDays.includes(day))).toEqual([]);
    }
  }
});

test('the date that Samoa left out still gets its half day', () => {
  const calendar = settledIn('Pacific/Apia');
  const day = dayOf(Date.parse('2011-12-30'));
  expect([0, 1].map((nth) => calendar.endOf(day + nth) - calendar.endOf(day + nth - 1))).toEqual([
    12 * HOUR,
    12 * HOUR,
  ]);
});

test('a stored zone that this Node.js does not know counts as UTC', () => {
  expect(settledIn('Mars/Olympus').endOf(20_000)).toBe(20_001 * DAY_MS);
});
