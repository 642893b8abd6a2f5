// Where the slash commands are registered: for every server, or in DISCORD_GUILD_ID's. No server gets them twice, and no
// value of that setting takes them away from a server that has them.
import {
  type APIApplicationCommand,
  type APIInteraction,
  ApplicationCommandType,
  type Client,
  GatewayDispatchEvents,
  InteractionType,
  Routes,
} from 'discord.js';
import type { Command } from '../../commands/command.ts';
import type { ServerTable } from '../../db/servers.ts';
import { isServerScope } from '../../referee/session.ts';
import { messageOf, PlainError } from '../../runtime/plain-error.ts';
import { failureOf } from '../rest/errors.ts';
import type { Rest } from '../rest/pipeline.ts';
import { inviteLink, SETUP, waitOutRateLimits } from './application.ts';
import { definitionsOf, isSameList } from './command-list.ts';
import type { LoginParts } from './logins.ts';

/** A server's id, or undefined for the global list. */
export type ListId = string | undefined;

export interface Registration {
  rest: Rest;
  applicationId: string;
  commands: readonly Command[];
  allowsUserInstall: boolean;
  /** `DISCORD_GUILD_ID`. */
  guildId: ListId;
  /** Servers that were given a list of their own. */
  listedGuildIds: readonly string[];
  /** Servers that the database knows. Discord lists none that has the commands without the bot. */
  storedGuildIds: readonly string[];
}

export interface Placement {
  /** The lists that are to hold the commands. */
  wanted: ListId[];
  /** Those in which another value of the setting may have left them. */
  former: ListId[];
  isSettingIgnored: boolean;
}

export const GUILD_ID_IGNORED =
  'DISCORD_GUILD_ID is ignored, since other servers have the commands too and would lose them. Unset it, or use an application of its own for testing.';

/** An overwrite that is due. */
export interface ListChange {
  listId: ListId;
  body: { name: string }[];
}

function routeOf({ applicationId }: Registration, listId: ListId): `/${string}` {
  return listId ? Routes.applicationGuildCommands(applicationId, listId) : Routes.applicationCommands(applicationId);
}

/** Undefined for a server that does not have the application. */
async function fetchList(registration: Registration, listId: ListId): Promise<APIApplicationCommand[] | undefined> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    return await registration.rest.request('GET', routeOf(registration, listId), { ...SETUP, query });
  } catch (error) {
    if (listId && ['noAccess', 'channelGone'].includes(failureOf(error))) return undefined;
    throw error;
  }
}

/** Undefined if the commands are current, since Discord rations their creation. */
export async function planUpdate(registration: Registration, listId: ListId): Promise<ListChange | undefined> {
  const { applicationId, commands, guildId } = registration;
  const registered = await fetchList(registration, listId);
  if (!registered) {
    if (listId !== guildId) return undefined;
    throw new PlainError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot first: ${inviteLink(applicationId)}`,
    );
  }
  // The portal makes this command when Activities are enabled, and Discord refuses a list without it.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const others = registered.filter((command) => !entryPoints.includes(command));
  const wanted = definitionsOf(commands, listId, registration.allowsUserInstall);
  return isSameList(wanted, others) ? undefined : { listId, body: [...wanted, ...entryPoints] };
}

/** Undefined unless that list holds some of Goldhall's commands. Whatever else it holds stays. */
export async function planClearing(registration: Registration, listId: ListId): Promise<ListChange | undefined> {
  const names = registration.commands.map(({ definition }) => definition.name);
  const listed = (await fetchList(registration, listId)) ?? [];
  const body = listed.filter(({ type, name }) => type !== ApplicationCommandType.ChatInput || !names.includes(name));
  return body.length < listed.length ? { listId, body } : undefined;
}

async function hasOtherServers({ rest, guildId, storedGuildIds }: Registration): Promise<boolean> {
  const query = new URLSearchParams({ limit: '2' });
  const joined = await rest.request<{ id: string }[]>('GET', Routes.userGuilds(), { ...SETUP, query });
  return [...joined.map(({ id }) => id), ...storedGuildIds].some((id) => id !== guildId);
}

export async function placeCommands(registration: Registration): Promise<Placement> {
  const { guildId, listedGuildIds } = registration;
  const everywhere = { wanted: [undefined], former: [...listedGuildIds], isSettingIgnored: guildId !== undefined };
  if (!guildId) return everywhere;
  if ((await planClearing(registration, undefined)) && (await hasOtherServers(registration))) return everywhere;
  return { wanted: [...new Set([guildId, ...listedGuildIds])], former: [undefined], isSettingIgnored: false };
}

async function overwrite(registration: Registration, { listId, body }: ListChange): Promise<void> {
  try {
    await registration.rest.request('PUT', routeOf(registration, listId), { ...SETUP, body });
  } catch (error) {
    if (failureOf(error) !== 'bug') throw error;
    // Each line of Discord's answer begins with a command's index in the list.
    const problems = messageOf(error).replace(/^\d+/gm, (index) => `/${body[Number(index)]?.name ?? index}`);
    throw new PlainError(`${problems}\nIf you have added a command, check its definition.`);
  }
}

export function storedServers(
  servers: Pick<ServerTable, 'withCommandList' | 'scopes'>,
): Pick<Registration, 'listedGuildIds' | 'storedGuildIds'> {
  return {
    listedGuildIds: servers.withCommandList(),
    storedGuildIds: servers.scopes().filter(isServerScope),
  };
}

/** Carries the placement out, as each start does before it logs in. */
export async function registerCommands(
  registration: Registration,
  servers: ServerTable,
  client: Client,
  { log, signal }: LoginParts,
): Promise<void> {
  const { wanted, former, isSettingIgnored } = await waitOutRateLimits(() => placeCommands(registration), log, signal);
  if (isSettingIgnored) log.warn(GUILD_ID_IGNORED);

  async function register(listId: ListId): Promise<void> {
    const change = await planUpdate(registration, listId);
    // First, so that a crash leaves no list unrecorded.
    if (listId) servers.setHasCommandList(listId, true);
    if (!change) return;
    await overwrite(registration, change);
    log.info({ guildId: listId }, 'Registered the slash commands');
  }

  /** Commands that are listed twice still work, so a failure stops nothing. */
  async function clear(listId: ListId): Promise<void> {
    try {
      const change = await planClearing(registration, listId);
      if (change) {
        await overwrite(registration, change);
        log.info({ guildId: listId }, 'Cleared the commands left from another setting of DISCORD_GUILD_ID');
      }
      if (listId) servers.setHasCommandList(listId, false);
    } catch (error) {
      log.warn({ guildId: listId, error }, 'Commands may be listed twice until the next start');
    }
  }

  for (const listId of wanted) await waitOutRateLimits(() => register(listId), log, signal);
  for (const listId of former) await clear(listId);
  if (!wanted.includes(undefined)) return;

  // A list that this database has no record of shows itself when one of its commands is used.
  const seenIds = new Set<string>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ type, data }: APIInteraction) => {
    const listId = type === InteractionType.ApplicationCommand ? data.guild_id : undefined;
    if (!listId || seenIds.has(listId)) return;
    seenIds.add(listId);
    void clear(listId);
  });
}
