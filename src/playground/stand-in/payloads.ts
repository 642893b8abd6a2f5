// The stand-in's records in the shapes that Discord sends.
import { ChannelFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Embed } from './message-rules.ts';
import type { ChannelKind, Message, StoredFile, User } from './model.ts';
import { isHiddenFromBot, memberPermissions } from './permissions.ts';
import {
  applicationId,
  type ChannelState,
  find,
  type GuildState,
  installOwners,
  type MemberState,
  originOf,
  ownerId,
  type RoleState,
  type State,
} from './state.ts';

const longAgo = '2024-01-01T00:00:00.000Z';
export const channelTypes: Record<ChannelKind, number> = {
  text: 0,
  dm: 1,
  voice: 2,
  category: 4,
  thread: 11,
  forum: 15,
  media: 16,
};
const privateThreadType = 12;

export function userPayload({ id, name }: User): object {
  const username = name.toLowerCase().replace(/[^a-z0-9_]/g, '');
  return {
    id,
    username: username.length < 2 ? `user${id.slice(-4)}` : username,
    global_name: name,
    discriminator: '0',
    avatar: null,
    public_flags: 0,
  };
}

export function botPayload({ settings }: State): object {
  const username = settings.botName;
  return { id: applicationId, username, global_name: null, discriminator: '0001', avatar: null, bot: true };
}

const membership = { joined_at: longAgo, deaf: false, mute: false, flags: 0, pending: false, avatar: null };

/** A member without its `user`, as `resolved` holds it. */
export function memberPayload(member: MemberState): object {
  const roles = [...member.roles].map(({ id }) => id);
  return { ...membership, nick: member.nick, roles, permissions: String(memberPermissions(member)) };
}

export function botMemberPayload(state: State, { botRole }: GuildState): object {
  return { ...membership, nick: null, user: botPayload(state), roles: [botRole.id] };
}

export function channelPayload(state: State, channel: ChannelState): object {
  const { id, name, kind, archived, locked } = channel;
  const common = { id, type: channelTypes[kind], flags: 0, last_message_id: channel.lastMessageId };
  const peopleIds = channel.recipientId ? [channel.recipientId] : channel.friendIds;
  if (peopleIds)
    return { ...common, recipients: peopleIds.map((each) => userPayload(find(state.users, each, 'user'))) };
  const inGuild = { ...common, name, guild_id: channel.guildId, parent_id: channel.parentId, rate_limit_per_user: 0 };
  if (kind === 'thread') {
    const metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: longAgo };
    const type = channel.isPrivate ? privateThreadType : common.type;
    const ifPrivate = channel.isPrivate && { invitable: channel.isInvitable ?? true };
    return { ...inGuild, type, owner_id: ownerId, thread_metadata: { ...metadata, ...ifPrivate } };
  }
  const view = channel.isPrivate ? PermissionFlagsBits.ViewChannel : 0n;
  const ofBot = { allow: String(view & ~channel.deniedToBot), deny: String(channel.deniedToBot) };
  const overwrites = [
    ...(view ? [{ id: channel.guildId, type: 0, allow: '0', deny: String(view) }] : []),
    ...(view || channel.deniedToBot ? [{ id: applicationId, type: 1, ...ofBot }] : []),
    ...[...channel.allowedToRoles].map(([roleId, bits]) => ({ id: roleId, type: 0, allow: String(bits), deny: '0' })),
  ];
  return { ...inGuild, position: 0, nsfw: false, topic: null, permission_overwrites: overwrites };
}

/** As the gateway gives it. */
export function gatewayChannelPayload(state: State, channel: ChannelState): object {
  const whole = channelPayload(state, channel);
  if (channel.kind === 'thread' || !isHiddenFromBot(state, channel)) return whole;
  const placeholder = { id: channel.guildId, type: 0, allow: '0', deny: String(PermissionFlagsBits.ViewChannel) };
  const flags = ChannelFlags.ChannelObfuscated;
  return { ...whole, name: '___hidden___', flags, last_message_id: null, permission_overwrites: [placeholder] };
}

