// The translations of a command's names and descriptions.
import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';

export type Localizations = Partial<Record<`${Locale}`, string>>;

export interface Localized {
  name_localizations?: Localizations;
  description_localizations?: Localizations;
}

/** By Discord's own locales, each within the limits of the field that it translates. */
export function localizations(field: z.ZodType<string>): z.ZodOptional<z.ZodType<Localizations | undefined>> {
  return z
    .partialRecord(z.enum(Locale), field)
    .nullable()
    .transform((given) => given ?? undefined)
    .optional();
}

function differing(given: Localizations = {}, original?: string): Localizations | undefined {
  const kept = Object.entries(given).filter(([, words]) => words !== original);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Discord drops a translation that equals the default. */
export function withoutEchoes<Part extends Localized & { name: string; description?: string }>(part: Part): Part {
  const { name_localizations: names, description_localizations: descriptions } = part;
  return {
    ...part,
    ...(names && { name_localizations: differing(names, part.name) }),
    ...(descriptions && { description_localizations: differing(descriptions, part.description) }),
  };
}

export function longest(original: string, translations: Localizations = {}): string {
  return Object.values(translations).reduce((most, words) => (words.length > most.length ? words : most), original);
}
