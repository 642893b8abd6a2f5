// The routes that an interaction's token opens: the callback, follow-ups, and edits of its messages.
import { InteractionResponseType as Callback, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { choices, fitsType } from './command-rules.ts';
import { ApiError, invalid, parseBody } from './errors.ts';
import { answerDeadlineMs, settle, tokenLifeMs, tokenPrefix } from './interactions.ts';
import { type MessageBody, messageBody } from './message-rules.ts';
import { createMessage, deleteMessage, editMessage, type Origin } from './messages.ts';
import { modalForm } from './modal-rules.ts';
import type { Answer, Message } from './model.ts';
import { messagePayload } from './payloads.ts';
import type { Call } from './request.ts';
import { applicationId, type ChannelState, needsUserInstall, type State } from './state.ts';
import type { Interaction, Reply } from './traffic.ts';

const mostUserInstallFollowUps = 5;

const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Callback.ChannelMessageWithSource), data: messageBody }),
  z.object({ type: z.literal(Callback.DeferredChannelMessageWithSource), data: messageBody.nullish() }),
  z.object({ type: z.literal(Callback.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Callback.UpdateMessage), data: messageBody.nullish() }),
  z.object({ type: z.literal(Callback.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.object({ type: z.literal(Callback.Modal), data: modalForm }),
]);

function canAnswer({ type, sourceId }: Interaction, callback: Callback): boolean {
  const suggests = callback === Callback.ApplicationCommandAutocompleteResult;
  if (type === InteractionType.ApplicationCommandAutocomplete || suggests) {
    return type === InteractionType.ApplicationCommandAutocomplete && suggests;
  }
  if (callback === Callback.Modal) return type !== InteractionType.ModalSubmit;
  return sourceId !== null || (callback !== Callback.UpdateMessage && callback !== Callback.DeferredMessageUpdate);
}

function channelOf(state: State, { channelId }: Interaction): ChannelState {
  const channel = state.channels.get(channelId);
  if (!channel) throw new ApiError('unknownChannel');
  return channel;
}

function existing(state: State, id: string | null): Message {
  const message = state.messages.get(id ?? '');
  if (!message) throw new ApiError('unknownMessage');
  return message;
}

function originOf(state: State, { id, type, userId, command }: Interaction, body?: MessageBody | null): Origin {
  const isPrivate = state.settings.forcePrivate || (body?.flags ?? 0) & MessageFlags.Ephemeral;
  return { interaction: { id, type, userId, command }, privateTo: isPrivate ? userId : null };
}

function carryOut(state: State, interaction: Interaction, { body, parts }: Call): Answer {
  const callback = parseBody(callbackBody, body);
  const { type } = callback;
  if (!canAnswer(interaction, type)) {
    throw invalid(['type'], 'BASE_TYPE_CHOICES', `Callback type ${type} does not answer this interaction`);
  }
  const channel = channelOf(state, interaction);
  switch (callback.type) {
    case Callback.ChannelMessageWithSource: {
      const write = { body: callback.data, parts, via: 'firstReply' } as const;
      return { type, message: createMessage(state, channel, write, originOf(state, interaction, callback.data)) };
    }
    case Callback.DeferredChannelMessageWithSource:
      return { type, message: createMessage(state, channel, null, originOf(state, interaction, callback.data)) };
    case Callback.DeferredMessageUpdate:
      return { type, message: state.messages.get(interaction.sourceId ?? '') };
    case Callback.UpdateMessage: {
      const write = { body: callback.data ?? {}, parts, via: 'token' } as const;
      return { type, message: editMessage(state, channel, existing(state, interaction.sourceId), write) };
    }
    case Callback.ApplicationCommandAutocompleteResult:
      if (!callback.data.choices.every(({ value }) => fitsType(interaction.focusedType ?? 0, value))) {
        throw invalid(['data', 'choices'], 'BASE_TYPE_INVALID', "A choice's value does not suit the option's type");
      }
      return { type, choices: callback.data.choices };
    case Callback.Modal:
      return { type, modal: { ...callback.data, channelId: channel.id, messageId: interaction.sourceId } };
  }
}

/** A refused callback does not use up the acknowledgement. */
export function answerCallback(state: State, call: Call): Reply {
  const [id, token = ''] = call.params;
  const interaction = state.interactions.get(token);
  if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
  if (interaction.callbackType !== null) throw new ApiError('alreadyAcknowledged');
  if (state.settings.now() - interaction.createdAt > answerDeadlineMs) throw new ApiError('unknownInteraction');
  const answer = carryOut(state, interaction, call);
  const { type, message } = answer;
  interaction.originalId = message?.id ?? null;
  settle(state, interaction, answer);
  if (!/\bwith_response=true\b/.test(call.query)) return { status: 204 };
  const about = message && {
    response_message_id: message.id,
    response_message_loading: !!(message.flags & MessageFlags.Loading),
    response_message_ephemeral: !!message.privateTo,
  };
  const wrote = message && (type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage);
  const resource = { type, message: wrote ? messagePayload(state, message) : undefined };
  return { status: 200, body: { interaction: { id, type: interaction.type, ...about }, resource } };
}

function acknowledged(state: State, { params: [appId, token = ''] }: Call): Interaction {
  if (appId !== applicationId) throw new ApiError('unknownWebhook');
  const interaction = state.interactions.get(token);
  if (!interaction) throw new ApiError(token.startsWith(tokenPrefix) ? 'invalidWebhookToken' : 'unknownWebhook');
  if (interaction.callbackType === null) throw new ApiError('unknownWebhook');
  if (state.settings.now() - interaction.createdAt > tokenLifeMs) throw new ApiError('invalidWebhookToken');
  return interaction;
}

/** A token reaches its `@original` and its own follow-ups, and nothing else. */
function target(state: State, call: Call): { channel: ChannelState; message: Message } {
  const interaction = acknowledged(state, call);
  const channel = channelOf(state, interaction);
  const asked = call.params[2] ?? null;
  const message = existing(state, asked === '@original' ? interaction.originalId : asked);
  const reachable = message.id === interaction.originalId || message.interaction?.id === interaction.id;
  if (!reachable) throw new ApiError('unknownMessage');
  return { channel, message };
}

export function followUp(state: State, call: Call): Reply {
  const interaction = acknowledged(state, call);
  const channel = channelOf(state, interaction);
  const write = { body: parseBody(messageBody, call.body), parts: call.parts, via: 'token' } as const;
  if (needsUserInstall(state, channel) && ++interaction.followUps > mostUserInstallFollowUps)
    throw new ApiError('tooManyFollowUps');
  const original = state.messages.get(interaction.originalId ?? '');
  // Straight after a deferred reply, a follow-up fills the placeholder and takes its visibility.
  const message =
    original && original.flags & MessageFlags.Loading
      ? editMessage(state, channel, original, write)
      : createMessage(state, channel, write, originOf(state, interaction, write.body));
  return { status: 200, body: messagePayload(state, message) };
}

export function getByToken(state: State, call: Call): Reply {
  return { status: 200, body: messagePayload(state, target(state, call).message) };
}

export function editByToken(state: State, call: Call): Reply {
  const { channel, message } = target(state, call);
  const write = { body: parseBody(messageBody, call.body), parts: call.parts, via: 'token' } as const;
  return { status: 200, body: messagePayload(state, editMessage(state, channel, message, write)) };
}

export function deleteByToken(state: State, call: Call): Reply {
  const { channel, message } = target(state, call);
  deleteMessage(state, channel, message.id);
  return { status: 204 };
}
