// The routes under /channels, which take the bot's token and its permissions.
import { PermissionFlagsBits } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, parseBody } from './errors.ts';
import { messageBody } from './message-rules.ts';
import { createMessage, deleteMessage, editMessage, messagesSeenBy, type Write } from './messages.ts';
import type { Message } from './model.ts';
import { channelPayload, messagePayload } from './payloads.ts';
import { botPermissions, checkCanReadHistory, checkCanSend, visibleChannel } from './permissions.ts';
import type { Call } from './request.ts';
import { type ChannelState, dmOf, ownerId, type State } from './state.ts';
import type { Reply } from './traffic.ts';
import { addDm } from './world.ts';

const nonceLifeMs = 3 * 60_000;

function target(
  state: State,
  { params: [channelId = '', id = ''] }: Call,
): { channel: ChannelState; message: Message } {
  const channel = visibleChannel(state, channelId);
  const message = state.messages.get(id);
  if (message?.channelId !== channel.id) throw new ApiError('unknownMessage');
  if (message.privateTo) throw new ApiError('privateOnChannelRoute');
  return { channel, message };
}

function writeOf({ body, parts }: Call): Write {
  return { body: parseBody(messageBody, body), parts, via: 'channel' };
}

export function getChannel(state: State, { params: [id = ''] }: Call): Reply {
  return { status: 200, body: channelPayload(state, visibleChannel(state, id)) };
}

/** Gives the same channel each time. Whether the person takes direct messages shows only when one is sent. */
export function openDm(state: State, { body }: Call): Reply {
  const { recipient_id: id } = parseBody(z.strictObject({ recipient_id: z.string() }), body);
  if (id === ownerId && !state.users.has(id)) state.users.set(id, { id, name: 'Owner' });
  if (!state.users.has(id)) throw new ApiError('unknownUser');
  const channel = dmOf(state, id) ?? addDm(state, id);
  return { status: 200, body: channelPayload(state, visibleChannel(state, channel.id)) };
}

export function sendToChannel(state: State, call: Call): Reply {
  const channel = visibleChannel(state, call.params[0] ?? '');
  checkCanSend(state, channel);
  if (channel.kind === 'dm' && state.settings.refusesDms) throw new ApiError('refusesDms');
  const write = writeOf(call);
  const { nonce, enforce_nonce } = write.body;
  const now = state.settings.now();
  const seen = nonce != null && enforce_nonce ? state.nonces.get(String(nonce)) : undefined;
  const earlier = seen && seen.expiresAt > now ? state.messages.get(seen.messageId) : undefined;
  const message = earlier ?? createMessage(state, channel, write, { interaction: null, privateTo: null });
  if (nonce != null && !earlier)
    state.nonces.set(String(nonce), { messageId: message.id, expiresAt: now + nonceLifeMs });
  return { status: 200, body: { ...messagePayload(state, message), nonce } };
}

export function getInChannel(state: State, call: Call): Reply {
  const { channel, message } = target(state, call);
  checkCanReadHistory(state, channel);
  return { status: 200, body: messagePayload(state, message) };
}

const historyQuery = z.strictObject({
  after: z.string().regex(/^\d+$/).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

/** Newest first. Without Read Message History it is empty, with no error. */
export function getHistory(state: State, { params: [id = ''], query }: Call): Reply {
  const channel = visibleChannel(state, id);
  const { after, limit } = parseBody(historyQuery, Object.fromEntries(new URLSearchParams(query)));
  const all =
    botPermissions(state, channel) & PermissionFlagsBits.ReadMessageHistory ? messagesSeenBy(state, channel) : [];
  const page = after ? all.filter((it) => BigInt(it.id) > BigInt(after)).slice(0, limit) : all.slice(-limit);
  return { status: 200, body: page.toReversed().map((it) => messagePayload(state, it)) };
}

export function editInChannel(state: State, call: Call): Reply {
  const { channel, message } = target(state, call);
  return { status: 200, body: messagePayload(state, editMessage(state, channel, message, writeOf(call))) };
}

export function deleteInChannel(state: State, call: Call): Reply {
  const { channel, message } = target(state, call);
  deleteMessage(state, channel, message.id);
  return { status: 204 };
}
