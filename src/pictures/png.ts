// A palette PNG, compressed and summed by Node.js's own zlib. fast-png writes the same file, but deflates in JavaScript:
// 17 to 38 ms of the main thread for a classic Chutes board, where 150 pictures a second leave 6.7 ms for a whole press.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { Indexed } from './palette.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const PALETTE_8_BIT = Buffer.from([8, 3, 0, 0, 0]);
/** Room for a whole picture, which saves trips to the thread pool. */
const OUTPUT_BYTES = 80 * 1024;
/** The quick level takes a quarter of the time, for about a sixth more bytes. */
const ZLIB_LEVELS = { small: 7, quick: 3 };

export type Packing = keyof typeof ZLIB_LEVELS;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Uint8Array[]): Buffer[] {
  const named = Buffer.concat([Buffer.from(type), ...data]);
  return [uint32(named.length - type.length), named, uint32(crc32(named))];
}

/** Compresses off the main thread. */
export async function encodePng({ width, height, palette, rows }: Indexed, packing: Packing): Promise<Buffer> {
  const packed = await promisify(deflate)(rows, { level: ZLIB_LEVELS[packing], chunkSize: OUTPUT_BYTES });
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', uint32(width), uint32(height), PALETTE_8_BIT),
    ...chunk('PLTE', Buffer.from(palette.flatMap((colour) => [colour & 255, (colour >> 8) & 255, colour >> 16]))),
    ...chunk('IDAT', packed),
    ...chunk('IEND'),
  ]);
}
