// Registers the slash commands in one place, globally or in DISCORD_GUILD_ID's server, and clears them from any other.
import type { REST } from '@discordjs/rest';
import { type APIApplicationCommand, ApplicationCommandType, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Command } from '../../commands/command.ts';
import { codeOf, PlainError } from '../../runtime/plain-error.ts';
import { inviteLink } from './application.ts';
import { definitionsOf, isSameList } from './command-list.ts';

/** A server's id, or undefined for the global list. */
export type ListId = string | undefined;

export interface Registration {
  rest: REST;
  applicationId: string;
  commands: readonly Command[];
  /** Where the commands belong. */
  guildId: ListId;
}

/** An overwrite that is due. */
export interface ListChange {
  listId: ListId;
  body: object[];
}

function routeOf({ applicationId }: Registration, listId: ListId): `/${string}` {
  return listId ? Routes.applicationGuildCommands(applicationId, listId) : Routes.applicationCommands(applicationId);
}

/** Undefined for a server that does not have the application. */
async function fetchList(registration: Registration, listId: ListId): Promise<APIApplicationCommand[] | undefined> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    return (await registration.rest.get(routeOf(registration, listId), { query })) as APIApplicationCommand[];
  } catch (error) {
    const code = codeOf(error);
    if (listId && (code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild)) return;
    throw error;
  }
}

/** Undefined if the commands are current, since Discord rations their creation. */
export async function planUpdate(registration: Registration): Promise<ListChange | undefined> {
  const { applicationId, commands, guildId } = registration;
  const registered = await fetchList(registration, guildId);
  if (!registered) {
    throw new PlainError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot first: ${inviteLink(applicationId)}`,
    );
  }
  // The portal makes this command when Activities are enabled, and Discord refuses a list without it.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const others = registered.filter((command) => !entryPoints.includes(command));
  const wanted = definitionsOf(commands, guildId);
  return isSameList(wanted, others) ? undefined : { listId: guildId, body: [...wanted, ...entryPoints] };
}

/** Undefined unless that list holds some of Goldhall's commands. Whatever else it holds stays. */
export async function planClearing(registration: Registration, listId: ListId): Promise<ListChange | undefined> {
  const names = registration.commands.map(({ definition }) => definition.name);
  const listed = (await fetchList(registration, listId)) ?? [];
  const body = listed.filter(({ type, name }) => type !== ApplicationCommandType.ChatInput || !names.includes(name));
  return body.length < listed.length ? { listId, body } : undefined;
}

/** The lists in which another value of DISCORD_GUILD_ID may have left commands. */
export function formerLists({ guildId }: Registration, recordedIds: readonly string[]): ListId[] {
  return [undefined, ...recordedIds].filter((listId) => listId !== guildId);
}

export async function overwrite(registration: Registration, { listId, body }: ListChange): Promise<void> {
  await registration.rest.put(routeOf(registration, listId), { body });
}
