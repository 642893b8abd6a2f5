// Reads a day and a time of day as people type them, in English or the reader's own language.
import { DAY_MS, dayOf, mondayOf } from '../../games/calendar.ts';
import { isoDate } from '../../runtime/dates.ts';

/** Lower case, with full-width digits made plain, and without accents or spaces. */
function simplified(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\s]/gu, '')
    .replaceAll('ı', 'i')
    .replaceAll('’', "'");
}

const TIME = /^(?<hour>\d{1,2})(?<mark>[:.h時])?(?<minute>\d{2})?(?<unit>h|uhr|分)?(?:(?<half>[ap])\.?m\.?)?$/;

/** The minutes after midnight. A bare hour from 1 to 12, even as `8 Uhr`, could be morning or evening, so it is not read. */
export function readTime(typed: string): number | undefined {
  const text = simplified(typed)
    .replace('時半', '時30')
    .replace(/^午前(.*)/, '$1am')
    .replace(/^午後(.*)/, '$1pm');
  const { hour: digits, mark, minute: minutes, unit, half } = TIME.exec(text)?.groups ?? {};
  const [hour, minute] = [Number(digits), Number(minutes ?? 0)];
  const isOnDial = hour >= 1 && hour <= 12;
  if (digits === undefined || hour > 23 || minute > 59 || (unit === '分' && !minutes)) return undefined;
  if (half) return isOnDial ? ((hour % 12) + (half === 'p' ? 12 : 0)) * 60 + minute : undefined;
  const isBare = minutes ? !mark && !unit && digits.length === 1 : mark !== 'h' && unit !== 'h';
  return isOnDial && isBare ? undefined : hour * 60 + minute;
}

/** A date, or else a day of the week, from 0 for Monday. */
export type TypedDay = { day: number } | { weekday: number };

const A_MONDAY_MS = mondayOf(20_000) * DAY_MS;

function dayInLanguage(typed: string, language: string, today: number): TypedDay | undefined {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const daysAhead = [0, 1].find((days) => simplified(relative.format(days, 'day')) === typed);
  if (daysAhead !== undefined) return { day: today + daysAhead };
  const [long, short] = (['long', 'short'] as const).map(
    (weekday) => new Intl.DateTimeFormat(language, { weekday, timeZone: 'UTC' }),
  );
  const nameOf = (format: Intl.DateTimeFormat | undefined, weekday: number): string =>
    simplified(format?.format(A_MONDAY_MS + weekday * DAY_MS) ?? '').replace(/\.$/, '');
  const weekdays = [0, 1, 2, 3, 4, 5, 6];
  const exact = weekdays.filter((weekday) => [long, short].some((format) => nameOf(format, weekday) === typed));
  const begun = weekdays.filter((weekday) => typed.length > 1 && nameOf(long, weekday).startsWith(typed));
  const [weekday, other] = exact.length > 0 ? exact : begun;
  return weekday === undefined || other !== undefined ? undefined : { weekday };
}

/** Takes today, tomorrow, a weekday or its start, or a date with the year first, since 3/4 means two different days. */
export function readDay(typed: string, language: string, today: number): TypedDay | undefined {
  const text = simplified(typed).replace(/\.$/, '');
  const date = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/.exec(text);
  if (!date) return dayInLanguage(text, language, today) ?? dayInLanguage(text, 'en', today);
  const written = date
    .slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  const unixMs = Date.parse(written);
  return !Number.isNaN(unixMs) && isoDate(unixMs) === written ? { day: dayOf(unixMs) } : undefined;
}
