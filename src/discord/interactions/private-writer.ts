// Writes private boards and panels, which only an interaction's token can reach and which no timer changes.
import { LRUCache } from 'lru-cache';
import type { Logger } from '../../runtime/log.ts';
import { liveToken } from '../boards/state.ts';
import type { Api } from '../connection/api.ts';
import { classify } from '../connection/failures.ts';
import type { Payload } from '../messages/payload.ts';
import type { Reply } from './reply.ts';

/** Draws the state as it is when called, and sends it by the way given. */
type Draw = (send: (payload: Payload) => Promise<unknown>) => Promise<void>;

export class PrivateWriter {
  /** For each message being written, the newest redraw that waits its turn. */
  readonly #waiting = new Map<string, (() => Promise<void>) | null>();
  /** The way to each subject's latest message. A restart forgets it, which leaves one spare message for one person. */
  readonly #latest = new LRUCache<string, { token: string; tokenAt: number; frame: number }>({ max: 5000 });
  #framesBegun = 0;
  readonly #api: Api;
  readonly #now: () => number;
  readonly #log: Logger;

  constructor(api: Api, now: () => number, log: Logger) {
    this.#api = api;
    this.#now = now;
    this.#log = log;
  }

  /** Replies with a new message, and deletes the last one on the same subject, so that commands leave no pile. */
  async post(reply: Reply, subject: string, draw: Draw): Promise<void> {
    const frame = ++this.#framesBegun;
    await draw((payload) => reply.privately(payload));
    const wasOvertaken = (this.#latest.get(subject)?.frame ?? 0) > frame;
    const older = wasOvertaken ? reply.token : this.#tokenFor(subject);
    if (!wasOvertaken) this.#remember(subject, reply, frame);
    if (!older) return;
    await this.#api.deleteOriginal(older).catch((error) => this.#log.debug({ error }, 'A private message stays'));
  }

  /** Redraws the message that was pressed. Quick presses merge, and land in order. */
  async pressed(reply: Reply, messageId: string, subject: string, draw: Draw): Promise<void> {
    const redraw = (): Promise<void> => this.#redraw(reply, subject, draw);
    if (this.#waiting.has(messageId) && reply.stage === 'unanswered') await reply.acknowledge();
    if (this.#waiting.has(messageId)) {
      this.#waiting.set(messageId, redraw);
      return;
    }
    let failure: { error: unknown } | undefined;
    for (let next: typeof redraw | null | undefined = redraw; next; next = this.#waiting.get(messageId)) {
      this.#waiting.set(messageId, null);
      await next().catch((error: unknown) => {
        failure ??= { error };
      });
    }
    this.#waiting.delete(messageId);
    if (failure) throw failure.error;
  }

  async #redraw(reply: Reply, subject: string, draw: Draw): Promise<void> {
    const frame = ++this.#framesBegun;
    try {
      await draw((payload) => reply.update(payload));
      this.#remember(subject, reply, frame);
    } catch (error) {
      // The move counted though its answer was late, and an earlier token can still show it.
      const older = this.#tokenFor(subject);
      if (older && classify(error) === 'late') await draw((payload) => this.#api.editOriginal(older, payload));
      throw error;
    }
  }

  #tokenFor(subject: string): string | null {
    return liveToken(this.#latest.get(subject), this.#now());
  }

  #remember(subject: string, { token }: Reply, frame: number): void {
    this.#latest.set(subject, { token, tokenAt: this.#now(), frame });
  }
}
