// What uploads have lately taken, and from that how long the next would. It cannot tell a narrow line from a distant
// one, so it takes time to grow with the bytes under way: true of the first, and put right by the next upload on the other.

/** Anything smaller is words, whose time says little about the line. */
const PICTURE_BYTES = 8000;
/** In bytes a millisecond. A line that has shown itself quick is trusted with this much, however little it has carried. */
const MODEST_RATE = 125;
/** Until the first picture has been sent: 0.8 Mbit/s. */
const ASSUMED: Timing = { bytes: 50_000, ownBytes: 50_000, tookMs: 500, endedAt: -Infinity };
/** The quickest answer to words in this span is taken for the distance. */
const DISTANCE_SPAN_MS = 30_000;
/** However quick an upload was, it vouches only for as many bytes in this time, since a line can narrow at any moment. */
const VOUCHED_MS = 500;
/** The uploads of this span count, and at least the last two, so that one slow answer changes little. */
const LATELY_MS = 1500;
/** Slower uploads have shared the line and ended in clumps, which flatters some of them. They count only on average. */
const BRISK_MS = 700;
/** An upload that one begun this much later has overtaken is stuck at Discord's end, and fills the line no more. */
const OVERTAKEN_MS = 1000;

interface Upload {
  bytes: number;
  beganAt: number;
}

interface Timing {
  /** What the line carried meanwhile, the upload itself included. */
  bytes: number;
  ownBytes: number;
  tookMs: number;
  endedAt: number;
}

export class Uplink {
  readonly #now: () => number;
  readonly #underWay = new Set<Upload>();
  #timings: Timing[] = [ASSUMED];
  /** What a rush of words alone has shown the line to carry. */
  #words = { rate: 0, at: -Infinity };
  #roundTrip = { ms: 0, at: -Infinity };
  #bytesUnderWay = 0;
  #picturesUnderWay = 0;
  #bytesBegun = 0;
  #bytesArrived = 0;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  get bytesUnderWay(): number {
    return this.#bytesUnderWay;
  }

  get picturesUnderWay(): number {
    return this.#picturesUnderWay;
  }

  /** Since the start. */
  get bytesBegun(): number {
    return this.#bytesBegun;
  }

  /** The bytes a millisecond to count on. */
  get safeRate(): number {
    const byPictures = this.#best(({ bytes, tookMs }) =>
      Math.max(bytes / Math.max(tookMs, VOUCHED_MS), Math.min(bytes / tookMs, MODEST_RATE)),
    );
    return Math.max(byPictures, this.#now() - this.#words.at < LATELY_MS ? this.#words.rate : 0);
  }

  /** What the line could probably carry if it were kept full, which takes the distance out of a picture's time. */
  get fullRate(): number {
    return this.#best(({ bytes, ownBytes, tookMs }) =>
      Math.max(bytes / tookMs, ownBytes / Math.max(tookMs / 10, tookMs - this.#roundTrip.ms)),
    );
  }

  /** The least time that a picture has lately taken. */
  get pictureMs(): number {
    return Math.min(...this.#timings.map(({ tookMs }) => tookMs));
  }

  /** How long no picture has been on the line. */
  get idleMs(): number {
    return this.#picturesUnderWay > 0 ? 0 : this.#now() - (this.#timings.at(-1)?.endedAt ?? -Infinity);
  }

  /** Times a request of that size. One that fails says nothing of the line. */
  async carry<Answer>(bytes: number, send: () => Promise<Answer>): Promise<Answer> {
    const upload = { bytes, beganAt: this.#now() };
    this.#underWay.add(upload);
    this.#count(upload, 1);
    this.#bytesBegun += bytes;
    const [ahead, arrivedBefore] = [this.#bytesUnderWay, this.#bytesArrived];
    try {
      const answer = await send();
      this.#bytesArrived += bytes;
      // The lesser is right both where requests take turns and where they share the line.
      const carried = Math.min(ahead, this.#bytesArrived - arrivedBefore);
      if (bytes >= PICTURE_BYTES) this.#time(upload, carried);
      else this.#timeWords(upload, carried);
      return answer;
    } finally {
      this.#forget(upload);
    }
  }

  #best(rateOf: (timing: Timing) => number): number {
    const mean = this.#timings.reduce((sum, timing) => sum + rateOf(timing), 0) / this.#timings.length;
    return Math.max(mean, ...this.#timings.filter(({ tookMs }) => tookMs <= BRISK_MS).map(rateOf));
  }

  #timeWords({ beganAt }: Upload, bytes: number): void {
    const [at, known] = [this.#now(), this.#roundTrip];
    if (this.idleMs > at - beganAt) this.#words = { rate: bytes / Math.max(at - beganAt, VOUCHED_MS), at };
    if (at - beganAt <= known.ms || at - known.at > DISTANCE_SPAN_MS) this.#roundTrip = { ms: at - beganAt, at };
  }

  #time({ beganAt, bytes: ownBytes }: Upload, bytes: number): void {
    const endedAt = this.#now();
    const lately = this.#timings.filter(
      (timing, at, all) => at === all.length - 1 || endedAt - timing.endedAt < LATELY_MS,
    );
    this.#timings = [...lately, { bytes, ownBytes, tookMs: Math.max(1, endedAt - beganAt), endedAt }];
    for (const older of this.#underWay) {
      if (beganAt - older.beganAt < OVERTAKEN_MS) break;
      this.#forget(older);
    }
  }

  #forget(upload: Upload): void {
    if (this.#underWay.delete(upload)) this.#count(upload, -1);
  }

  #count({ bytes }: Upload, sign: 1 | -1): void {
    this.#bytesUnderWay += sign * bytes;
    if (bytes >= PICTURE_BYTES) this.#picturesUnderWay += sign;
  }
}
