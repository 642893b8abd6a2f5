// Keeps all requests that bear the bot's token under Discord's global limit, however lag bunches them on the way.
import type { REST } from '@discordjs/rest';

/** Of the 50 a second that Discord allows. The rest are for the outage probe and the gateway's logins. */
export const GATE_PLACES = 47;
/** A little over a second, as timers may fire early. */
const WINDOW_MS = 1005;

/**
 * Discord counts a request at some moment between its sending and its answer. So each keeps its place until a second
 * after it has ended, and no second at Discord's end can hold more than there are places.
 */
export class Gate {
  readonly #now: () => number;
  readonly #waiting = new Set<() => void>();
  /** Oldest first. */
  #endedAt: number[] = [];
  #inFlight = 0;
  #timer: NodeJS.Timeout | undefined;

  /** `now` must never go back. */
  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whether a request would go at once. Work that can wait asks this, so that the queue here stays short. */
  hasRoom(): boolean {
    this.#admit(this.#now() - WINDOW_MS);
    return this.#hasPlace();
  }

  async pass<Answer>(send: () => Promise<Answer>, signal?: AbortSignal | null): Promise<Answer> {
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

  #hasPlace(): boolean {
    return this.#inFlight + this.#endedAt.length < GATE_PLACES;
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
      if (!this.#hasPlace()) return;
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
      // The timer vouches for the second, even where a clock of the caller's own stands still.
      this.#admit(oldest);
      this.#wakeLater();
    };
    this.#timer = setTimeout(wake, Math.max(0, oldest + WINDOW_MS - this.#now()));
  }
}

/** Every attempt passes, the library's own retries too. */
export function sendThrough(gate: Gate, rest: REST): void {
  const { makeRequest } = rest.options;
  rest.options.makeRequest = (url, init) => gate.pass(() => makeRequest(url, init), init.signal as AbortSignal);
  // The library's own count goes by the wall clock: set back an hour, it would allow 50 requests in that hour.
  rest.options.globalRequestsPerSecond = Infinity;
  rest.globalRemaining = Infinity;
}
