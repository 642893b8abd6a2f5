// Reads what Goldhall needs from a raw interaction. Nothing here depends on discord.js's caches.

import {
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { CommandRequest, Hall, Request } from '../../commands/command.ts';
import type { Abilities } from '../../db/boards.ts';
import type { Player } from '../../games/player.ts';
import { tidy } from '../../games/words.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { dmScope, isChatScope } from '../../referee/session.ts';
import { ACTIVE_WINDOW_MS } from '../../referee/starting.ts';
import type { Logger } from '../../runtime/log.ts';
import { sharedScopeOf } from '../gateway/server-events.ts';
import { controlOn } from '../messages/controls.ts';
import { isPrivateMessage } from '../messages/payload.ts';
import { WANTED_PERMISSIONS } from '../rest/permissions.ts';

const THREAD_TYPES: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

function playerOf(user: APIUser, nick: string | null | undefined): Player {
  return { id: user.id, name: tidy(nick ?? '') || tidy(user.global_name ?? '') || tidy(user.username) };
}

/** Whether any of these bits is granted. */
function allows(permissions: string | undefined, bit: bigint): boolean {
  return (BigInt(permissions ?? 0) & (bit | PermissionFlagsBits.Administrator)) !== 0n;
}

function abilitiesOf(interaction: APIInteraction, isThread: boolean, hasBot: boolean): Abilities {
  const has = (bit: bigint): boolean => allows(interaction.app_permissions, bit);
  const isDm = interaction.guild_id === undefined;
  const canView = isDm || has(PermissionFlagsBits.ViewChannel);
  const canSend = isDm || has(isThread ? PermissionFlagsBits.SendMessagesInThreads : PermissionFlagsBits.SendMessages);
  return {
    // A bot that is no member has only the interaction's token, whatever the permissions say.
    view: hasBot && canView,
    send: hasBot && canSend,
    // Lacking View Channel blanks every permission, so only trying shows what an answer may hold.
    embed: !canView || has(PermissionFlagsBits.EmbedLinks),
    attach: !canView || has(PermissionFlagsBits.AttachFiles),
  };
}

function threadOf({ channel, member, app_permissions: permissions }: APIInteraction): Request['thread'] {
  if (!channel || !THREAD_TYPES.includes(channel.type)) return undefined;
  const { locked = false, invitable = true } = ('thread_metadata' in channel && channel.thread_metadata) || {};
  return {
    isPublic: channel.type !== ChannelType.PrivateThread,
    isLockedToBot: locked && !allows(permissions, PermissionFlagsBits.ManageThreads),
    mayInvite: invitable || allows(member?.permissions, PermissionFlagsBits.ManageThreads),
  };
}

function offeredBy(interaction: APIInteraction): string[] | undefined {
  if (interaction.type !== InteractionType.MessageComponent) return undefined;
  const control = controlOn(interaction.message, interaction.data.custom_id);
  return control?.type === ComponentType.StringSelect ? control.options.map(({ value }) => value) : undefined;
}

function cannotPlayIds({ data, guild_id: guildId }: APIInteraction): string[] | undefined {
  const resolved = data && 'resolved' in data ? data.resolved : undefined;
  if (!resolved || !('users' in resolved)) return undefined;
  const isAbsent = (id: string): boolean => guildId !== undefined && !resolved.members?.[id];
  return Object.values(resolved.users ?? {}).flatMap(({ id, bot }) => (bot || isAbsent(id) ? id : []));
}

export function localeOf(interaction: APIInteraction): string | undefined {
  return 'locale' in interaction ? interaction.locale : undefined;
}

export function readRequest(interaction: APIInteraction, isBotAbsent?: (scope: string) => boolean): Request {
  const { channel, member, message } = interaction;
  const user = member?.user ?? interaction.user;
  const channelId = channel?.id ?? interaction.channel_id;
  if (!user || !channelId) throw new Error('The interaction names no user or no channel');
  const thread = threadOf(interaction);
  // Outside a thread, the parent is a category.
  const parentChannelId = (thread && channel && 'parent_id' in channel && channel.parent_id) || undefined;
  const scope = sharedScopeOf(interaction) ?? dmScope(user.id);
  const hasBot = !isChatScope(scope) && !isBotAbsent?.(scope);
  return {
    id: interaction.id,
    user: playerOf(user, member?.nick),
    place: { scope, channelId, parentChannelId },
    thread,
    language: localeOf(interaction),
    isModerator: allows(member?.permissions, PermissionFlagsBits.ManageGuild),
    isOrganiser: allows(member?.permissions, PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageEvents),
    botLacks: WANTED_PERMISSIONS.filter((name) => !allows(interaction.app_permissions, PermissionFlagsBits[name])),
    roleIds: member?.roles,
    isUserInstall: !hasBot && !interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall],
    cannotPlayIds: cannotPlayIds(interaction),
    abilities: abilitiesOf(interaction, thread !== undefined, hasBot),
    maxFileBytes: interaction.attachment_size_limit,
    offered: offeredBy(interaction),
    message: message && {
      id: message.id,
      isPrivate: isPrivateMessage(message),
      askerId: message.interaction_metadata?.user.id,
    },
  };
}

