// Creating, editing and deleting messages, whichever route asks.
import { GatewayIntentBits, MessageFlags, PermissionFlagsBits } from 'discord-api-types/v10';
import { ApiError, invalid } from './errors.ts';
import { filesAfterWrite } from './files.ts';
import { dispatch } from './gateway.ts';
import type { MessageBody } from './message-rules.ts';
import type { Message, MessageChange } from './model.ts';
import { channelPayload, embedImageUrls, looseFiles, messagePayload, namedFile } from './payloads.ts';
import { botPermissions, checkMedia, mayEmbed } from './permissions.ts';
import { byAge, snowflakeAt } from './snowflake.ts';
import { type ChannelState, guildOf, type State } from './state.ts';
import type { FilePart } from './traffic.ts';

export interface Write {
  readonly body: MessageBody;
  readonly parts: readonly FilePart[];
  readonly via: 'firstReply' | 'token' | 'channel';
}

type Contents = Pick<Message, 'content' | 'embeds' | 'components' | 'files' | 'mentioned'>;

const privateMessagesEach = 3;
const blank: Contents = { content: '', embeds: [], components: [], files: [], mentioned: [] };

function mentionsIn(state: State, channel: ChannelState, content: string, { body, via }: Write): string[] {
  if (!content.includes('@')) return [];
  const allowed = body.allowed_mentions ?? { parse: via === 'channel' ? ['users', 'roles', 'everyone'] : ['users'] };
  const parses = (kind: string): boolean => allowed.parse?.some((it) => it === kind) ?? false;
  const found = new Set<string>();
  for (const [, mark, id = ''] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (parses(kind) || body.allowed_mentions?.[kind]?.includes(id)) found.add(mark === '&' ? `&${id}` : id);
  }
  const mayCallAll = parses('everyone') && botPermissions(state, channel) & PermissionFlagsBits.MentionEveryone;
  if (mayCallAll && /@(everyone|here)/.test(content)) found.add('everyone');
  return [...found];
}

/** A field that is left out stays as it was, and null clears it. */
function contentsAfter(state: State, channel: ChannelState, write: Write, old?: Message): Contents {
  const { body, parts, via } = write;
  if (via !== 'firstReply') checkMedia(state, channel, { files: parts.length > 0, embeds: !!body.embeds?.length });
  const base = old ?? blank;
  const content = body.content === undefined ? base.content : (body.content?.trim() ?? '');
  const sentEmbeds = via === 'firstReply' || mayEmbed(state, channel) ? body.embeds : [];
  const embeds = body.embeds === undefined ? base.embeds : (sentEmbeds ?? []);
  const components = body.components === undefined ? base.components : (body.components ?? []);
  const files = filesAfterWrite(state, old?.files, body.attachments, parts);
  if (!content && !embeds.length && !components.length && !files.length) throw new ApiError('emptyMessage');
  for (const [index, embed] of embeds.entries()) {
    const dangling = embedImageUrls(embed).find((url) => url?.startsWith('attachment:') && !namedFile(files, url));
    if (dangling) throw invalid(['embeds', index], 'ATTACHMENT_NOT_FOUND', `No file matches ${dangling}`);
  }
  return { content, embeds, components, files, mentioned: mentionsIn(state, channel, content, write) };
}

export interface Origin {
  readonly interaction: Message['interaction'];
  readonly privateTo: string | null;
}

