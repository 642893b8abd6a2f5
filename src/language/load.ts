// Turns a folder of Fluent files into functions: `spun` in `chutes.ftl` becomes `t.chutes.spun({ who, spin })`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { FluentBundle, FluentResource, type FluentVariable, type Message, type TextTransform } from '@fluent/bundle';
import { FORMATS } from './formats.ts';
import type { Messages } from './keys.generated.ts';
import { smallNumbersIn } from './small-numbers.ts';

export interface Catalogue extends Messages {
  /** One of Discord's locales, which `Intl` takes too. */
  language: string;
}

export const LOCALES_FOLDER = new URL('../../locales/', import.meta.url);

type Phrase = (slots?: Record<string, FluentVariable>) => string;

function phrasesOf(
  bundle: FluentBundle,
  { value, attributes }: Message,
  withSmallNumbers: ReturnType<typeof smallNumbersIn>,
): Phrase | Record<string, Phrase> {
  const phrase =
    (pattern: NonNullable<Message['value']>): Phrase =>
    (slots) =>
      bundle.formatPattern(pattern, slots && withSmallNumbers(slots));
  if (value !== null) return phrase(value);
  return Object.fromEntries(Object.entries(attributes).map(([name, pattern]) => [name, phrase(pattern)]));
}

/** `transform` rewrites the catalogue's own text and never a slot's, which is how a pseudo-language is made. */
export function loadCatalogue(language: string, folderName: string = language, transform?: TextTransform): Catalogue {
  const folder = new URL(`${folderName}/`, LOCALES_FOLDER);
  const withSmallNumbers = smallNumbersIn(language);
  const sections = readdirSync(folder)
    .filter((file) => file.endsWith('.ftl'))
    .map((file) => {
      // Isolation marks would break markdown and code blocks. `plain` isolates the names that need it.
      const bundle = new FluentBundle(language, { useIsolating: false, functions: FORMATS, transform });
      const resource = new FluentResource(readFileSync(new URL(file, folder), 'utf8'));
      const [error] = bundle.addResource(resource);
      if (error) throw new Error(`locales/${folderName}/${file}: ${error.message}`);
      const messages = resource.body.flatMap(({ id }) => bundle.getMessage(id) ?? []);
      return [
        basename(file, '.ftl'),
        Object.fromEntries(messages.map((each) => [each.id, phrasesOf(bundle, each, withSmallNumbers)])),
      ];
    });
  return { ...Object.fromEntries(sections), language };
}
