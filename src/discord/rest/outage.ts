// Whether Discord's REST side is down for this bot. Unanswered or refused requests start a probe that belongs to no
// channel. An outage begins when the probe fails, and ends when any request gets through, so neither one channel's
// trouble nor a full uplink is taken for one.
import { messageOf } from '../../runtime/plain-error.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { RequestError, retryAfterMs } from './errors.ts';

/** A silence this long is probed, and then once in as long again. */
const PROBE_GAP_MS = 1000;
/** For a rate limit, which is sometimes lifted before its time. */
const LONGEST_PROBE_GAP_MS = 60_000;
/** A shorter failure is mended by retries before anyone could miss a turn by it. */
const SHORTEST_OUTAGE_MS = 2000;
/** While a player thinks, no request is made that could show an outage. */
const IDLE_PROBE_MS = 5000;
/** A revoked token, a block and a ban give these to every request, so they do not show that Discord can be used. */
const SHUT_OUT_STATUSES = [401, 403, 429];
/** Discord gives a stray 401 now and then. */
const PROBES_UNTIL_REVOKED = 5;

export class OutageWatch {
  readonly #now: () => number;
  readonly #sendProbe: () => Promise<unknown>;
  readonly #probes = new UnderWay();
  /** When the first request since the last answer was sent. */
  #silentSince: number | undefined;
  #answeredAt: number;
  #nextProbeAt = Number.NEGATIVE_INFINITY;
  #probeFailure: string | undefined;
  #rateLimitedProbes = 0;
  /** Undefined unless the last answer to the bot's token was a 401. */
  #rejectedProbes: number | undefined;

  constructor(now: () => number, sendProbe: () => Promise<unknown>) {
    this.#now = now;
    this.#sendProbe = sendProbe;
    this.#answeredAt = now();
  }

  /** The cause, while there is an outage. */
  get cause(): string | undefined {
    return this.#silentMs() >= SHORTEST_OUTAGE_MS ? this.#probeFailure : undefined;
  }

  get isTokenRevoked(): boolean {
    return (this.#rejectedProbes ?? 0) >= PROBES_UNTIL_REVOKED;
  }

  noteRequest(): void {
    this.#silentSince ??= this.#now();
  }

  noteAnswer(status: number, bearsBotToken: boolean): void {
    if (bearsBotToken && status === 401) this.#rejectedProbes ??= 0;
    if (status >= 500 || SHUT_OUT_STATUSES.includes(status)) return;
    if (bearsBotToken) this.#rejectedProbes = undefined;
    this.#silentSince = undefined;
    this.#answeredAt = this.#now();
    this.#probeFailure = undefined;
    this.#rateLimitedProbes = 0;
  }

  /** While nothing else is being sent, it probes only if `isAtStake`, which says that a game's deadline is near. */
  probeIfDue(isAtStake: () => boolean): void {
    const isIdle = this.#now() - this.#answeredAt >= IDLE_PROBE_MS;
    if (this.#rejectedProbes !== undefined || this.#silentMs() >= PROBE_GAP_MS || (isIdle && isAtStake())) this.probe();
  }

  /** Does nothing if the last probe is under way or was too recent. */
  probe(): void {
    const now = this.#now();
    if (this.#probes.size > 0 || now < this.#nextProbeAt) return;
    this.#nextProbeAt = now + PROBE_GAP_MS;
    this.noteRequest();
    this.#probes.add(this.#sendProbe().catch((error: unknown) => this.#noteFailedProbe(error, now)));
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

  #noteFailedProbe(error: unknown, sentAt: number): void {
    const status = error instanceof RequestError ? error.status : undefined;
    if (status === 401) this.#rejectedProbes = (this.#rejectedProbes ?? 0) + 1;
    if (status === 429) {
      const waitMs = retryAfterMs(error) || PROBE_GAP_MS * 2 ** this.#rateLimitedProbes++;
      this.#nextProbeAt = sentAt + Math.min(waitMs, LONGEST_PROBE_GAP_MS);
    }
    if ((this.#silentSince ?? Infinity) <= sentAt) this.#probeFailure = messageOf(error);
  }

  #silentMs(): number {
    return this.#silentSince === undefined ? 0 : this.#now() - this.#silentSince;
  }
}