/** Without a write, this is the "thinking" placeholder of a deferred reply. */
export function createMessage(state: State, channel: ChannelState, write: Write | null, origin: Origin): Message {
  const { privateTo } = origin;
  if (!privateTo && channel.locked) throw new ApiError('threadLocked');
  const contents = write ? contentsAfter(state, channel, write) : blank;
  if (!privateTo && channel.archived) setThreadState(state, channel, { archived: false, locked: false });
  const createdAt = state.settings.now();
  const asked = (write?.body.flags ?? 0) & (MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
  return putMessage(state, channel, {
    id: snowflakeAt(createdAt),
    channelId: channel.id,
    ...contents,
    ...origin,
    flags: asked | (privateTo ? MessageFlags.Ephemeral : 0) | (write ? 0 : MessageFlags.Loading),
    pinged: contents.mentioned.filter((id) => !privateTo || id === privateTo),
    createdAt,
    editedAt: null,
    edits: 0,
  });
}

export function createChat(state: State, channel: ChannelState, authorId: string, content: string): Message {
  const createdAt = state.settings.now();
  const unedited = { createdAt, editedAt: null, edits: 0, flags: 0, pinged: [], privateTo: null, interaction: null };
  return putMessage(state, channel, {
    ...blank,
    ...unedited,
    id: snowflakeAt(createdAt),
    channelId: channel.id,
    authorId,
    content,
  });
}

export function editMessage(state: State, channel: ChannelState, old: Message, write: Write): Message {
  if (channel.archived) throw new ApiError('threadArchived');
  if (channel.locked) throw new ApiError('threadLocked');
  const suppressed = (write.body.flags ?? old.flags) & MessageFlags.SuppressEmbeds;
  return putMessage(state, channel, {
    ...old,
    ...contentsAfter(state, channel, write, old),
    flags: (old.flags & ~MessageFlags.Loading & ~MessageFlags.SuppressEmbeds) | suppressed,
    editedAt: old.flags & MessageFlags.Loading ? null : state.settings.now(),
    edits: old.edits + 1,
  });
}

export function putMessage(state: State, channel: ChannelState, message: Message): Message {
  const kind = state.messages.has(message.id) ? 'edit' : 'create';
  forget(state, channel, message.id);
  state.messages.set(message.id, message);
  for (const file of message.files) state.files.set(file.id, file);
  const ids = message.privateTo ? channel.privateIds : message.authorId ? channel.chatIds : channel.publicIds;
  const extra = message.privateTo ? privateMessagesEach * (guildOf(state, channel)?.members.size ?? 0) : 0;
  ids.add(message.id);
  if (kind === 'create' && !message.privateTo) channel.lastMessageId = message.id;
  announce(state, channel, { kind, message });
  for (const id of ids) {
    if (ids.size <= state.settings.historyLimit + extra) break;
    deleteMessage(state, channel, id);
  }
  return message;
}

export function deleteMessage(state: State, channel: ChannelState, id: string): void {
  const message = forget(state, channel, id);
  if (message) announce(state, channel, { kind: 'delete', message });
}

function forget(state: State, channel: ChannelState, id: string): Message | undefined {
  const message = state.messages.get(id);
  for (const file of message?.files ?? []) state.files.delete(file.id);
  state.messages.delete(id);
  channel.publicIds.delete(id);
  channel.privateIds.delete(id);
  channel.chatIds.delete(id);
  return message;
}

const eventNames = { create: 'MESSAGE_CREATE', edit: 'MESSAGE_UPDATE', delete: 'MESSAGE_DELETE' };

function announce(state: State, { guildId }: ChannelState, change: MessageChange): void {
  for (const listener of state.messageListeners) listener(change);
  const { kind, message } = change;
  if (message.privateTo || !state.channels.has(message.channelId)) return;
  const intent = guildId ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages;
  dispatch(state, eventNames[kind], guildId, intent, () => ({
    ...(kind === 'delete' ? { id: message.id, channel_id: message.channelId } : messagePayload(state, message)),
    guild_id: guildId ?? undefined,
  }));
}

/** Oldest first. Without a viewer, only the public ones. */
export function messagesSeenBy(state: State, channel: ChannelState, viewerId?: string): Message[] {
  return [...channel.publicIds, ...channel.privateIds, ...channel.chatIds]
    .flatMap((id) => state.messages.get(id) ?? [])
    .filter(({ privateTo }) => !privateTo || privateTo === viewerId)
    .map((message) =>
      state.withoutPreviews.has(viewerId ?? '') ? { ...message, embeds: [], files: looseFiles(message) } : message,
    )
    .sort(byAge);
}

export function setThreadState(state: State, thread: ChannelState, to: { archived: boolean; locked: boolean }): void {
  Object.assign(thread, to);
  dispatch(state, 'THREAD_UPDATE', thread.guildId, GatewayIntentBits.Guilds, () => channelPayload(state, thread));
}
