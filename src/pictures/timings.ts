// What the latest pictures' uploads say of the uplink. Rates are in bytes a millisecond.

/** However quick an upload was, it counts as proof only of as many bytes in this time, since an uplink can narrow at any moment. */
export const PROOF_MS = 500;
/** An uplink that has shown itself quick is trusted with this much, however little it has carried: 1 Mbit/s. */
export const MODEST_RATE = 125;
/** The uploads of this span count, and at least the last two, so that one slow answer changes little. */
export const LATELY_MS = 1500;
/** Slower uploads have shared the uplink and ended in clumps, which makes some look faster than they were. They count only on average. */
const QUICK_MS = 700;
/** More than the usual scatter of Discord's answers. */
const SLOWER_BY_MS = 300;

export interface Timing {
  /** What the uplink carried meanwhile, the upload itself included. */
  bytes: number;
  ownBytes: number;
  tookMs: number;
  endedAt: number;
}

/** Until the first picture has been sent: 0.8 Mbit/s. */
export const ASSUMED: Timing = { bytes: 50_000, ownBytes: 50_000, tookMs: PROOF_MS, endedAt: -Infinity };

function distrusted({ bytes, ownBytes, tookMs, endedAt }: Timing): Timing {
  return { bytes: Math.min(bytes, ASSUMED.bytes), ownBytes, tookMs: Math.max(tookMs, ASSUMED.tookMs), endedAt };
}

/** After a slower upload the uplink may have narrowed, so what a quick one showed before it began is no longer relied on. */
export function withNewest(timings: readonly Timing[], newest: Timing): Timing[] {
  const isOutdated = ({ tookMs, endedAt }: Timing): boolean =>
    newest.tookMs > Math.min(QUICK_MS, tookMs + SLOWER_BY_MS) &&
    tookMs <= QUICK_MS &&
    endedAt <= newest.endedAt - newest.tookMs;
  const lately = timings.filter(({ endedAt }, at) => at === timings.length - 1 || newest.endedAt - endedAt < LATELY_MS);
  return [...lately.map((timing) => (isOutdated(timing) ? distrusted(timing) : timing)), newest];
}

function best(timings: readonly Timing[], rateOf: (timing: Timing) => number): number {
  let [sum, quick] = [0, 0];
  for (const timing of timings) {
    const rate = rateOf(timing);
    sum += rate;
    if (timing.tookMs <= QUICK_MS) quick = Math.max(quick, rate);
  }
  return Math.max(sum / timings.length, quick);
}

/** A narrow uplink cannot be told from a distant one, so this takes it for narrow. On the other, the next upload raises it. */
export function safeRateOf(timings: readonly Timing[]): number {
  return best(timings, ({ bytes, tookMs }) =>
    Math.max(bytes / Math.max(tookMs, PROOF_MS), Math.min(bytes / tookMs, MODEST_RATE)),
  );
}

/** What the uplink could probably carry if it were kept full, which takes the distance out of a picture's time. */
export function fullRateOf(timings: readonly Timing[], roundTripMs: number): number {
  return best(timings, ({ bytes, ownBytes, tookMs }) =>
    Math.max(bytes / tookMs, ownBytes / Math.max(tookMs / 10, tookMs - roundTripMs)),
  );
}
