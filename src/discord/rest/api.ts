// The requests that a running Goldhall makes about messages, servers, roles and events. None needs a privileged intent.
// An interaction's first answer is in `interactions/reply.ts`.
import { randomBytes } from 'node:crypto';
import {
  type APIChannel,
  type APIGuild,
  type APIGuildMember,
  type APIGuildScheduledEvent,
  type APIMessage,
  type APIRole,
  type APITextChannel,
  type RESTPostAPIGuildScheduledEventJSONBody,
  Routes,
} from 'discord.js';
import type { Champion } from '../../db/rituals.ts';
import { failureOf, RequestError } from './errors.ts';
import type { ChannelFacts, GuildFacts } from './permissions.ts';
import type { Rest } from './pipeline.ts';
import { type Payload, requestBody } from './upload.ts';

export const HISTORY_PAGE = 100;
/** What one `readGuild` costs. */
export const READ_GUILD_REQUESTS = 3;
/** The message that an interaction's first answer made, or that its pressed control was on. */
export const ORIGINAL = '@original';
/** An interaction's token lives 15 minutes. */
export const TOKEN_LIFE_MS = 14 * 60_000;

/** Only a token reaches a private message. `path` is `ORIGINAL`, or the id of one of that token's follow-ups. */
export interface PrivateAddress {
  id: string;
  token: string;
  tokenAt: number;
  path: string;
}

export function liveToken(held: { token: string | null; tokenAt: number } | undefined, now: number): string | null {
  return held && now - held.tokenAt < TOKEN_LIFE_MS ? held.token : null;
}

export function newNonce(): string {
  return randomBytes(12).toString('hex');
}

/** Without Embed Links, Discord may take a message and leave its embed out. */
export function lostItsEmbed({ body }: Payload, message: APIMessage): boolean {
  return (body.embeds?.length ?? 0) > message.embeds.length;
}

function withItsEmbed(payload: Payload, edited: APIMessage): APIMessage {
  if (lostItsEmbed(payload, edited)) throw new RequestError('Discord left the embed out', 'noPermission');
  return edited;
}

export class Api {
  readonly rest: Rest;
  readonly botId: string;
  /** Undefined until the gateway has described that server. */
  readonly hasHiddenChannels: (guildId: string) => boolean | undefined;
  readonly #applicationId: string;

  constructor(
    rest: Rest,
    application: { id: string; bot?: { id: string } },
    hasHiddenChannels: (guildId: string) => boolean | undefined,
  ) {
    this.rest = rest;
    this.botId = application.bot?.id ?? application.id;
    this.#applicationId = application.id;
    this.hasHiddenChannels = hasHiddenChannels;
  }

  /** It takes no nonce, so each try whose answer is lost may leave a copy. */
  followUp(token: string, { body, files }: Payload, mostTries?: number): Promise<APIMessage> {
    return this.rest.request('POST', Routes.webhook(this.#applicationId, token), {
      ...requestBody(body, files),
      isByToken: true,
      mostTries,
    });
  }