export function rolePayload(role: RoleState): object {
  const colors = { primary_color: role.color, secondary_color: null, tertiary_color: null };
  const looks = { colors, hoist: false, mentionable: false, icon: null, unicode_emoji: null, flags: 0 };
  return { ...role, permissions: String(role.permissions), ...looks };
}

/** As the REST route gives it. */
export function guildSummary(guild: GuildState): object {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: ownerId,
    preferred_locale: guild.locale ?? 'en-US',
    features: [],
    emojis: [],
    stickers: [],
    roles: [...guild.roles.values()].map(rolePayload),
  };
}

export function guildPayload(state: State, guild: GuildState): object {
  const channels = [...guild.channels];
  return {
    ...guildSummary(guild),
    unavailable: false,
    large: false,
    joined_at: longAgo,
    member_count: guild.members.size + 1,
    members: [botMemberPayload(state, guild)],
    channels: channels.filter((it) => it.kind !== 'thread').map((it) => gatewayChannelPayload(state, it)),
    threads: channels.filter((it) => it.kind === 'thread' && !it.archived).map((it) => channelPayload(state, it)),
  };
}

function fileUrl(state: State, channelId: string, file: StoredFile): string {
  return `${originOf(state)}/attachments/${channelId}/${file.id}/${encodeURIComponent(file.filename)}`;
}

export function filePayload(state: State, channelId: string, file: StoredFile): object {
  const url = fileUrl(state, channelId, file);
  const { id, filename, contentType, bytes, description } = file;
  const described = description ? { description } : {};
  return { id, filename, size: bytes.length, content_type: contentType, url, proxy_url: url, ...described };
}

/** The file that an `attachment://` address names. */
export function namedFile(files: readonly StoredFile[], url: string | null | undefined): StoredFile | undefined {
  return files.findLast(({ filename }) => url === `attachment://${filename}`);
}

export function embedImageUrls({ image, thumbnail, author, footer }: Embed): (string | null | undefined)[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url];
}

/** Files that no embed shows. Only these appear in a message's `attachments`. */
export function looseFiles({ embeds, files }: Message): StoredFile[] {
  const shown = embeds.flatMap(embedImageUrls).map((url) => namedFile(files, url));
  return files.filter((file) => !shown.includes(file));
}

function interactionFields(state: State, { interaction, channelId }: Message): object {
  if (!interaction) return { type: 0 };
  const { id, type, userId, command } = interaction;
  const user = userPayload(state.users.get(userId) ?? { id: userId, name: 'Deleted User' });
  const owners = installOwners(state, state.channels.get(channelId), userId);
  return {
    type: command ? 20 : 19,
    application_id: applicationId,
    webhook_id: applicationId,
    interaction_metadata: { id, type, user, authorizing_integration_owners: owners },
    ...(command && { interaction: { id, type, user, name: command } }),
  };
}

export function messagePayload(state: State, message: Message): object {
  const { id, channelId, files } = message;
  const served = (image: Embed['image']): object | undefined => {
    const file = namedFile(files, image?.url);
    return file ? { url: fileUrl(state, channelId, file) } : (image ?? undefined);
  };
  const author = state.users.get(message.authorId ?? '');
  let lastComponentId = 0;
  return {
    id,
    channel_id: channelId,
    author: author ? userPayload(author) : botPayload(state),
    // The text of a person's message needs a privileged intent.
    content: author ? '' : message.content,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    tts: false,
    pinned: false,
    flags: message.flags,
    mention_everyone: message.mentioned.includes('everyone'),
    mentions: message.mentioned.flatMap((userId) => state.users.get(userId) ?? []).map(userPayload),
    mention_roles: [],
    attachments: looseFiles(message).map((file) => filePayload(state, channelId, file)),
    embeds: message.embeds.map((it) => ({
      ...it,
      type: 'rich',
      image: served(it.image),
      thumbnail: served(it.thumbnail),
    })),
    components: message.components.map((row) => ({
      type: row.type,
      id: row.id || ++lastComponentId,
      components: row.components.map((it) => ({ ...it, id: it.id || ++lastComponentId })),
    })),
    ...interactionFields(state, message),
  };
}
