// The uplink to Discord, as far as timing every request shows it. Rates are in bytes a millisecond.
import {
  ASSUMED,
  fullRateOf,
  LATELY_MS,
  MODEST_RATE,
  PROOF_MS,
  safeRateOf,
  type Timing,
  withNewest,
} from './timings.ts';

/** Anything smaller is taken for text. */
const PICTURE_BYTES = 8000;
/** The quickest answer to text in this span is taken for the round trip. */
const ROUND_TRIP_SPAN_MS = 30_000;
/** An upload that one begun this much later has overtaken is stuck at Discord's end, and fills the uplink no more. */
const OVERTAKEN_MS = 1000;
/** A picture is overdue after this many times what the last ones took. */
const OVERDUE_FACTOR = 1.5;

interface Upload {
  bytes: number;
  /** All that was under way once it had begun. */
  backlog: number;
  beganAt: number;
}

export class Uplink {
  readonly #now: () => number;
  /** Both oldest first. */
  readonly #underWay = new Set<Upload>();
  readonly #pictures = new Set<Upload>();
  #timings: Timing[] = [ASSUMED];
  #rateByPictures = safeRateOf([ASSUMED]);
  /** What a rush of text alone has shown the uplink to carry. */
  #text = { rate: 0, at: -Infinity };
  #roundTrip = { ms: 0, at: -Infinity };
  #kept = { pictures: 0, bytes: 0 };
  #bytesUnderWay = 0;
  #bytesBegun = 0;
  #bytesArrived = 0;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  get bytesUnderWay(): number {
    return this.#bytesUnderWay + this.#kept.bytes;
  }

  get picturesUnderWay(): number {
    return this.#pictures.size + this.#kept.pictures;
  }

  /** Since the start. */
  get bytesBegun(): number {
    return this.#bytesBegun;
  }

  /** The rate to count on. While no picture arrives, it falls without waiting for one to. */
  get safeRate(): number {
    const [oldest] = this.#pictures;
    const silentMs = oldest && oldest.beganAt >= this.#lastPictureAt ? this.#now() - oldest.beganAt : 0;
    const isStalled = oldest && silentMs > PROOF_MS && silentMs > this.pictureMs * OVERDUE_FACTOR;
    const most = isStalled ? Math.max(MODEST_RATE, oldest.backlog / silentMs) : Infinity;
    const byText = this.#now() - this.#text.at < LATELY_MS ? this.#text.rate : 0;
    return Math.max(Math.min(this.#rateByPictures, most), byText);
  }

  get roundTripMs(): number {
    return this.#roundTrip.ms;
  }

  get fullRate(): number {
    return fullRateOf(this.#timings, this.#roundTrip.ms);
  }

  /** The least time that a picture has lately taken. */
  get pictureMs(): number {
    return Math.min(...this.#timings.map(({ tookMs }) => tookMs));
  }

  /** How long no picture has been on the uplink. */
  get idleMs(): number {
    return this.#pictures.size > 0 ? 0 : this.#now() - this.#lastPictureAt;
  }

  get #lastPictureAt(): number {
    return this.#timings.at(-1)?.endedAt ?? -Infinity;
  }

  /** Times a request of that size. One that fails says nothing of the uplink. */
  async carry<Answer>(bytes: number, send: () => Promise<Answer>): Promise<Answer> {
    this.#bytesUnderWay += bytes;
    this.#bytesBegun += bytes;
    const upload = { bytes, backlog: this.#bytesUnderWay, beganAt: this.#now() };
    const arrivedBefore = this.#bytesArrived;
    this.#underWay.add(upload);
    if (bytes >= PICTURE_BYTES) this.#pictures.add(upload);
    try {
      const answer = await send();
      this.#bytesArrived += bytes;
      // The lesser is right both where requests take turns and where they share the uplink.
      const carried = Math.min(upload.backlog, this.#bytesArrived - arrivedBefore);
      if (bytes >= PICTURE_BYTES) this.#timePicture(upload, carried);
      else this.#timeText(upload, carried);
      return answer;
    } finally {
      this.#forget(upload);
    }
  }

  /** Keeps the room of a picture that will be sent once `first` is done, or others would be given it too. */
  async reserveWhile(bytes: number, first: () => Promise<void>): Promise<void> {
    this.#kept = { pictures: this.#kept.pictures + 1, bytes: this.#kept.bytes + bytes };
    await first().finally(() => {
      this.#kept = { pictures: this.#kept.pictures - 1, bytes: this.#kept.bytes - bytes };
    });
  }

  #timeText({ beganAt }: Upload, bytes: number): void {
    const [at, known] = [this.#now(), this.#roundTrip];
    const ms = at - beganAt;
    if (this.idleMs > ms) this.#text = { rate: bytes / Math.max(ms, PROOF_MS), at };
    if (ms <= known.ms || at - known.at > ROUND_TRIP_SPAN_MS) this.#roundTrip = { ms, at };
  }

  #timePicture({ beganAt, bytes: ownBytes }: Upload, bytes: number): void {
    const endedAt = this.#now();
    this.#timings = withNewest(this.#timings, { bytes, ownBytes, tookMs: Math.max(1, endedAt - beganAt), endedAt });
    this.#rateByPictures = safeRateOf(this.#timings);
    for (const older of this.#underWay) {
      if (beganAt - older.beganAt < OVERTAKEN_MS) break;
      this.#forget(older);
    }
  }

  #forget(upload: Upload): void {
    if (this.#underWay.delete(upload)) this.#bytesUnderWay -= upload.bytes;
    this.#pictures.delete(upload);
  }
}
