const LF = 0x0a;
const CR = 0x0d;

/** Cuts a stream of bytes into lines, however it arrives. Between chunks it holds no more than one line. */
export class LineSplitter {
  readonly #maxBytes: number;
  #rest = Buffer.alloc(0);

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Gives null for a line that is too long, without waiting for its end. The caller must then stop. */
  *take(chunk: Buffer): Generator<string | null> {
    let bytes = this.#rest.length > 0 ? Buffer.concat([this.#rest, chunk]) : chunk;
    for (;;) {
      const end = bytes.indexOf(LF);
      const whole = end < 0 ? bytes : bytes.subarray(0, end);
      const line = whole.at(-1) === CR ? whole.subarray(0, -1) : whole;
      if (line.length > this.#maxBytes) return yield null;
      if (end < 0) break;
      yield line.toString();
      bytes = bytes.subarray(end + 1);
    }
    // A copy, since a view would keep the whole chunk alive.
    this.#rest = Buffer.from(bytes);
  }

  /** At the end of the stream: a last line that had no line break. */
  finish(): Iterable<string | null> {
    return this.#rest.length > 0 ? this.take(Buffer.of(LF)) : [];
  }
}
