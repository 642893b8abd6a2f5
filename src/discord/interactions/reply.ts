// The way back to one interaction. Discord takes exactly one acknowledgement, and whatever follows goes by the token.
import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  Routes,
  SnowflakeUtil,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Catalogue } from '../../language/catalogues.ts';
import { mayMissDeadline } from '../../pictures/headroom.ts';
import { type Payload, textPayload } from '../messages/payload.ts';
import { type Api, ORIGINAL } from '../rest/api.ts';
import { failureOf, RequestError } from '../rest/errors.ts';
import { ANSWER_DEADLINE_MS } from '../rest/pipeline.ts';
import { requestBody } from '../rest/upload.ts';

type AnswerResult = { resource?: { message?: APIMessage } } | undefined;

/** `placeholder`: deferred, with a private "thinking" message that waits to be filled. */
type Stage = 'unanswered' | 'placeholder' | 'answered' | 'lost';

export interface Posted {
  message: APIMessage;
  /** How the token reaches it: `ORIGINAL`, or a follow-up's id. The original is then another message, perhaps a board. */
  path: string;
}

function asPrivate({ body, files }: Payload): Payload {
  return { body: { ...body, flags: MessageFlags.Ephemeral }, files };
}

export class Reply {
  readonly token: string;
  /** Set if Discord had an answer already: an earlier copy of this one, or else another process's. */
  earlierAnswer: 'ours' | 'foreign' | undefined;
  readonly #api: Api;
  readonly #id: string;
  readonly #t: Catalogue;
  readonly #dueAt: number;
  #stage: Stage = 'unanswered';

  constructor(api: Api, id: string, token: string, t: Catalogue, lateMs = 0) {
    this.#dueAt = performance.now() + ANSWER_DEADLINE_MS - lateMs;
    this.#t = t;
    this.#api = api;
    this.#id = id;
    this.token = token;
  }

  get stage(): Stage {
    return this.#stage;
  }

  /** Until Discord stops waiting. What follows the acknowledgement has no deadline. */
  get msLeft(): number {
    return this.#stage === 'unanswered' ? this.#dueAt - performance.now() : Infinity;
  }

  /** Gives nothing where no message is known to have been made. */
  async privately(payload: Payload): Promise<Posted | undefined> {
    if (this.#stage === 'lost') return undefined;
    if (this.#stage === 'answered') return this.followUp(payload, true);
    if (this.#stage === 'placeholder') return { message: await this.#fillPlaceholder(payload), path: ORIGINAL };
    const answered = await this.#answer(Type.ChannelMessageWithSource, asPrivate(payload));
    const message = this.earlierAnswer === 'ours' ? await this.#api.getByToken(this.token) : answered;
    return message && { message, path: ORIGINAL };
  }

  async publicly(payload: Payload): Promise<Posted> {
    if (this.#stage === 'unanswered') {
      const message = await this.#answer(Type.ChannelMessageWithSource, payload);
      return { message: message ?? (await this.#api.getByToken(this.token)), path: ORIGINAL };
    }
    // Sent straight after a deferral, a follow-up would fill the placeholder and stay private.
    if (this.#stage === 'placeholder') await this.#fillPlaceholder(textPayload(this.#t.common.seeBelow()));
    return this.followUp(payload, false);
  }

  /** A further message, once the interaction has been answered. */
  async followUp(payload: Payload, isPrivate: boolean, mostTries?: number): Promise<Posted> {
    const message = await this.#api.followUp(this.token, isPrivate ? asPrivate(payload) : payload, mostTries);
    return { message, path: message.id };
  }

  /** Replaces the message that was pressed. */
  async update(payload: Payload): Promise<void> {
    const { uplink } = this.#api.rest;
    const bytes = payload.files?.[0]?.data.length;
    // A picture that may be late is acknowledged first. It then goes as an edit, which has no deadline.
    if (bytes && mayMissDeadline(uplink, this.msLeft)) await uplink.reserveWhile(bytes, () => this.acknowledge());
    if (this.#stage === 'unanswered') await this.#answer(Type.UpdateMessage, payload);
    else await this.#api.editByToken(this.token, ORIGINAL, payload);
  }

  /** Replaces a message that this reply has made. */
  async replace({ path }: Posted, payload: Payload): Promise<void> {
    await this.#api.editByToken(this.token, path, payload);
  }

  /** Answers a press with nothing to see. */
  async acknowledge(): Promise<void> {
    await this.#answer(Type.DeferredMessageUpdate);
  }

  /** Deletes the message that was pressed. */
  async dismiss(): Promise<void> {
    await this.acknowledge();
    await this.#api.deleteByToken(this.token, ORIGINAL).catch((error: unknown) => {
      // The second half of a double tap finds it gone.
      if (failureOf(error) !== 'messageGone') throw error;
    });
  }

  async deferPrivately(): Promise<void> {
    await this.#answer(Type.DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } });
    this.#stage = 'placeholder';
  }

  async openModal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#answer(Type.Modal, { body: modal });
  }

  async #fillPlaceholder(payload: Payload): Promise<APIMessage> {
    const message = await this.#api.editByToken(this.token, ORIGINAL, payload);
    this.#stage = 'answered';
    return message;
  }

  /** The one answer that Discord takes, within three seconds. */
  async #answer(type: Type, payload?: { body: object; files?: Payload['files'] }): Promise<APIMessage | undefined> {
    if (this.#stage !== 'unanswered') throw new Error('The interaction has been acknowledged already');
    this.#stage = 'answered';
    try {
      const route = Routes.interactionCallback(this.#id, this.token);
      const result = await this.#api.rest.request<AnswerResult>('POST', route, {
        ...requestBody({ type, data: payload?.body }, payload?.files),
        query: type === Type.ChannelMessageWithSource ? new URLSearchParams({ with_response: 'true' }) : undefined,
        isByToken: true,
        longestWaitMs: ANSWER_DEADLINE_MS / 2,
      });
      return result?.resource?.message;
    } catch (error) {
      const failure = failureOf(error);
      if (error instanceof RequestError && failure === 'alreadyAnswered') {
        this.earlierAnswer = error.wasRepeated ? 'ours' : 'foreign';
        return undefined;
      }
      // A refused callback does not use up the acknowledgement. After a late or lost one, nothing is known to work.
      this.#stage = failure === 'tooLate' || failure === 'tryLater' ? 'lost' : 'unanswered';
      throw error;
    }
  }
}

const LATENESS_SPAN_MS = 15_000;

/**
 * Gives a function that says how late an interaction has arrived. An id holds the time by Discord's clock, which ours
 * matches only to a second or two, so the promptest of the last 15 to 30 seconds counts as on time.
 */
export function createLateness(now: () => number): (interactionId: string) => number {
  let leastAges = { since: -Infinity, current: Infinity, previous: Infinity };
  return (interactionId) => {
    const at = now();
    const sinceMs = Math.abs(at - leastAges.since);
    if (sinceMs >= LATENESS_SPAN_MS) {
      leastAges = {
        since: at,
        current: Infinity,
        previous: sinceMs < 2 * LATENESS_SPAN_MS ? leastAges.current : Infinity,
      };
    }
    const ageMs = at - SnowflakeUtil.timestampFrom(interactionId);
    leastAges.current = Math.min(leastAges.current, ageMs);
    return ageMs - Math.min(leastAges.current, leastAges.previous);
  };
}
