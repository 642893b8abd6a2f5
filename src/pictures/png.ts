// Encodes a palette PNG with Node.js's own zlib. fast-png writes the same file, but deflates in JavaScript, which takes
// 17 to 38 ms of the main thread for a classic Chutes board. At 150 pictures a second, a whole press has 6.7 ms.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Indexed } from './palette.ts';
import { packChanges } from './strips.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const PALETTE_8_BIT = Buffer.from([8, 3, 0, 0, 0]);
/** The chunk size has room for a whole picture, which saves trips to the thread pool. */
const SMALL = { level: 7, chunkSize: 80 * 1024 };

/** `quick` takes an eighth of the time for a Chutes board, and about a tenth more bytes. */
export type Packing = 'small' | 'quick';

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Uint8Array[]): Buffer[] {
  const named = Buffer.concat([Buffer.from(type), ...data]);
  return [uint32(named.length - type.length), named, uint32(crc32(named))];
}

function paletteBytes(palette: readonly number[]): Buffer {
  const bytes = Buffer.alloc(palette.length * 3);
  for (const [index, colour] of palette.entries()) bytes.writeUIntLE(colour, index * 3, 3);
  return bytes;
}

async function packWhole({ rows }: Indexed): Promise<Buffer[]> {
  return [await promisify(deflate)(Buffer.from(rows), SMALL)];
}

/** Compresses off the main thread. It copies the frame's rows at once, so the caller may reuse them. */
export async function encodePng(frame: Indexed, backdrop: Indexed, packing: Packing): Promise<Buffer> {
  const packed = await (packing === 'quick' ? packChanges(frame, backdrop) : packWhole(frame));
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', uint32(frame.width), uint32(frame.height), PALETTE_8_BIT),
    ...chunk('PLTE', paletteBytes(frame.palette)),
    ...chunk('IDAT', ...packed),
    ...chunk('IEND'),
  ]);
}
