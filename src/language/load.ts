// Turns a folder of Fluent files into functions: `spun` in `chutes.ftl` becomes `t.chutes.spun({ who, spin })`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  FluentBundle,
  FluentDateTime,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  type FluentVariable,
  type Message,
  type TextTransform,
} from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import type { Messages } from './keys.generated.ts';

export interface Catalogue extends Messages {
  /** One of Discord's locales, which `Intl` takes too. */
  language: string;
  /**
   * Joins items as the language does. If `more` is above 0 there is no final "and", since the caller adds "and N more".
   */
  list(items: readonly string[], more?: number): string;
}

export const LOCALES_FOLDER = new URL('../../locales/', import.meta.url);
export const ENGLISH = 'en-GB';

function withDigits(options: Intl.NumberFormatOptions): FluentFunction {
  return ([value], { digits = 0 }) => {
    const fraction = { minimumFractionDigits: Number(digits), maximumFractionDigits: Number(digits) };
    return new FluentNumber(Number(value), { ...options, ...fraction });
  };
}

/** The functions that a catalogue may call, besides Fluent's own NUMBER. */
const FORMATS: Record<string, FluentFunction> = {
  /** `FIXED($signal, digits: 1)` is 1000.0: a reading or a rating, whose thousands are not grouped. */
  FIXED: withDigits({ useGrouping: false }),
  /** `PERCENT($chance, digits: 1)` is 52.1% for 0.521. */
  PERCENT: withDigits({ style: 'percent' }),
  /** `MONTH($unixMs)` is January 2030, and `DAY($unixMs)` is 09/01/2030. */
  MONTH: ([unixMs]) => new FluentDateTime(Number(unixMs), { month: 'long', year: 'numeric', timeZone: 'UTC' }),
  DAY: ([unixMs]) => new FluentDateTime(Number(unixMs), { dateStyle: 'short', timeZone: 'UTC' }),
  /** `DATE($unixMs)` is 9 January 2030, in UTC. */
  DATE: ([unixMs]) => new FluentDateTime(Number(unixMs), { dateStyle: 'long', timeZone: 'UTC' }),
};

const SMALL_NUMBER_LIMIT = 1000;
const MOST_REMEMBERED = 1000;

type Slots = Record<string, FluentVariable>;

/**
 * Returns a function that replaces small whole numbers among the slots with ones whose text is cached. Formatting
 * numbers with `Intl` is most of what a phrase costs, and boards repeat the same few.
 */
function smallNumbersIn(language: string): (slots: Slots) => Slots {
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
      if (typeof value !== 'number' || !Number.isInteger(value) || value < 0 || value >= SMALL_NUMBER_LIMIT) continue;
      // Without `abs`, a negative zero would be cached as the text of zero.
      known[value] ??= remembered(Math.abs(value));
      swapped[name] = known[value];
    }
    return swapped;
  };
}

type Phrase = (slots?: Record<string, FluentVariable>) => string;
type Section = Record<string, Phrase | Record<string, Phrase>>;
type Pattern = NonNullable<Message['value']>;

interface Source {
  bundle: FluentBundle;
  ids: string[];
}

function readSource(language: string, file: URL, transform?: TextTransform): Source {
  // Isolation marks would break markdown and code blocks. `plain` isolates the names that need it.
  const bundle = new FluentBundle(language, { useIsolating: false, functions: FORMATS, transform });
  const resource = new FluentResource(existsSync(file) ? readFileSync(file, 'utf8') : '');
  const [error] = bundle.addResource(resource);
  if (error) throw new Error(`${file.pathname}: ${error.message}`);
  return { bundle, ids: resource.body.map(({ id }) => id) };
}

const englishFolder = new URL(`${ENGLISH}/`, LOCALES_FOLDER);
const englishSources = readdirSync(englishFolder)
  .filter((file) => file.endsWith('.ftl'))
  .map((file) => ({ file, ...readSource(ENGLISH, new URL(file, englishFolder)) }));

/** Keeps a phrase's texts for slots that are all numbers. Any other slot may hold a name, which must not be kept. */
function remembering(format: Phrase): Phrase {
  let known: LRUCache<string, string> | undefined;
  return (slots) => {
    const entries = slots ? Object.entries(slots) : [];
    if (entries.length === 0 || entries.some(([, value]) => typeof value !== 'number')) return format(slots);
    known ??= new LRUCache({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
    const key = entries.join();
    const text = known.get(key) ?? format(slots);
    known.set(key, text);
    return text;
  };
}

/** English has every key. It is used wherever a translation lacks one, or uses a slot that does not exist. */
function sectionOf(english: Source, own: FluentBundle, withSmallNumbers: ReturnType<typeof smallNumbersIn>): Section {
  const phrase = (original: Pattern, translation: Pattern | null | undefined): Phrase =>
    remembering((slots) => {
      const errors: Error[] = [];
      const text = translation ? own.formatPattern(translation, slots && withSmallNumbers(slots), errors) : undefined;
      return text !== undefined && errors.length === 0 ? text : english.bundle.formatPattern(original, slots);
    });
  const messages = english.ids.flatMap((id) => english.bundle.getMessage(id) ?? []);
  return Object.fromEntries(
    messages.map(({ id, value, attributes }) => {
      const translation = own.getMessage(id);
      if (value !== null) return [id, phrase(value, translation?.value)];
      const entries = Object.entries(attributes);
      return [
        id,
        Object.fromEntries(entries.map(([name, each]) => [name, phrase(each, translation?.attributes[name])])),
      ];
    }),
  );
}

/** `transform` rewrites the catalogue's own text and never a slot's, which is how a pseudo-language is made. */
export function loadCatalogue(language: string, folderName: string = language, transform?: TextTransform): Catalogue {
  const folder = new URL(`${folderName}/`, LOCALES_FOLDER);
  const withSmallNumbers = smallNumbersIn(language);
  const sections = englishSources.map((english) => {
    const own = language === ENGLISH ? english : readSource(language, new URL(english.file, folder), transform);
    return [basename(english.file, '.ftl'), sectionOf(english, own.bundle, withSmallNumbers)];
  });
  const lists = new Intl.ListFormat(language, { style: 'narrow' });
  function list(items: readonly string[], more = 0): string {
    if (more === 0) return lists.format(items);
    return lists
      .formatToParts([...items, '…'])
      .slice(0, -2)
      .map(({ value }) => value)
      .join('');
  }
  return { ...Object.fromEntries(sections), language, list };
}
