// Compresses a frame's rows as a zlib stream, reusing the compressed strips that equal the backdrop's. No encoder
// offers that, and it saves two thirds of the time, since a move changes about a third of a board's rows.
import { constants, createDeflateRaw, type DeflateRaw, deflateRawSync, deflateSync } from 'node:zlib';
import type { Indexed } from './palette.ts';

/** A full flush ends a piece on a byte boundary and resets the history, so that pieces can be joined in any order. */
const DEFLATER_OPTIONS = { level: 3, flush: constants.Z_FULL_FLUSH, chunkSize: 128 * 1024 };
/** Each holds 400 kB and its largest piece. */
const MOST_IDLE_DEFLATERS = 16;

/** A compressor that works off the main thread. It is kept open, since opening one costs as much as compressing. */
interface Deflater {
  stream: DeflateRaw;
  /** Reused, since a new buffer for each piece would survive long enough to need a full garbage collection. */
  input: Buffer;
  packed: Buffer[];
}

const idleDeflaters: Deflater[] = [];

function openDeflater(): Deflater {
  const packed: Buffer[] = [];
  return {
    input: Buffer.alloc(0),
    packed,
    stream: createDeflateRaw(DEFLATER_OPTIONS).on('data', (data: Buffer) => packed.push(data)),
  };
}

/** Returns deflate blocks that do not end their stream. It copies `bytes` at once, so the caller may reuse them. */
async function packPiece(bytes: Buffer): Promise<Buffer[]> {
  const deflater = idleDeflaters.pop() ?? openDeflater();
  if (deflater.input.length < bytes.length) deflater.input = Buffer.alloc(bytes.length);
  const { stream, input, packed } = deflater;
  const copy = input.subarray(0, bytes.copy(input));
  await new Promise<void>((resolve, reject) => stream.write(copy, (error) => (error ? reject(error) : resolve())));
  if (idleDeflaters.length < MOST_IDLE_DEFLATERS) idleDeflaters.push(deflater);
  else stream.close();
  return packed.splice(0);
}

const ROWS_A_STRIP = 16;
const CACHED_STRIP = { level: 7, finishFlush: constants.Z_FULL_FLUSH };
const ZLIB_HEADER = Buffer.from('7801', 'hex');
const EMPTY_LAST_BLOCK = Buffer.from('0300', 'hex');

/** Each backdrop's compressed strips, by their offset. A strip is added when a frame first leaves it unchanged. */
const cachedStrips = new WeakMap<Indexed, Map<number, Buffer>>();

function cachedStrip(backdrop: Indexed, from: number, to: number): Buffer {
  const strips = cachedStrips.get(backdrop) ?? new Map<number, Buffer>();
  // Copied, or it would hold on to all of zlib's output buffer.
  const strip = strips.get(from) ?? Buffer.from(deflateRawSync(backdrop.rows.subarray(from, to), CACHED_STRIP));
  cachedStrips.set(backdrop, strips.set(from, strip));
  return strip;
}

/** Node.js has no function for it, but a zlib header names its dictionary by this checksum (RFC 1950). */
function adler32(bytes: Uint8Array): Buffer {
  return deflateSync('', { dictionary: bytes, windowBits: 9, memLevel: 1, chunkSize: 64 }).subarray(2, 6);
}

/** Copies the frame's rows at once, so the caller may reuse them. */
export async function packChanges({ width, rows }: Indexed, backdrop: Indexed): Promise<Buffer[]> {
  const stripBytes = ROWS_A_STRIP * (width + 1);
  const pieces: (Buffer | Promise<Buffer[]>)[] = [ZLIB_HEADER];
  const packChanged = (from: number, to: number): void => {
    if (from < to) pieces.push(packPiece(rows.subarray(from, to)));
  };
  let changedFrom = 0;
  for (let from = 0; from < rows.length; from += stripBytes) {
    const to = Math.min(from + stripBytes, rows.length);
    if (rows.compare(backdrop.rows, from, to, from, to) !== 0) continue;
    packChanged(changedFrom, from);
    pieces.push(cachedStrip(backdrop, from, to));
    changedFrom = to;
  }
  packChanged(changedFrom, rows.length);
  return (await Promise.all([...pieces, EMPTY_LAST_BLOCK, adler32(rows)])).flat();
}
