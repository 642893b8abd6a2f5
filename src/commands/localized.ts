// A command as it is registered: English, with every other language's descriptions and names of choices beside it.
import { Locale } from 'discord.js';
import { allCatalogues, english, translated } from '../language/catalogues.ts';
import type { Command, Definition } from './command.ts';

/** A command, a subcommand or an option. Their names stay English, so that every hint stays true. */
interface Described {
  description?: string;
  choices?: readonly { name: string }[];
  options?: readonly Described[];
}

type Versions<Part> = [locale: string, part: Part | undefined][];

/** Discord drops a translation that equals the default. */
function differing<Part>(own: string | undefined, versions: Versions<Part>, read: (part: Part) => string | undefined) {
  const entries = versions
    .map(([locale, part]) => [locale, part && read(part)])
    .filter(([, text]) => text && text !== own);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function merged(part: Described, versions: Versions<Described>): object {
  const each = <Child>(pick: (version: Described) => Child | undefined): Versions<Child> =>
    versions.map(([locale, version]) => [locale, version && pick(version)]);
  return {
    ...part,
    description_localizations: differing(part.description, versions, ({ description }) => description),
    choices: part.choices?.map((choice, index) => ({
      ...choice,
      name_localizations: differing(
        choice.name,
        each(({ choices }) => choices?.[index]),
        ({ name }) => name,
      ),
    })),
    options: part.options?.map((option, index) =>
      merged(
        option,
        each(({ options }) => options?.[index]),
      ),
    ),
  };
}

function inEveryLanguage(command: Command): Definition {
  // A command in plain strings keeps any translations that it brings.
  if (!command.translate) return command.definition;
  const locales: string[] = Object.values(Locale);
  const others = allCatalogues().filter((t) => t !== english && locales.includes(t.language));
  return merged(
    command.definition,
    others.map((t) => [t.language, translated(command, t).definition]),
  ) as Definition;
}

/** Building a definition in every language is slow, and each list of commands needs the same ones. */
const definitions = new WeakMap<Command, Definition>();

export function localizedDefinition(command: Command): Definition {
  const definition = definitions.get(command) ?? inEveryLanguage(command);
  definitions.set(command, definition);
  return definition;
}
