// The catalogues, one for each language, and finding the right one for a reader.
import { readdirSync } from 'node:fs';
import { type Catalogue, ENGLISH, LOCALES_FOLDER, loadCatalogue } from './load.ts';

export type { Catalogue };

export const english: Catalogue = loadCatalogue(ENGLISH);

/** One for each folder of `locales/`, English first. */
export const LANGUAGES: readonly string[] = [
  ENGLISH,
  ...readdirSync(LOCALES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== ENGLISH)
    .map(({ name }) => name),
];

/** Each is read when it is first asked for, since most subcommands need only English. */
const loaded = new Map<string, Catalogue>([[ENGLISH, english]]);

export function addCatalogue(catalogue: Catalogue): Catalogue {
  loaded.set(catalogue.language, catalogue);
  return catalogue;
}

function withoutRegion(language: string): string {
  return language.replace(/-.*/, '');
}

/** A catalogue also serves its language's other regions, as `en-GB` does `en-US`, until they have their own. */
function nearestLanguage(language: string): string {
  if (LANGUAGES.includes(language)) return language;
  return LANGUAGES.find((each) => withoutRegion(each) === withoutRegion(language)) ?? ENGLISH;
}

/** The words for a request or a view's context. A language that has no catalogue gets English. */
export function wordsFor({ language = ENGLISH }: { language?: string }): Catalogue {
  return loaded.get(language) ?? catalogueOf(nearestLanguage(language));
}

function catalogueOf(language: string): Catalogue {
  return loaded.get(language) ?? addCatalogue(loadCatalogue(language));
}

export function allCatalogues(): Catalogue[] {
  return LANGUAGES.map(catalogueOf);
}

/** Texts that are plain English strings, such as a title, with an optional function that gives them in any language. */
export type Translatable<Texts> = Texts & { translate?(t: Catalogue): Texts };

/** For texts that are read with no context at hand, such as a game's title or a command's description. */
export function translatable<Texts extends object>(translate: (t: Catalogue) => Texts): Translatable<Texts> {
  return { ...translate(english), translate };
}

export function translated<Texts>(texts: Texts & { translate?(t: Catalogue): Texts }, t: Catalogue): Texts {
  return texts.translate?.(t) ?? texts;
}

/** The texts of phrases that take no slots, as JSON for a page. */
export function textsOf<Key extends string>(phrases: Record<Key, () => string>): Record<Key, string> {
  const entries = Object.entries<() => string>(phrases).map(([key, phrase]) => [key, phrase()]);
  return Object.fromEntries(entries);
}
