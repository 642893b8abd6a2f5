import type { Reply } from './reply.ts';

type Redraw = () => Promise<void>;

/** Keeps quick presses on one private message in order. Such a message changes only when it is pressed. */
export class PrivateWriter {
  /** For each message being written, the newest redraw that waits its turn. */
  readonly #waiting = new Map<string, Redraw | null>();

  /** `redraw` must read the newest state when it is called, and send it with `reply.update`. */
  async pressed(reply: Reply, messageId: string, redraw: Redraw): Promise<void> {
    if (this.#waiting.has(messageId)) await reply.acknowledge();
    if (this.#waiting.has(messageId)) {
      this.#waiting.set(messageId, redraw);
      return;
    }
    let failure: { error: unknown } | undefined;
    for (let next: Redraw | null | undefined = redraw; next; next = this.#waiting.get(messageId)) {
      this.#waiting.set(messageId, null);
      await next().catch((error: unknown) => {
        failure ??= { error };
      });
    }
    this.#waiting.delete(messageId);
    if (failure) throw failure.error;
  }
}
