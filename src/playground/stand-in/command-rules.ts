// What Discord accepts as a command's definition, and as autocomplete choices.
import { z } from 'zod';
import { allDifferent, rule } from './errors.ts';
import { type Localized, localizations, longest, withoutEchoes } from './localizations.ts';
import { text } from './message-rules.ts';

export interface Choice extends Pick<Localized, 'name_localizations'> {
  name: string;
  value: string | number;
}

export interface CommandOption extends Localized {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

const badName = rule('APPLICATION_COMMAND_INVALID_NAME', 'Command name is invalid');
const isSlashName = (name: string): boolean =>
  /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u.test(name) && name === name.toLowerCase();

/** Discord leaves out of its copy whatever is null, false or empty. */
const unlessBlank = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema
    .nullish()
    .transform((it) => (it == null || it === false || (Array.isArray(it) && !it.length) ? undefined : it))
    .optional();

const slashName = z.string().refine(isSlashName, badName);
const choice = z.object({
  name: text(100),
  name_localizations: localizations(text(100)),
  value: z.union([text(100), z.number()]),
});
export const choices = z.array(choice.overwrite(withoutEchoes)).max(25);

export function fitsType(type: number, value: unknown): boolean {
  if (type === 3) return typeof value === 'string';
  if (type === 4) return Number.isSafeInteger(value);
  return type === 10 && Number.isFinite(value);
}

const isBranch = ({ type }: CommandOption): boolean => type <= 2;

function holdsRightChildren({ type, options = [] }: CommandOption): boolean {
  if (type === 2) return options.every((child) => child.type === 1);
  return type === 1 ? !options.some(isBranch) : !options.length;
}

function hasRightFields(it: CommandOption): boolean {
  const numeric = it.type === 4 || it.type === 10;
  return (
    !(isBranch(it) && it.required) &&
    (!it.autocomplete || (!it.choices && (numeric || it.type === 3))) &&
    (it.choices ?? []).every(({ value }) => fitsType(it.type, value)) &&
    [it.min_value, it.max_value].every((bound) => bound === undefined || (numeric && fitsType(it.type, bound))) &&
    (it.min_value ?? -Infinity) <= (it.max_value ?? Infinity) &&
    (it.type === 3 || (it.min_length ?? it.max_length) === undefined) &&
    (it.type === 7 || !it.channel_types)
  );
}

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.int().min(1).max(11),
    name: slashName,
    name_localizations: localizations(slashName),
    description: text(100),
    description_localizations: localizations(text(100)),
    required: unlessBlank(z.boolean()),
    autocomplete: unlessBlank(z.boolean()),
    choices: unlessBlank(choices),
    options: unlessBlank(z.lazy(() => optionList)),
    channel_types: unlessBlank(z.array(z.int())),
    min_value: unlessBlank(z.number()),
    max_value: unlessBlank(z.number()),
    min_length: unlessBlank(z.int().min(0).max(6000)),
    max_length: unlessBlank(z.int().min(1).max(6000)),
  })
  .overwrite(withoutEchoes)
  .refine(holdsRightChildren, rule('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Options are nested wrongly'))
  .refine(
    hasRightFields,
    rule('APPLICATION_COMMAND_OPTION_INVALID', 'These fields do not suit the type or each other'),
  );

const optionList: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine(
    (all) => allDifferent(all.map(({ name }) => name)),
    rule('APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS', 'Option names must be unique'),
  )
  .refine(
    (all) => all.every((it, index) => !it.required || index === 0 || all[index - 1]?.required),
    rule('APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID', 'Required options must be placed before the others'),
  )
  .refine(
    (all) => all.every(isBranch) || !all.some(isBranch),
    rule('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Subcommands cannot stand beside other options'),
  );

/** Each field counts once, at its longest translation. */
function textLength(it: Omit<CommandOption, 'type'>): number {
  const parts = [
    longest(it.name, it.name_localizations),
    longest(it.description, it.description_localizations),
    ...(it.choices ?? []).flatMap(({ name, name_localizations, value }) => [longest(name, name_localizations), value]),
  ];
  return (it.options ?? []).reduce((sum, child) => sum + textLength(child), parts.join('').length);
}

const definition = z
  .object({
    type: z.literal([1, 2, 3, 4]).default(1),
    handler: z.literal([1, 2]).optional(),
    name: text(32),
    name_localizations: localizations(text(32)),
    description: z.string().max(100).default(''),
    description_localizations: localizations(text(100)),
    options: unlessBlank(optionList),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().default(false),
  })
  .overwrite(withoutEchoes)
  .refine((it) => it.type !== 1 || [it.name, ...Object.values(it.name_localizations ?? {})].every(isSlashName), badName)
  .refine(
    (it) => (it.type === 1 ? it.description : (it.type === 4 || !it.description) && !it.options),
    rule('BASE_TYPE_REQUIRED', 'Slash commands need a description, and only they take one'),
  )
  .refine((it) => textLength(it) <= 8000, rule('APPLICATION_COMMAND_TOO_LARGE', 'Command exceeds maximum size (8000)'));

export const definitions = z
  .array(definition)
  .refine(
    (all) => allDifferent(all.map(({ type, name }) => `${type} ${name}`)),
    rule('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
  );

export type Definition = z.infer<typeof definition>;
export type Command = Definition & { id: string; application_id: string; version: string; guild_id?: string };
