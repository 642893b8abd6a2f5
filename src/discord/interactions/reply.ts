import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Catalogue } from '../../language/catalogues.ts';
import { isCloseCall } from '../../pictures/headroom.ts';
import { ANSWER_DEADLINE_MS, type Api } from '../connection/api.ts';
import { classify } from '../connection/failures.ts';
import { type Payload, textPayload } from '../messages/payload.ts';

export interface Posted {
  message: APIMessage;
  /** A token whose original message this is, if there is one. */
  token: string | null;
}

function asPrivate({ body, files }: Payload): Payload {
  return { body: { ...body, flags: MessageFlags.Ephemeral }, files };
}

/** The way back to one interaction. It sends exactly one acknowledgement; whatever comes after goes by the token. */
export class Reply {
  readonly token: string;
  /** Discord had an answer already. That is mostly the first copy of ours, but may be an earlier process's. */
  wasForestalled = false;
  readonly #api: Api;
  readonly #id: string;
  readonly #t: Catalogue;
  readonly #dueAt: number;
  /** `placeholder`: deferred, with a private "thinking" message that waits to be filled. */
  #stage: 'unanswered' | 'placeholder' | 'answered' | 'lost' = 'unanswered';

  constructor(api: Api, id: string, token: string, t: Catalogue, lateMs = 0) {
    this.#dueAt = performance.now() + ANSWER_DEADLINE_MS - lateMs;
    this.#t = t;
    this.#api = api;
    this.#id = id;
    this.token = token;
  }

  get stage(): string {
    return this.#stage;
  }

  /** Until Discord stops waiting. What follows the acknowledgement has no deadline. */
  get msLeft(): number {
    return this.#stage === 'unanswered' ? this.#dueAt - performance.now() : Infinity;
  }

  async privately(payload: Payload): Promise<void> {
    if (this.#stage === 'unanswered') await this.#callback(Type.ChannelMessageWithSource, asPrivate(payload));
    else if (this.#stage === 'placeholder') await this.#fillPlaceholder(payload);
    else if (this.#stage === 'answered') await this.#api.followUp(this.token, asPrivate(payload));
  }

  async publicly(payload: Payload): Promise<Posted> {
    if (this.#stage === 'unanswered') {
      const message = await this.#callback(Type.ChannelMessageWithSource, payload, true);
      return { message: message ?? (await this.#api.getOriginal(this.token)), token: this.token };
    }
    // Sent straight after a deferral, a follow-up would fill the placeholder and stay private.
    if (this.#stage === 'placeholder') await this.#fillPlaceholder(textPayload(this.#t.common.seeBelow()));
    return { message: await this.#api.followUp(this.token, payload), token: null };
  }

  /** Replaces the message that was pressed. */
  async update(payload: Payload): Promise<void> {
    // An acknowledgement is small, and the edit after it has no deadline.
    const [{ uplink }, bytes] = [this.#api, payload.files?.[0]?.data.length];
    if (bytes && isCloseCall(uplink, this.msLeft)) await uplink.keepRoom(bytes, () => this.acknowledge());
    if (this.#stage === 'unanswered') await this.#callback(Type.UpdateMessage, payload);
    else await this.#api.editOriginal(this.token, payload);
  }

  /** Answers a press with nothing to see. */
  async acknowledge(): Promise<void> {
    await this.#callback(Type.DeferredMessageUpdate);
  }

  /** Deletes the message that was pressed. */
  async dismiss(): Promise<void> {
    await this.acknowledge();
    await this.#api.deleteOriginal(this.token).catch((error: unknown) => {
      // The second half of a double tap finds it gone.
      if (classify(error) !== 'messageGone') throw error;
    });
  }

  async deferPrivately(): Promise<void> {
    await this.#callback(Type.DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } });
    this.#stage = 'placeholder';
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#callback(Type.Modal, { body: modal });
  }

  async #fillPlaceholder(payload: Payload): Promise<void> {
    await this.#api.editOriginal(this.token, payload);
    this.#stage = 'answered';
  }

  async #callback(
    type: Type,
    payload?: { body: object; files?: Payload['files'] },
    wantsMessage = false,
  ): Promise<APIMessage | undefined> {
    if (this.#stage !== 'unanswered') throw new Error('The interaction has been acknowledged already');
    this.#stage = 'answered';
    try {
      const result = await this.#api.callback(this.#id, this.token, type, payload?.body, payload?.files, wantsMessage);
      return result?.resource?.message;
    } catch (error) {
      const failure = classify(error);
      this.wasForestalled = failure === 'alreadyAnswered';
      if (this.wasForestalled) return undefined;
      // A refused callback does not use up the acknowledgement. After a late or vanished one, nothing is known to work.
      this.#stage = failure === 'late' || failure === 'passing' ? 'lost' : 'unanswered';
      throw error;
    }
  }
}
