// Every request that Goldhall makes to Discord about messages.
import { randomBytes } from 'node:crypto';
import { type RateLimitData, REST, type RESTOptions } from '@discordjs/rest';
import { type APIMessage, type APITextChannel, Routes } from 'discord.js';
import { Uplink } from '../../pictures/uplink.ts';
import { dispatcher } from '../../runtime/proxy.ts';
import { shareUplink } from './transport.ts';
import { type Payload, requestBody } from './upload.ts';

type CallbackResult = { resource?: { message?: APIMessage } } | undefined;

/** Discord takes the first answer to an interaction for this long. */
export const ANSWER_DEADLINE_MS = 3000;
/** After this the library sends a request again, though its first copy may still arrive. */
export const REQUEST_TIMEOUT_MS = 10_000;
/** Discord knows a nonce for "a few minutes". After that, posting under it again would make a second message. */
export const NONCE_LIFE_MS: number = 2 * 60_000;
export const HISTORY_PAGE = 100;
/** A frame that would wait longer is dropped, and the writer draws a newer one later. */
const LONGEST_EDIT_WAIT_MS = 1000;
/** The library keeps limits by the wall clock. Were that set back an hour, a post would sleep for the hour. */
const LONGEST_CHANNEL_WAIT_MS = 60_000;

function isTooLongAWait({ method, route, timeToReset, retryAfter }: RateLimitData): boolean {
  const waitMs = Math.max(timeToReset, retryAfter);
  if (method.toUpperCase() === 'PATCH') return waitMs > LONGEST_EDIT_WAIT_MS;
  return route.startsWith('/channels/') && waitMs > LONGEST_CHANNEL_WAIT_MS;
}

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    ...(apiUrl && { api: apiUrl }),
    agent: dispatcher,
    timeout: REQUEST_TIMEOUT_MS,
    // There is a handler for each interaction token, and by default they pile up for an hour.
    handlerSweepInterval: 30_000,
    rejectOnRateLimit: isTooLongAWait,
  };
}

/**
 * Apart from the client's own `rest`, which comes from the library's CommonJS build: its errors are of other classes
 * than those imported here, and would all pass for network trouble.
 */
export function createRest(apiUrl: string | undefined, token: string): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

export function newNonce(): string {
  return randomBytes(12).toString('hex');
}

export class Api {
  readonly uplink: Uplink = new Uplink();
  readonly #bot: REST;
  /** Apart from the bot's: Discord exempts these routes from its global limit, and a 401 here must not cost our token. */
  readonly #byToken: REST;
  readonly #applicationId: string;

  constructor(bot: REST, apiUrl: string | undefined, applicationId: string) {
    this.#bot = bot;
    this.#byToken = new REST({ ...restOptions(apiUrl), globalRequestsPerSecond: Infinity, offset: 0 });
    this.#applicationId = applicationId;
    shareUplink([bot, this.#byToken], this.uplink);
  }

  /** For those who watch or pace every request. */
  get rests(): { bot: REST; byToken: REST } {
    return { bot: this.#bot, byToken: this.#byToken };
  }

  callback(
    id: string,
    token: string,
    type: number,
    data?: object,
    files?: Payload['files'],
    wantsMessage = false,
  ): Promise<CallbackResult> {
    return this.#byToken.post(Routes.interactionCallback(id, token), {
      auth: false,
      ...requestBody({ type, data }, files),
      query: wantsMessage ? new URLSearchParams({ with_response: 'true' }) : undefined,
    }) as Promise<CallbackResult>;
  }

  getOriginal(token: string): Promise<APIMessage> {
    return this.#byToken.get(this.#original(token), { auth: false }) as Promise<APIMessage>;
  }

  editOriginal(token: string, { body, files }: Payload): Promise<APIMessage> {
    return this.#byToken.patch(this.#original(token), {
      ...requestBody(body, files),
      auth: false,
    }) as Promise<APIMessage>;
  }

  async deleteOriginal(token: string): Promise<void> {
    await this.#byToken.delete(this.#original(token), { auth: false });
  }

  followUp(token: string, { body, files }: Payload): Promise<APIMessage> {
    const route = Routes.webhook(this.#applicationId, token);
    return this.#byToken.post(route, { ...requestBody(body, files), auth: false }) as Promise<APIMessage>;
  }

  post(channelId: string, { body, files }: Payload, nonce: string = newNonce()): Promise<APIMessage> {
    // The library repeats a request whose answer was lost; the nonce keeps that to one message.
    const once = { ...body, nonce, enforce_nonce: true };
    return this.#bot.post(Routes.channelMessages(channelId), requestBody(once, files)) as Promise<APIMessage>;
  }

  edit(channelId: string, messageId: string, { body, files }: Payload): Promise<APIMessage> {
    return this.#bot.patch(
      Routes.channelMessage(channelId, messageId),
      requestBody(body, files),
    ) as Promise<APIMessage>;
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.#bot.delete(Routes.channelMessage(channelId, messageId));
  }

  /** The page that follows that id, newest first. It is empty where the bot may not read the history. */
  messagesAfter(channelId: string, after: string): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after, limit: String(HISTORY_PAGE) });
    return this.#bot.get(Routes.channelMessages(channelId), { query }) as Promise<APIMessage[]>;
  }

  async lastMessageId(channelId: string): Promise<string | undefined> {
    const channel = (await this.#bot.get(Routes.channel(channelId))) as APITextChannel;
    return channel.last_message_id ?? undefined;
  }

  close(): void {
    for (const rest of [this.#bot, this.#byToken]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
  }

  #original(token: string): `/${string}` {
    return `/webhooks/${this.#applicationId}/${token}/messages/@original`;
  }
}
