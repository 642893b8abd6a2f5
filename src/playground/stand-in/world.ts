// Building and changing servers, channels and members. The bot hears of each change as Discord would tell it.
import { GatewayIntentBits } from 'discord-api-types/v10';
import { NotPossible } from './errors.ts';
import { dispatch } from './gateway.ts';
import { deleteMessage } from './messages.ts';
import type { Channel, ChannelKind, Guild, Locale, Member, Permission } from './model.ts';
import { gatewayChannelPayload, guildPayload } from './payloads.ts';
import { bitsOf, everyoneBits, invitedBotBits, moderatorBits } from './permissions.ts';
import { snowflakeAt } from './snowflake.ts';
import {
  botRoleId,
  type ChannelState,
  find,
  type GuildState,
  guildOf,
  idOf,
  moderatorRoleId,
  type Ref,
  type RoleState,
  type State,
} from './state.ts';

export interface NewGuild {
  readonly id?: string;
  readonly name?: string;
  readonly locale?: Locale;
  /** Installed by a link without the `bot` scope. `restoreGuild` invites the bot. */
  readonly commandsOnly?: boolean;
  /** Nobody has installed the application in it. */
  readonly withoutApp?: boolean;
}

export interface NewChannel extends Pick<NewGuild, 'id' | 'name'> {
  readonly kind?: Exclude<ChannelKind, 'dm'>;
  /** A thread's channel (a forum, for a post), or a channel's category. */
  readonly parent?: Ref;
  readonly isPrivate?: boolean;
  readonly isInvitable?: boolean;
}

export interface NewMember {
  /** An id that is already known puts the same person in another server. */
  readonly id?: string;
  readonly name: string;
  readonly nick?: string | null;
  readonly moderator?: boolean;
  readonly locale?: Locale;
}

const firstGuildMs = Date.UTC(2024, 0, 1);

export function tell(state: State, name: string, guildId: string | null, data: () => object): void {
  if (guildId) dispatch(state, name, guildId, GatewayIntentBits.Guilds, data);
}

export function tellOfChannel(state: State, channel: ChannelState, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
  if (guildOf(state, channel)?.presence !== 'joined') return;
  const name = `${channel.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${change}`;
  tell(state, name, channel.guildId, () => gatewayChannelPayload(state, channel));
}

export function setPresence(state: State, ref: Ref, presence: GuildState['presence']): void {
  const guild = find(state.guilds, ref, 'server');
  const { id } = guild;
  guild.presence = presence;
  if (presence === 'joined') tell(state, 'GUILD_CREATE', id, () => guildPayload(state, guild));
  else tell(state, 'GUILD_DELETE', id, () => (presence === 'outage' ? { id, unavailable: true } : { id }));
}

export function addGuild(
  state: State,
  { name = 'Server', locale, commandsOnly, withoutApp, ...given }: NewGuild = {},
): Guild {
  // A millisecond apart, so that servers fall on the shards in turn.
  const id = given.id ?? snowflakeAt(firstGuildMs + state.guilds.size);
  const plain = { color: 0, managed: false, permissions: everyoneBits };
  const botRole = {
    ...plain,
    id: botRoleId,
    name: state.settings.botName,
    position: 10,
    managed: true,
    permissions: invitedBotBits,
  };
  const moderator = { ...plain, id: moderatorRoleId, name: 'Moderator', position: 20, permissions: moderatorBits };
  const first: RoleState[] = [{ ...plain, id, name: '@everyone', position: 0 }, botRole, moderator];
  const roles = new Map(first.map((role) => [role.id, role]));
  state.guilds.set(id, {
    id,
    name,
    locale,
    roles,
    botRole,
    members: new Map(),
    channels: new Set(),
    events: new Map(),
    presence: withoutApp ? 'absent' : 'commandsOnly',
  });
  if (!commandsOnly && !withoutApp) setPresence(state, id, 'joined');
  return { id, name };
}

function open(state: State, channel: Channel): Channel {
  const fresh = { deniedToBot: 0n, allowedToRoles: new Map(), lastMessageId: null, archived: false, locked: false };
  const opened: ChannelState = {
    ...channel,
    ...fresh,
    publicIds: new Set(),
    privateIds: new Set(),
    chatIds: new Set(),
  };
  state.channels.set(channel.id, opened);
  guildOf(state, channel)?.channels.add(opened);
  tellOfChannel(state, opened, 'CREATE');
  return channel;
}

export function addChannel(
  state: State,
  guild: Ref,
  { id, name = 'games', kind = 'text', parent, isPrivate, isInvitable }: NewChannel = {},
): Channel {
  if (kind === 'thread' && !parent) throw new NotPossible('A thread needs a parent channel.');
  return open(state, {
    id: id ?? snowflakeAt(state.settings.now()),
    name,
    kind,
    guildId: find(state.guilds, guild, 'server').id,
    parentId: parent ? find(state.channels, parent, 'channel').id : null,
    isPrivate,
    isInvitable,
    recipientId: null,
  });
}

export function addDm(state: State, user: Ref, id = snowflakeAt(state.settings.now())): Channel {
  const recipientId = find(state.users, user, 'user').id;
  return open(state, { id, name: state.settings.botName, kind: 'dm', guildId: null, parentId: null, recipientId });
}

export function addChat(state: State, users: readonly Ref[], id = snowflakeAt(state.settings.now())): Channel {
  const friends = users.map((user) => find(state.users, user, 'user'));
  const [name, friendIds] = [friends.map((friend) => friend.name).join(', '), friends.map(idOf)];
  return open(state, { id, name, kind: 'dm', guildId: null, parentId: null, recipientId: null, friendIds });
}

export function installFor(state: State, user: Ref): void {
  if (!state.settings.userInstall) throw new NotPossible('The application does not allow user install.');
  state.installerIds.add(find(state.users, user, 'user').id);
}

export function addMember(
  state: State,
  guild: Ref,
  { name, nick = null, moderator = false, locale, ...given }: NewMember,
): Member {
  const id = given.id ?? snowflakeAt(state.settings.now());
  const member = { id, name, nick, moderator };
  const { members, roles } = find(state.guilds, guild, 'server');
  members.set(id, { ...member, roles: new Set(moderator ? [find(roles, moderatorRoleId, 'role')] : []) });
  state.users.set(id, { id, name, locale });
  return member;
}

export function setLocale(state: State, ref: Ref, locale: Locale): void {
  const guild = state.guilds.get(idOf(ref));
  if (guild) guild.locale = locale;
  else state.users.set(idOf(ref), { ...find(state.users, ref, 'user'), locale });
}

export function denyBot(state: State, ref: Ref, permissions: readonly Permission[]): void {
  const channel = find(state.channels, ref, 'channel');
  channel.deniedToBot = bitsOf(permissions);
  tellOfChannel(state, channel, 'UPDATE');
}

function close(state: State, channel: ChannelState): void {
  // Out of the map first: a closed channel's messages go with no event of their own.
  state.channels.delete(channel.id);
  guildOf(state, channel)?.channels.delete(channel);
  for (const id of [...channel.publicIds, ...channel.privateIds, ...channel.chatIds]) deleteMessage(state, channel, id);
}

/** Its threads go too, and only the channel itself is announced. */
export function deleteChannel(state: State, ref: Ref): void {
  const channel = find(state.channels, ref, 'channel');
  for (const other of guildOf(state, channel)?.channels ?? []) {
    if (other.kind === 'thread' && other.parentId === idOf(ref)) close(state, other);
  }
  close(state, channel);
  tellOfChannel(state, channel, 'DELETE');
}
