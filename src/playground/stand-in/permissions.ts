import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';
import { ApiError } from './errors.ts';
import type { Permission } from './model.ts';
import { type ChannelState, guildOf, hasBot, type MemberState, needsUserInstall, type State } from './state.ts';

export function bitsOf(names: readonly Permission[]): bigint {
  return names.reduce((bits, name) => bits | Bits[name], 0n);
}

const needSending = bitsOf(['AttachFiles', 'EmbedLinks', 'MentionEveryone']);
const inDms = needSending | Bits.UseExternalEmojis;
export const everyoneBits =
  inDms |
  bitsOf(['ViewChannel', 'SendMessages', 'SendMessagesInThreads', 'ReadMessageHistory', 'UseApplicationCommands']);
/** What the bot's role has after the invite link. */
export const invitedBotBits = everyoneBits | Bits.CreateEvents;
export const moderatorBits =
  everyoneBits | bitsOf(['ManageGuild', 'ManageChannels', 'ManageMessages', 'ManageThreads', 'ManageRoles']);

export function memberPermissions(member: MemberState): bigint {
  return [...member.roles].reduce((bits, role) => bits | role.permissions, everyoneBits);
}

function sendBit(channel: ChannelState): bigint {
  return channel.kind === 'thread' ? Bits.SendMessagesInThreads : Bits.SendMessages;
}

function denied(state: State, channel: ChannelState): bigint {
  const parent = channel.kind === 'thread' ? state.channels.get(channel.parentId ?? '') : undefined;
  return channel.deniedToBot | (parent?.deniedToBot ?? 0n);
}

/** The `app_permissions` of an interaction. */
export function botPermissions(state: State, channel: ChannelState): bigint {
  if (channel.kind === 'dm' || needsUserInstall(state, channel)) return inDms;
  const ofRole = (guildOf(state, channel)?.botRole.permissions ?? 0n) & Bits.CreateEvents;
  const granted = (everyoneBits | ofRole) & ~denied(state, channel);
  if (!(granted & Bits.ViewChannel)) return 0n;
  return granted & sendBit(channel) ? granted : granted & ~needSending;
}

/** Such a channel is left out of the server's list, and the gateway sends it without its name and overwrites. */
export function isHiddenFromBot(state: State, channel: ChannelState): boolean {
  return botPermissions(state, channel) === 0n;
}

function demand(state: State, channel: ChannelState, bit: bigint): void {
  if (channel.kind !== 'dm' && !(botPermissions(state, channel) & bit)) throw new ApiError('missingPermissions');
}

/** The channel of a channel route, if the bot can see it. */
export function visibleChannel(state: State, id: string): ChannelState {
  const channel = state.channels.get(id);
  if (!channel) throw new ApiError('unknownChannel');
  const guild = guildOf(state, channel);
  if (channel.friendIds || (guild && !hasBot(guild)) || !botPermissions(state, channel))
    throw new ApiError('missingAccess');
  return channel;
}

export function checkCanSend(state: State, channel: ChannelState): void {
  if (['forum', 'media', 'category'].includes(channel.kind)) throw new ApiError('notTextChannel');
  demand(state, channel, sendBit(channel));
}

export function checkCanReadHistory(state: State, channel: ChannelState): void {
  demand(state, channel, Bits.ReadMessageHistory);
}

/** Discord's documents disagree on interaction replies, so only a first reply is spared this check. */
export function checkMedia(state: State, channel: ChannelState, media: { files: boolean; embeds: boolean }): void {
  if (media.files) demand(state, channel, Bits.AttachFiles);
  if (media.embeds && !mayEmbed(state, channel) && !state.settings.dropsEmbeds)
    throw new ApiError('missingPermissions');
}

export function mayEmbed(state: State, channel: ChannelState): boolean {
  return !(denied(state, channel) & Bits.EmbedLinks);
}
