// Compressors that stay open and work off the main thread. To open one for each piece would cost that thread about as
// much as the compressing does.
import { constants, createDeflateRaw, type DeflateRaw } from 'node:zlib';

/** A full flush ends a piece on a whole byte and forgets it, so that pieces can be laid end to end in any order. */
const OPTIONS = { level: 3, flush: constants.Z_FULL_FLUSH, chunkSize: 128 * 1024 };
/** Each holds about 400 kB. */
const MOST_IDLE = 16;

interface Deflater {
  stream: DeflateRaw;
  packed: Buffer[];
}

const idle: Deflater[] = [];

function openDeflater(): Deflater {
  const packed: Buffer[] = [];
  return { packed, stream: createDeflateRaw(OPTIONS).on('data', (data: Buffer) => packed.push(data)) };
}

/** Gives deflate blocks that do not end their stream. */
export async function packPiece(bytes: Uint8Array): Promise<Buffer[]> {
  const deflater = idle.pop() ?? openDeflater();
  const { stream, packed } = deflater;
  await new Promise<void>((resolve, reject) => stream.write(bytes, (error) => (error ? reject(error) : resolve())));
  if (idle.length < MOST_IDLE) idle.push(deflater);
  else stream.close();
  return packed.splice(0);
}
