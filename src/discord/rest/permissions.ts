// Discord's rules on who may do what, as far as Goldhall needs them.
import { type APIOverwrite, type APIRole, PermissionFlagsBits as Bits, ChannelFlags } from 'discord.js';

/** What the invite link asks for. */
export const WANTED_PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'CreateEvents',
] as const;
export type WantedPermission = (typeof WANTED_PERMISSIONS)[number];

export type RoleFacts = Pick<APIRole, 'id' | 'permissions' | 'position' | 'managed'>;

export interface ChannelFacts {
  id: string;
  flags?: number;
  permission_overwrites?: APIOverwrite[];
}

/** The gateway tells of a channel that the bot may not view, but not what any role may do there. REST leaves it out. */
export function isHidden({ flags = 0 }: ChannelFacts): boolean {
  return (flags & ChannelFlags.ChannelObfuscated) !== 0;
}

export interface Member {
  id: string;
  roleIds: readonly string[];
}

/** A server's roles and channels as they are now. The role `@everyone` has the server's own id. */
export interface GuildFacts {
  id: string;
  ownerId: string;
  roles: readonly RoleFacts[];
  channels: readonly ChannelFacts[];
  /** Whether the server has channels besides these. Undefined while Discord has not said. */
  hasHiddenChannels: boolean | undefined;
  bot: Member;
}

function rolesOf(guild: GuildFacts, { roleIds }: Member): RoleFacts[] {
  return guild.roles.filter(({ id }) => id === guild.id || roleIds.includes(id));
}

function overwritten(bits: bigint, overwrites: readonly APIOverwrite[]): bigint {
  const all = (part: 'allow' | 'deny'): bigint => overwrites.reduce((sum, each) => sum | BigInt(each[part]), 0n);
  return (bits & ~all('deny')) | all('allow');
}

/** Whether a member has all these permissions in the server, or in one channel of it. */
export function may(guild: GuildFacts, member: Member, needed: bigint, channel?: ChannelFacts): boolean {
  const base = rolesOf(guild, member).reduce((bits, role) => bits | BigInt(role.permissions), 0n);
  if (member.id === guild.ownerId || base & Bits.Administrator) return true;
  const layers = [[guild.id], member.roleIds, [member.id]].map(
    (ids) => channel?.permission_overwrites?.filter(({ id }) => ids.includes(id)) ?? [],
  );
  return (layers.reduce(overwritten, base) & needed) === needed;
}

/** Whether a member with no roles can see the channel. */
export function isVisibleToEveryone(guild: GuildFacts, channelId: string): boolean {
  const channel = guild.channels.find(({ id }) => id === channelId);
  return channel !== undefined && may(guild, { id: '', roleIds: [] }, Bits.ViewChannel, channel);
}

/** Only a role below one's own highest can be given. Of two at one position, the older is the higher. */
export function outranks(guild: GuildFacts, member: Member, role: RoleFacts): boolean {
  const isHigher = (own: RoleFacts): boolean =>
    own.position === role.position ? BigInt(own.id) < BigInt(role.id) : own.position > role.position;
  return member.id === guild.ownerId || rolesOf(guild, member).some(isHigher);
}
