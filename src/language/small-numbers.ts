// Asking `Intl` to write a number is most of what a phrase costs, and a board writes the same few again and again.
import { FluentNumber, type FluentVariable } from '@fluent/bundle';

const LIMIT = 1000;

type Slots = Record<string, FluentVariable>;

/**
 * Returns a function that replaces small whole numbers among the slots with ones whose text is cached. Formatting
 * numbers with `Intl` is most of what a phrase costs, and boards repeat the same few.
 */
export function smallNumbersIn(language: string): (slots: Slots) => Slots {
  const format = new Intl.NumberFormat(language);
  const known: FluentNumber[] = [];
  const remembered = (value: number): FluentNumber => {
    const written = format.format(value);
    return Object.assign(new FluentNumber(value), { toString: () => written });
  };
  return (slots) => {
    const swapped = { ...slots };
    for (const name in slots) {
      const value = slots[name];
      if (typeof value !== 'number' || !Number.isInteger(value) || value < 0 || value >= LIMIT) continue;
      // Without `abs`, a negative zero would be cached as the text of zero.
      known[value] ??= remembered(Math.abs(value));
      swapped[name] = known[value];
    }
    return swapped;
  };
}
