// Whether Discord's REST side is down for this bot. Silence or refusals only raise the question. A probe that belongs to
// no channel settles it, and any request that gets through closes it, so neither one channel's trouble nor a full
// uplink is taken for an outage.
import { REST } from '@discordjs/rest';
import { Routes } from 'discord.js';
import { UnderWay } from '../../runtime/under-way.ts';
import { ANSWER_DEADLINE_MS, restOptions } from './api.ts';
import { describeFailure, retryAfterMs } from './failures.ts';

/** A silence this long is probed, and then once in as long again. */
const PROBE_GAP_MS = 1000;
/** A long rate limit is sometimes lifted early. */
const LONGEST_PROBE_GAP_MS = 60_000;
/** A shorter failure is mended by retries before anyone could miss a turn by it. */
const SHORTEST_OUTAGE_MS = 2000;
/** While a player thinks, no request is made that could show an outage. */
const IDLE_PROBE_MS = 5000;
/** A revoked token, a block and a ban give these to every request, so they do not show that Discord can be used. */
const SHUT_OUT_STATUSES = [401, 403, 429];

export class OutageWatch {
  readonly prober: REST;
  readonly #token: string;
  readonly #now: () => number;
  readonly #probes = new UnderWay();
  /** When the first request since the last answer was sent. */
  #silentSince: number | undefined;
  #answeredAt: number;
  #nextProbeAt = Number.NEGATIVE_INFINITY;
  #probeFailure: string | undefined;

  /** `now` must never go back. */
  constructor(apiUrl: string | undefined, token: string, now: () => number) {
    this.#token = token;
    this.#now = now;
    this.#answeredAt = now();
    const once = { retries: 0, timeout: ANSWER_DEADLINE_MS, rejectOnRateLimit: () => true };
    const unswept = { hashSweepInterval: 0, handlerSweepInterval: 0 };
    this.prober = new REST({ ...restOptions(apiUrl), ...once, ...unswept });
  }

  watch({ options }: REST): void {
    const { makeRequest } = options;
    options.makeRequest = async (url, init) => {
      this.#silentSince ??= this.#now();
      const response = await makeRequest(url, init);
      if (response.status < 500 && !SHUT_OUT_STATUSES.includes(response.status)) this.#noteAnswer();
      return response;
    };
  }

  /** The cause, while there is an outage. */
  get cause(): string | undefined {
    return this.#silentMs() >= SHORTEST_OUTAGE_MS ? this.#probeFailure : undefined;
  }

  /** `isAtStake` says whether the answer is worth a request when nothing else is being sent. */
  probeIfDue(isAtStake: () => boolean): void {
    const isIdle = this.#now() - this.#answeredAt >= IDLE_PROBE_MS;
    if (this.#silentMs() >= PROBE_GAP_MS || (isIdle && isAtStake())) this.probe();
  }

  /** Does nothing if the last probe is under way or was too recent. */
  probe(): void {
    const now = this.#now();
    if (this.#probes.size > 0 || now < this.#nextProbeAt) return;
    this.#nextProbeAt = now + PROBE_GAP_MS;
    this.#silentSince ??= now;
    this.#probes.add(this.#send(now));
  }

  /** For a health check: why requests fail, if they do. It asks Discord unless one has just got through. */
  async check(): Promise<string | undefined> {
    if (this.#silentSince !== undefined || this.#now() - this.#answeredAt >= PROBE_GAP_MS) this.probe();
    await this.drain();
    return this.#probeFailure;
  }

  drain(): Promise<void> {
    return this.#probes.drain();
  }

  async #send(sentAt: number): Promise<void> {
    try {
      // The library forgets its token after one 401.
      await this.prober.setToken(this.#token).get(Routes.user());
      this.#noteAnswer();
    } catch (error) {
      this.#nextProbeAt += Math.min(retryAfterMs(error), LONGEST_PROBE_GAP_MS);
      if ((this.#silentSince ?? Infinity) <= sentAt) this.#probeFailure = describeFailure(error);
    }
  }

  #silentMs(): number {
    return this.#silentSince === undefined ? 0 : this.#now() - this.#silentSince;
  }

  #noteAnswer(): void {
    this.#silentSince = undefined;
    this.#answeredAt = this.#now();
    this.#probeFailure = undefined;
  }
}
