// Whether a channel can take the announcements, and whether a role is fit for a champion.
import { PermissionFlagsBits as Bits } from 'discord.js';
import type { ChannelTrouble, RoleTrouble } from '../../db/rituals.ts';
import {
  type ChannelFacts,
  type GuildFacts,
  type Member,
  may,
  outranks,
  type RoleFacts,
} from '../../discord/rest/permissions.ts';

/** Permissions that a champion's role must not have, the most powerful first. */
const POWERS = [
  ...(['Administrator', 'ManageGuild', 'ManageRoles', 'ManageChannels', 'BanMembers', 'KickMembers'] as const),
  ...(['ModerateMembers', 'ManageMessages', 'ManageThreads', 'ManageNicknames', 'ManageWebhooks'] as const),
  ...(['ManageGuildExpressions', 'ManageEvents', 'MuteMembers', 'DeafenMembers', 'MoveMembers'] as const),
  ...(['MentionEveryone', 'PinMessages', 'BypassSlowmode', 'ViewAuditLog', 'ViewGuildInsights'] as const),
  'ViewCreatorMonetizationAnalytics',
] as const;

export interface Power {
  name: (typeof POWERS)[number];
  /** Set where the role has it in one channel only. */
  channelId?: string;
}

/** The first moderating power that these roles and channels show the role to have. */
export function powerOf(
  roleId: string,
  { roles = [], channels = [] }: { roles?: readonly RoleFacts[]; channels?: readonly ChannelFacts[] },
): Power | undefined {
  const grants = [
    { bits: roles.find(({ id }) => id === roleId)?.permissions, channelId: undefined },
    ...channels.map(({ id: channelId, permission_overwrites: overwrites }) => ({
      bits: overwrites?.find(({ id }) => id === roleId)?.allow,
      channelId,
    })),
  ];
  for (const { bits = 0, channelId } of grants) {
    const name = POWERS.find((power) => BigInt(bits) & Bits[power]);
    if (name) return { name, channelId };
  }
  return undefined;
}

/** `ownRoleId` is the role that the bot made. It began with no permissions, so channels that the bot cannot see need no check. */
export function roleTroubleIn(
  guild: GuildFacts | undefined,
  roleId: string,
  ownRoleId?: string,
): RoleTrouble | undefined {
  if (!guild) return 'noPermission';
  const role = guild.roles.find(({ id }) => id === roleId);
  if (!role) return 'gone';
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  if (powerOf(roleId, guild)) return 'powerful';
  if (guild.hasHiddenChannels !== false && roleId !== ownRoleId) return 'unchecked';
  if (!may(guild, guild.bot, Bits.ManageRoles)) return 'noPermission';
  return outranks(guild, guild.bot, role) ? undefined : 'aboveBot';
}

/** Nobody may have the bot hand out or take back a role where they could not do so themselves. */
export function chooserRefusal(
  guild: GuildFacts,
  chooser: Member,
  roleId?: string,
): 'notAllowed' | 'aboveYou' | undefined {
  if (!may(guild, chooser, Bits.ManageRoles)) return 'notAllowed';
  const role = guild.roles.find(({ id }) => id === roleId);
  return !role || outranks(guild, chooser, role) ? undefined : 'aboveYou';
}

export function channelTroubleIn(guild: GuildFacts, channelId: string): ChannelTrouble | undefined {
  // Discord leaves a channel that the bot cannot see out of its list.
  const channel = guild.channels.find(({ id }) => id === channelId);
  return channel && may(guild, guild.bot, Bits.ViewChannel | Bits.SendMessages, channel) ? undefined : 'shutOut';
}
