// Times in the reader's own zone and language.
const styles: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

let aheadMs = 0;

/** The playground's time, which is ahead of the browser's once a day has been skipped. */
export function now(): number {
  return Date.now() + aheadMs;
}

export function setClock(nowMs: number): void {
  aheadMs = nowMs - Date.now();
}

const secondsIn = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 } as const;
const units = ['year', 'month', 'day', 'hour', 'minute'] as const;

export function formatTime(timeMs: number, style: string, language?: string): string {
  if (style !== 'R') return new Date(timeMs).toLocaleString(language, styles[style]);
  const seconds = (timeMs - now()) / 1000;
  const unit = units.find((it) => Math.abs(seconds) >= secondsIn[it]);
  return new Intl.RelativeTimeFormat(language).format(
    Math.round(seconds / (unit ? secondsIn[unit] : 1)),
    unit ?? 'second',
  );
}

export function messageTime(timeMs: number): string {
  return formatTime(timeMs, new Date(timeMs).toDateString() === new Date(now()).toDateString() ? 't' : 's');
}
