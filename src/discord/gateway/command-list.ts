// The slash commands as Discord takes them, in every language, and whether its copy says the same.
import { ApplicationCommandType, ApplicationIntegrationType, InteractionContextType, Locale } from 'discord.js';
import type { Command, Definition } from '../../commands/command.ts';
import { localizedDefinition } from '../../commands/localized.ts';

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** A command that works in people's own chats needs no bot in a server either, so it goes with a user install. */
function placesOf(contexts: InteractionContextType[], allowsUserInstall: boolean): object {
  return allowsUserInstall && contexts.includes(PrivateChannel)
    ? { integration_types: [GuildInstall, UserInstall], contexts }
    : { integration_types: [GuildInstall], contexts: contexts.filter((context) => context !== PrivateChannel) };
}

export function definitionsOf(
  commands: readonly Command[],
  guildId: string | undefined,
  allowsUserInstall: boolean,
): Definition[] {
  return commands.map(localizedDefinition).map(({ contexts, integration_types, ...definition }) => ({
    ...definition,
    type: ApplicationCommandType.ChatInput,
    ...(!guildId && placesOf(contexts ?? [Guild, BotDM, PrivateChannel], allowsUserInstall)),
  }));
}

/** Compared even when no definition has them, since an earlier release's may have. */
const OPTIONAL_KEYS = [
  ...['options', 'required', 'choices', 'value', 'autocomplete', 'channel_types', 'nsfw'],
  ...['min_value', 'max_value', 'min_length', 'max_length', 'default_member_permissions'],
  ...['name_localizations', 'description_localizations', ...Object.values(Locale)],
];

function keysWithin(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysWithin);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : [key, ...keysWithin(inner)]));
}

/** Leaves out what Discord does: blanks, and translations that equal the default. */
function asStored(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  const translated = key.match(/^(.+)_localizations$/)?.[1];
  const kept = translated
    ? Object.fromEntries(Object.entries(value).filter(([, words]) => words !== this[translated]))
    : value;
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** Compares all that is sent, and none of the ids and defaults that Discord adds. */
export function isSameList(wanted: readonly object[], registered: readonly object[]): boolean {
  if (wanted.length !== registered.length) return false;
  const keys = [...new Set([...OPTIONAL_KEYS, ...keysWithin(wanted)])];
  const essence = (definitions: readonly object[]): string =>
    definitions
      // `id` is also the code for Indonesian, so `keys` would keep the command's id.
      .map((definition) => ({ ...definition, id: undefined }))
      .map((definition) => JSON.stringify(JSON.parse(JSON.stringify(definition, keys), asStored)))
      .sort()
      .join('\n');
  return essence(wanted) === essence(registered);
}
