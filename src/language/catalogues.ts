// The loaded catalogues, one for each language, and finding the right one for a reader.
import { readdirSync } from 'node:fs';
import { type Catalogue, ENGLISH, LOCALES_FOLDER, loadCatalogue } from './load.ts';

export type { Catalogue };

export const english: Catalogue = loadCatalogue(ENGLISH);

const catalogues = new Map<string, Catalogue>();

/** A catalogue also serves its language's other regions, as `en-GB` does `en-US`, until they have their own. */
export function addCatalogue(catalogue: Catalogue): void {
  catalogues.set(catalogue.language, catalogue);
  if (!catalogues.has(withoutRegion(catalogue.language))) catalogues.set(withoutRegion(catalogue.language), catalogue);
}

function withoutRegion(language: string): string {
  return language.replace(/-.*/, '');
}

/** One for each folder of `locales/`, English first. */
export const CATALOGUES: readonly Catalogue[] = [
  english,
  ...readdirSync(LOCALES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== ENGLISH)
    .map(({ name }) => loadCatalogue(name)),
];
CATALOGUES.forEach(addCatalogue);

/** The words for a request or a view's context. A language that has no catalogue gets English. */
export function wordsFor({ language = english.language }: { language?: string }): Catalogue {
  return catalogues.get(language) ?? catalogues.get(withoutRegion(language)) ?? english;
}

/** Texts that are plain English strings, such as a title, with an optional function that gives them in any language. */
export type Translatable<Texts> = Texts & { translate?(t: Catalogue): Texts };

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
