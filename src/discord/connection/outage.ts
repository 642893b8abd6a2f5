// Whether Discord's REST side is down. Silence only raises the question. A probe that belongs to no channel settles
// it, and any answer at all closes it, so neither one channel's trouble nor a full line passes for an outage.
import { DiscordAPIError, RateLimitError, REST } from '@discordjs/rest';
import { Routes } from 'discord.js';
import { UnderWay } from '../../runtime/under-way.ts';
import { ANSWER_DEADLINE_MS, restOptions } from './api.ts';

/** A silence this long is probed, and then once in as long again. */
const PROBE_GAP_MS = 1000;
/** A shorter failure is mended by retries before anyone could miss a turn by it. */
const SHORTEST_OUTAGE_MS = 2000;
/** While a player thinks, no request is made that could show an outage. */
const IDLE_PROBE_MS = 5000;

export class OutageWatch {
  readonly #now: () => number;
  readonly #prober: REST;
  readonly #probes = new UnderWay();
  /** When the first request since the last answer was sent. */
  #silentSince: number | undefined;
  #answeredAt: number;
  #probedAt = Number.NEGATIVE_INFINITY;
  #hasProbeFailed = false;

  /** `now` must never go back. */
  constructor(apiUrl: string | undefined, token: string, now: () => number) {
    this.#now = now;
    this.#answeredAt = now();
    const once = { retries: 0, timeout: ANSWER_DEADLINE_MS, rejectOnRateLimit: () => true };
    const unswept = { hashSweepInterval: 0, handlerSweepInterval: 0 };
    this.#prober = new REST({ ...restOptions(apiUrl), ...once, ...unswept }).setToken(token);
  }

  watch({ options }: REST): void {
    const { makeRequest } = options;
    options.makeRequest = async (url, init) => {
      this.#silentSince ??= this.#now();
      const response = await makeRequest(url, init);
      if (response.status < 500) this.#noteAnswer();
      return response;
    };
  }

  isDown(): boolean {
    return this.#hasProbeFailed && this.#silentMs() >= SHORTEST_OUTAGE_MS;
  }

  /** `isAtStake` says whether a deadline is near enough to be worth a request when nothing else is being sent. */
  probeIfDue(isAtStake: () => boolean): void {
    const now = this.#now();
    if (this.#probes.size > 0 || now - this.#probedAt < PROBE_GAP_MS) return;
    if (this.#silentMs() < PROBE_GAP_MS && (now - this.#answeredAt < IDLE_PROBE_MS || !isAtStake())) return;
    this.#probedAt = now;
    this.#silentSince ??= now;
    this.#probes.add(this.#probe(now));
  }

  drain(): Promise<void> {
    return this.#probes.drain();
  }

  async #probe(sentAt: number): Promise<void> {
    try {
      await this.#prober.get(Routes.user());
      this.#noteAnswer();
    } catch (error) {
      if (error instanceof DiscordAPIError || error instanceof RateLimitError) this.#noteAnswer();
      else if ((this.#silentSince ?? Infinity) <= sentAt) this.#hasProbeFailed = true;
    }
  }

  #silentMs(): number {
    return this.#silentSince === undefined ? 0 : this.#now() - this.#silentSince;
  }

  #noteAnswer(): void {
    this.#silentSince = undefined;
    this.#answeredAt = this.#now();
    this.#hasProbeFailed = false;
  }
}
