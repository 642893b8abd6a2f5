// An interaction's life: sent, answered once within 3 s, and then a token for 15 minutes.

import { randomUUID } from 'node:crypto';
import { InteractionType } from 'discord-api-types/v10';
import { NotPossible } from './errors.ts';
import { dispatch } from './gateway.ts';
import type { Answer, Message, Outcome, User } from './model.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { botPermissions, memberPermissions } from './permissions.ts';
import { snowflakeAt } from './snowflake.ts';
import {
  applicationId,
  type ChannelState,
  find,
  guildOf,
  installOwners,
  type MemberState,
  oneWayLagMs,
  type Ref,
  record,
  type State,
} from './state.ts';
import type { Interaction } from './traffic.ts';

export const answerDeadlineMs = 3000;
export const tokenLifeMs = 15 * 60_000;
/** Begins every token, so that a forgotten one can still be told from one that never was. */
export const tokenPrefix = 'aW50ZXJhY3Rpb246';
const maxLiveTokens = 200_000;

export interface Actor {
  readonly user: User;
  readonly member: MemberState | undefined;
  readonly channel: ChannelState;
}

export function actorIn(state: State, userRef: Ref, channelRef: Ref): Actor {
  const user = find(state.users, userRef, 'user');
  const channel = find(state.channels, channelRef, 'channel');
  const guild = guildOf(state, channel);
  const member = guild?.members.get(user.id);
  if (guild ? !member : !(channel.friendIds ?? [channel.recipientId]).includes(user.id))
    throw new NotPossible(`${user.name} is not in that channel.`);
  if (guild?.presence === 'removed' || guild?.presence === 'outage')
    throw new NotPossible('The bot cannot be reached in that server.');
  if (channel.kind === 'forum' || channel.kind === 'category') throw new NotPossible(`A ${channel.kind} has no chat.`);
  return { user, member, channel };
}

export interface Action {
  readonly type: InteractionType;
  readonly data: object;
  readonly command?: string;
  readonly source?: Message;
  readonly focusedType?: number;
}

function placeFields(state: State, { user, member, channel }: Actor): Outcome['payload'] {
  const { guildId } = channel;
  if (!guildId || !member)
    return { context: channel.friendIds ? 2 : 1, user: userPayload(user), channel: channelPayload(state, channel) };
  const locale = state.guilds.get(guildId)?.locale ?? 'en-US';
  return {
    context: 0,
    guild_id: guildId,
    guild: { id: guildId, locale, features: [] },
    guild_locale: locale,
    member: { ...memberPayload(member), user: userPayload(user) },
    channel: { ...channelPayload(state, channel), permissions: String(memberPermissions(member)) },
  };
}

/** Says how many connections got it. Each copy of the bot does, and only one can answer. */
export function deliver(state: State, payload: Outcome['payload']): number {
  if (state.settings.interactionsEndpointUrl) return 0;
  return dispatch(state, 'INTERACTION_CREATE', payload.guild_id ?? null, 0, () => payload);
}

export function interact(
  state: State,
  actor: Actor,
  { type, data, command, source, focusedType }: Action,
): Promise<Outcome> {
  const { channel, user } = actor;
  const createdAt = state.settings.now();
  const id = snowflakeAt(createdAt);
  const token = `${tokenPrefix}${randomUUID()}`;
  const payload = {
    id,
    application_id: applicationId,
    type,
    token,
    version: 1,
    data,
    channel_id: channel.id,
    ...placeFields(state, actor),
    message: source && messagePayload(state, source),
    app_permissions: String(botPermissions(state, channel)),
    locale: user.locale ?? 'en-US',
    entitlements: [],
    authorizing_integration_owners: installOwners(state, channel, user.id),
    attachment_size_limit: state.settings.maxFileBytes,
  };
  const interaction: Interaction = {
    id,
    type,
    userId: user.id,
    command: command ?? null,
    channelId: channel.id,
    sourceId: source?.id ?? null,
    focusedType: focusedType ?? null,
    createdAt,
    callbackType: null,
    originalId: null,
    followUps: 0,
    excused: false,
    settle: null,
  };
  state.interactions.set(token, interaction);
  state.unanswered.add(interaction);
  return new Promise((resolve) => {
    interaction.settle = (answer): void => {
      const latencyMs = state.settings.now() - createdAt;
      resolve({ id, token, payload, answered: answer.type !== null, latencyMs, ...answer });
    };
    const send = (): void => {
      if (deliver(state, payload) !== 1) interaction.excused = true;
    };
    const delayMs = oneWayLagMs(state) + (state.settings.uplink?.roundTripMs ?? 0) / 2;
    if (delayMs > 0) setTimeout(send, delayMs).unref();
    else send();
  });
}

export function settle(state: State, interaction: Interaction, answer: Answer): void {
  state.unanswered.delete(interaction);
  interaction.callbackType = answer.type;
  interaction.settle?.(answer);
  // The closure holds the whole payload, which would otherwise live as long as the token.
  interaction.settle = null;
}

export function failOverdue(state: State): void {
  const now = state.settings.now();
  for (const interaction of state.unanswered) {
    if (now - interaction.createdAt <= answerDeadlineMs) break;
    if (!interaction.excused) {
      const what = interaction.command ? `/${interaction.command}` : InteractionType[interaction.type];
      const detail = `${what} (${interaction.id}) got no answer within 3 s`;
      record(state.violations, { kind: 'unanswered', code: null, detail });
    }
    settle(state, interaction, { type: null });
  }
}

export function forgetOldTokens(state: State): void {
  const now = state.settings.now();
  for (const [token, { createdAt }] of state.interactions) {
    if (now - createdAt <= tokenLifeMs && state.interactions.size <= maxLiveTokens) break;
    state.interactions.delete(token);
  }
}

export function expireTokens(state: State): void {
  for (const [token, interaction] of state.interactions) {
    if (!state.unanswered.has(interaction)) state.interactions.delete(token);
  }
}
