// Keeps all requests that bear the bot's token under Discord's global limit, however lag bunches them on the way, and
// divides that limit among the kinds of work. A library's limiter would not do: this one runs on the bot's own clock.
import { rateLimited } from './errors.ts';

/** Of the 50 a second that Discord allows. The rest are for the outage probe and the gateway's logins. */
export const GLOBAL_SLOTS = 47;
/** A little over a second, as timers may fire early. */
const WINDOW_MS = 1005;

/**
 * Discord counts a request at some moment between its sending and its answer. So each keeps its slot until a second
 * after it has ended, and no second at Discord's end can hold more than there are slots.
 */
export class GlobalLimit {
  readonly #now: () => number;
  readonly #waiting = new Set<() => void>();
  /** Oldest first. */
  #endedAt: number[] = [];
  #inFlight = 0;
  #closedUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whether a request would go at once. Work that can wait asks this, so that the queue here stays short. */
  hasRoom(): boolean {
    this.#admit(this.#now() - WINDOW_MS);
    return this.#isUnderLimit() && this.#now() >= this.#closedUntil;
  }

  /** For when Discord says that the limit was passed all the same, as by another host with this token. */
  closeFor(waitMs: number): void {
    this.#closedUntil = this.#now() + waitMs;
  }

  async pass<Answer>(send: () => Promise<Answer>, signal?: AbortSignal | null): Promise<Answer> {
    const closedMs = this.#closedUntil - this.#now();
    if (closedMs > 0) throw rateLimited(closedMs);
    if (this.hasRoom()) this.#inFlight += 1;
    else await this.#queue(signal);
    try {
      return await send();
    } finally {
      this.#inFlight -= 1;
      this.#endedAt.push(this.#now());
      this.#wakeLater();
    }
  }

  #isUnderLimit(): boolean {
    return this.#inFlight + this.#endedAt.length < GLOBAL_SLOTS;
  }

  #queue(signal: AbortSignal | null | undefined): Promise<void> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      this.#waiting.add(resolve);
      signal?.addEventListener('abort', () => this.#waiting.delete(resolve) && reject(signal.reason));
      this.#wakeLater();
    });
  }

  #admit(endedBy: number): void {
    if ((this.#endedAt[0] ?? Infinity) <= endedBy) this.#endedAt = this.#endedAt.filter((at) => at > endedBy);
    for (const letIn of this.#waiting) {
      if (!this.#isUnderLimit()) return;
      this.#waiting.delete(letIn);
      this.#inFlight += 1;
      letIn();
    }
  }

  #wakeLater(): void {
    const [oldest] = this.#endedAt;
    if (this.#timer || this.#waiting.size === 0 || oldest === undefined) return;
    const wake = (): void => {
      this.#timer = undefined;
      // The timer shows that the second has passed, even where a clock of the caller's own stands still.
      this.#admit(oldest);
      this.#wakeLater();
    };
    this.#timer = setTimeout(wake, Math.max(0, oldest + WINDOW_MS - this.#now()));
  }

  /** A steady part of the limit for one kind of work. A second's worth may be used in advance. */
  quota(perSecond: number): Quota {
    const gapMs = 1000 / perSecond;
    let spentUntil = 0;
    return {
      hasRoom: () => spentUntil - 1000 <= this.#now() && this.hasRoom(),
      spend: (requests) => {
        spentUntil = Math.max(spentUntil, this.#now()) + requests * gapMs;
      },
    };
  }
}

export interface Quota {
  hasRoom(): boolean;
  spend(requests: number): void;
}
