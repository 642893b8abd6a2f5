// What a start settles with Discord before it logs in: who the bot is, and that each command is listed once.
import type { REST } from '@discordjs/rest';
import {
  type APIApplication,
  type APIInteraction,
  type Client,
  GatewayDispatchEvents,
  InteractionType,
} from 'discord.js';
import type { Command, Hall } from '../../commands/command.ts';
import { commandListTable } from '../../db/command-lists.ts';
import { isDmScope } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import { fetchApplication } from './application.ts';
import { outwait } from './long-waits.ts';
import {
  GUILD_ID_IGNORED,
  type ListId,
  overwrite,
  placeCommands,
  planClearing,
  planUpdate,
  type Registration,
} from './registration.ts';

export interface EnrolParts {
  client: Client;
  /** From `createSetupRest`. */
  rest: REST;
  hall: Hall;
  commands: readonly Command[];
  log: Logger;
  signal?: AbortSignal;
}

export async function enrol({ client, rest, hall, commands, log, signal }: EnrolParts): Promise<APIApplication> {
  const { guildId } = hall.config;
  const lists = commandListTable(hall.store.db);
  const application = await outwait(() => fetchApplication(rest), log, signal);
  const registration: Registration = {
    rest,
    applicationId: application.id,
    commands,
    guildId,
    listedGuildIds: lists.guildIds(),
    storedGuildIds: hall.store.servers.scopes().filter((scope) => !isDmScope(scope)),
  };
  const { wanted, former, isSettingIgnored } = await outwait(() => placeCommands(registration), log, signal);
  if (isSettingIgnored) log.warn(GUILD_ID_IGNORED);

  async function register(listId: ListId): Promise<void> {
    const change = await planUpdate(registration, listId);
    // First, so that a crash leaves no list unrecorded.
    if (listId) lists.add(listId);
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
      if (listId) lists.remove(listId);
    } catch (error) {
      log.warn({ guildId: listId, error }, 'Commands may be listed twice until the next start');
    }
  }

  for (const listId of wanted) await outwait(() => register(listId), log, signal);
  for (const listId of former) await clear(listId);
  if (!wanted.includes(undefined)) return application;

  // A list that this database has no record of shows itself when one of its commands is used.
  const seenIds = new Set<string>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ type, data }: APIInteraction) => {
    const listId = type === InteractionType.ApplicationCommand ? data.guild_id : undefined;
    if (!listId || seenIds.has(listId)) return;
    seenIds.add(listId);
    void clear(listId);
  });
  return application;
}