  /** A token reaches its `ORIGINAL`, and its own follow-ups by their ids. */
  getByToken(token: string, messageId: string = ORIGINAL): Promise<APIMessage> {
    return this.rest.request('GET', this.#tokenRoute(token, messageId), { isByToken: true });
  }

  async editByToken(token: string, messageId: string, payload: Payload): Promise<APIMessage> {
    const options = { ...requestBody(payload.body, payload.files), isByToken: true };
    return withItsEmbed(payload, await this.rest.request('PATCH', this.#tokenRoute(token, messageId), options));
  }

  async deleteByToken(token: string, messageId: string): Promise<void> {
    await this.rest.request('DELETE', this.#tokenRoute(token, messageId), { isByToken: true });
  }

  /** However often it is sent under one nonce within a few minutes, Discord makes one message. */
  post(channelId: string, { body, files }: Payload, nonce: string): Promise<APIMessage> {
    return this.rest.request(
      'POST',
      Routes.channelMessages(channelId),
      requestBody({ ...body, nonce, enforce_nonce: true }, files),
    );
  }

  async edit(channelId: string, messageId: string, payload: Payload): Promise<APIMessage> {
    const options = requestBody(payload.body, payload.files);
    return withItsEmbed(
      payload,
      await this.rest.request('PATCH', Routes.channelMessage(channelId, messageId), options),
    );
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.rest.request('DELETE', Routes.channelMessage(channelId, messageId));
  }

  /** The page that follows that id, newest first. It is empty where the bot may not read the history. */
  messagesAfter(channelId: string, after: string): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after, limit: String(HISTORY_PAGE) });
    return this.rest.request('GET', Routes.channelMessages(channelId), { query });
  }

  async lastMessageId(channelId: string): Promise<string | undefined> {
    return (await this.rest.request<APITextChannel>('GET', Routes.channel(channelId))).last_message_id ?? undefined;
  }

  async openDm(userId: string): Promise<string> {
    return (await this.rest.request<APIChannel>('POST', Routes.userChannels(), { body: { recipient_id: userId } })).id;
  }

  /** Undefined where the bot is no member, as when only its commands were added. */
  async readGuild(id: string): Promise<GuildFacts | undefined> {
    try {
      const { owner_id: ownerId, roles } = await this.rest.request<APIGuild>('GET', Routes.guild(id));
      const member = await this.rest.request<APIGuildMember>('GET', Routes.guildMember(id, this.botId));
      const channels = await this.rest.request<ChannelFacts[]>('GET', Routes.guildChannels(id));
      const bot = { id: this.botId, roleIds: member.roles };
      return { id, ownerId, roles, channels, hasHiddenChannels: this.hasHiddenChannels(id), bot };
    } catch (error) {
      if (['tryLater', 'bug'].includes(failureOf(error))) throw error;
      return undefined;
    }
  }

  /** False where Discord will not say. */
  async hasLeft(guildId: string, userId: string): Promise<boolean> {
    try {
      await this.rest.request('GET', Routes.guildMember(guildId, userId));
      return false;
    } catch (error) {
      if (['tryLater', 'bug'].includes(failureOf(error))) throw error;
      return failureOf(error) === 'memberGone';
    }
  }

  /** The server's events that the bot made. */
  async ownEvents(guildId: string): Promise<APIGuildScheduledEvent[]> {
    const events = await this.rest.request<APIGuildScheduledEvent[]>('GET', Routes.guildScheduledEvents(guildId));
    return events.filter(({ creator_id: creatorId }) => creatorId === this.botId);
  }

  /** Tried once, since a second try could make a second event. */
  async createEvent(guildId: string, body: RESTPostAPIGuildScheduledEventJSONBody): Promise<void> {
    await this.rest.request('POST', Routes.guildScheduledEvents(guildId), { body, mostTries: 1 });
  }

  /** One that is gone already counts as deleted. */
  async deleteEvent(guildId: string, eventId: string): Promise<void> {
    await this.rest.request('DELETE', Routes.guildScheduledEvent(guildId, eventId)).catch((error: unknown) => {
      if (failureOf(error) !== 'eventGone') throw error;
    });
  }

  /** Makes a role with no permissions, and gives its id. Here and below, `reason` goes in the server's audit log. */
  async createRole(guildId: string, name: string, color: number, reason: string): Promise<string> {
    // Left out, the permissions would be those of @everyone.
    const body = { name, colors: { primary_color: color }, permissions: '0' };
    return (await this.rest.request<APIRole>('POST', Routes.guildRoles(guildId), { body, reason, mostTries: 1 })).id;
  }

  /** Giving a role twice, or taking one that is not held, succeeds. */
  async setRole({ scope, userId, roleId }: Champion, isHeld: boolean, reason: string): Promise<void> {
    await this.rest.request(isHeld ? 'PUT' : 'DELETE', Routes.guildMemberRole(scope, userId, roleId), { reason });
  }

  #tokenRoute(token: string, messageId: string): `/${string}` {
    return `/webhooks/${this.#applicationId}/${token}/messages/${messageId}`;
  }
}