export function readCommand(request: Request, data: APIChatInputApplicationCommandInteractionData): CommandRequest {
  const first = data.options?.[0];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const given: APIApplicationCommandInteractionDataOption[] = (subcommand ? subcommand.options : data.options) ?? [];

  function givenFor(name: string): string | number | boolean | undefined {
    const option = given.find((candidate) => candidate.name === name);
    return option && 'value' in option ? option.value : undefined;
  }

  return {
    ...request,
    subcommand: subcommand?.name,
    options: {
      string: (name) => givenFor(name)?.toString(),
      integer: (name) => (givenFor(name) === undefined ? undefined : Number(givenFor(name))),
      boolean: (name) => (givenFor(name) === undefined ? undefined : givenFor(name) === true),
      user(name) {
        const user = data.resolved?.users?.[String(givenFor(name))];
        return user && playerOf(user, data.resolved?.members?.[user.id]?.nick);
      },
      channel(name) {
        const channel = data.resolved?.channels?.[String(givenFor(name))];
        const needed = [PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages];
        return channel && { id: channel.id, mayPost: needed.every((bit) => allows(channel.permissions, bit)) };
      },
      attachment: (name) => data.resolved?.attachments?.[String(givenFor(name))],
    },
  };
}

/**
 * Stores a player's new name or a server's new language. To be called before the interaction's own work is queued,
 * which then sees them and shares their commit.
 */
export function storeNameAndLanguage(
  { store, referee }: Hall,
  { place: { scope }, user, message }: Request,
  locale: string | undefined,
  log: Logger,
): void {
  const { servers, players, sessions, moderation } = store;
  const t = wordsFor({ language: locale });
  // Friends in a chat may read different languages, and a board must not change its own in the middle of a game.
  const isChatPlaying = (): boolean =>
    message !== undefined || sessions.countPlayedIn(scope, referee.uptime.now() - ACTIVE_WINDOW_MS) > 0;
  const hasNewLanguage =
    t !== wordsFor({ language: servers.reportedLanguage(scope) }) && !(isChatScope(scope) && isChatPlaying());
  // Someone who has only looked is not stored. A barred member must not put new words on the leaderboards.
  const hasNewName = (): boolean =>
    (players.name(scope, user.id) ?? user.name) !== user.name && !moderation.barOn(scope, user.id, referee.now());
  if (!hasNewLanguage && !hasNewName()) return;
  const storing = store.write(() => {
    if (hasNewLanguage) servers.setLanguage(scope, t.language);
    // Asked again, since their data may have been deleted meanwhile.
    if (hasNewName()) players.remember(scope, user);
  });
  // What is not stored now is tried again at the next press.
  storing.catch((error: unknown) => log.debug({ error }, 'A new name or language was not stored'));
}
