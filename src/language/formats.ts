// The functions that a catalogue may call, beside Fluent's own NUMBER. Each leaves the writing to `Intl`.
import { FluentDateTime, type FluentFunction, FluentNumber } from '@fluent/bundle';

function withDigits(options: Intl.NumberFormatOptions): FluentFunction {
  return ([value], { digits = 0 }) => {
    const fraction = { minimumFractionDigits: Number(digits), maximumFractionDigits: Number(digits) };
    return new FluentNumber(Number(value), { ...options, ...fraction });
  };
}

export const FORMATS: Record<string, FluentFunction> = {
  /** `FIXED($signal, digits: 1)` is 1000.0: a reading or a rating, whose thousands are not grouped. */
  FIXED: withDigits({ useGrouping: false }),
  /** `PERCENT($chance, digits: 1)` is 52.1% for 0.521. */
  PERCENT: withDigits({ style: 'percent' }),
  /** `DATE($unixMs)` is 9 January 2030, in UTC. */
  DATE: ([unixMs]) => new FluentDateTime(Number(unixMs), { dateStyle: 'long', timeZone: 'UTC' }),
};
