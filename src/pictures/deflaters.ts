// Compressors that stay open and work off the main thread. To open one for each piece would cost that thread about as
// much as the compressing does.
import { constants, createDeflateRaw, type DeflateRaw } from 'node:zlib';

/** A full flush ends a piece on a byte boundary and resets the history, so that pieces can be joined in any order. */
const OPTIONS = { level: 3, flush: constants.Z_FULL_FLUSH, chunkSize: 128 * 1024 };
/** Each holds 400 kB and its largest piece. */
const MOST_IDLE = 16;

interface Deflater {
  stream: DeflateRaw;
  /** Reused, since a new buffer for each piece would survive long enough to need a full garbage collection. */
  input: Buffer;
  packed: Buffer[];
}

const idle: Deflater[] = [];

function openDeflater(): Deflater {
  const packed: Buffer[] = [];
  return {
    input: Buffer.alloc(0),
    packed,
    stream: createDeflateRaw(OPTIONS).on('data', (data: Buffer) => packed.push(data)),
  };
}

/** Returns deflate blocks that do not end their stream. It copies `bytes` at once, so the caller may reuse them. */
export async function packPiece(bytes: Buffer): Promise<Buffer[]> {
  const deflater = idle.pop() ?? openDeflater();
  if (deflater.input.length < bytes.length) deflater.input = Buffer.alloc(bytes.length);
  const { stream, input, packed } = deflater;
  const copy = input.subarray(0, bytes.copy(input));
  await new Promise<void>((resolve, reject) => stream.write(copy, (error) => (error ? reject(error) : resolve())));
  if (idle.length < MOST_IDLE) idle.push(deflater);
  else stream.close();
  return packed.splice(0);
}
