import { expect, test } from 'vitest';
import { cityPage, clockPage, REGIONS, zonesByOffset } from '../../src/commands/settings/zones.ts';
import { morningOf } from '../../src/features/rankings/days.ts';
import { dayOf } from '../../src/games/calendar.ts';
import { english } from '../../src/language/catalogues.ts';
import { guess } from '../support/hunts.ts';
import { textOf } from '../support/messages.ts';
import { DAY, MINUTE, openRitual, passTo, playDaily, setZone, titlesIn } from '../support/ritual.ts';

test('changing zone across the world and back gives no second daily, and breaks no streak of one who plays every 24 hours', async () => {
  const hall = await openRitual({ role: false });
  const moves = [
    ['Pacific/Kiritimati'],
    [],
    [],
    ['Pacific/Pago_Pago', 'Asia/Tokyo', 'Pacific/Pago_Pago'],
    [],
    ['Pacific/Auckland'],
    [],
    [],
  ];
  const days = [];
  for (const zones of moves) {
    await hall.run(hall.ann, 'gold daily');
    if (!hall.state('daily').ending) await playDaily(hall, hall.ann);
    const { day } = hall.state('daily');
    for (const zone of zones) {
      setZone(hall, zone);
      await hall.run(hall.ann, 'gold daily');
      expect(hall.state('daily')).toMatchObject({ day, ending: 'won' });
    }
    days.push(day);
    await hall.pass(DAY);
  }
  const played = new Set(days).size;
  // The clock stepped over a short day, or this would prove nothing.
  expect(days.at(-1) - days[0] + 1).toBeGreaterThan(played);
  expect(textOf((await hall.run(hall.ann, 'profile')).message)).toContain(`Streak: ${played} days`);
  expect(textOf(hall.board(hall.news))).toContain(`streak: **${played} days**`);
  expect(new Set(titlesIn(hall)).size).toBe(titlesIn(hall).length);
});

test('after a move east, a hunt that was begun just before the day ended still counts', async () => {
  const hall = await openRitual({ recapHour: 8 });
  setZone(hall, 'Asia/Tokyo');
  await passTo(hall, '2030-01-09T23:58Z');
  await hall.run(hall.ann, 'gold daily');
  await hall.pass(3 * MINUTE, MINUTE);
  const board = textOf((await guess(hall, hall.ann, hall.state('daily').gold)).message);
  expect([board.includes('Congratulations'), board.includes('Too late')]).toEqual([true, false]);
});

test('a move west reopens no week, even on a server with no announcements', async () => {
  const hall = await openRitual({ recapHour: 8, channel: false, role: false, at: '2030-01-13T12:00:00Z' });
  await playDaily(hall, hall.ann, 9);
  await hall.run(hall.bob, 'gold daily');
  const { gold } = hall.state('daily');
  await passTo(hall, '2030-01-14T10:00Z');
  const { message } = await hall.run(hall.mod, 'settings');
  await hall.press(hall.mod, message, 'cmd:settings:ritual:zone:0:America/Los_Angeles', { unchecked: true });
  expect(hall.bot.hall.store.servers.calendar(hall.guild.id).zone).toBe('America/Los_Angeles');
  await guess(hall, hall.bob, gold);
  expect(textOf((await hall.run(hall.cat, 'leaderboard', { period: 'lastWeek' })).message)).toContain('🥇 Ann');
});

test.each(['2030-01-09', '2030-07-09'])('on %s, three menus of at most 25 lead to every zone', (date) => {
  const now = Date.parse(date);
  const menusOf = ({ rows }) => rows.flatMap((row) => (row.from ? [row.from.choices] : []));
  const reached = REGIONS.flatMap((region) => {
    const [clocks] = menusOf(clockPage(english, region, now));
    expect(clocks.length).toBeLessThanOrEqual(25);
    const groups = zonesByOffset(region, now);
    return clocks.flatMap(({ value }) => {
      const menus = menusOf(cityPage(english, region, groups.get(Number(value)), now));
      expect(menus.length).toBeLessThanOrEqual(4);
      expect(Math.max(...menus.map(({ length }) => length))).toBeLessThanOrEqual(25);
      return menus.flat().map((choice) => choice.value);
    });
  });
  expect(reached.sort()).toEqual(
    Intl.supportedValuesOf('timeZone')
      .filter((zone) => !/^(UTC|Etc)/.test(zone))
      .sort(),
  );
});

test.each(['Europe/London', 'America/Santiago', 'Africa/Cairo', 'America/Nuuk'])(
  'the recap is due at its hour on every day of a year in %s',
  async (timeZone) => {
    const hall = await openRitual({ channel: false, role: false, recapHour: 8 });
    setZone(hall, timeZone);
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
    const days = Array.from({ length: 366 }, (_, index) => dayOf(hall.now()) + 7 + index);
    const times = days.map((day) => clock.format(morningOf(hall.bot.hall.store, hall.guild.id, day)));
    expect(new Set(times)).toEqual(new Set(['08:00']));

    // In Nuuk, one day a year has no 23:00.
    const { store } = hall.bot.hall;
    store.servers.changeSettings(hall.guild.id, { recapHour: 23 });
    const calendar = store.servers.calendar(hall.guild.id);
    expect(days.map((day) => calendar.dayAt(morningOf(store, hall.guild.id, day)))).toEqual(days);
  },
);
