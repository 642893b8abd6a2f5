// A PNG put together from strips of rows that are compressed apart, so that a strip can be kept and used again.
// No encoder offers that, and it is most of the saving: a move changes about a third of a board's rows.
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const ZLIB_HEADER = Buffer.from('7801', 'hex');
const EMPTY_LAST_BLOCK = Buffer.from('0300', 'hex');
const RGB_8_BIT = Buffer.from([8, 2, 0, 0, 0]);
const ADLER_MODULUS = 65_521;

/** The two running sums of zlib's Adler-32 checksum, both started from zero, and the number of bytes summed. */
interface Sums {
  low: number;
  high: number;
  length: number;
}

export interface Strip {
  chunk: Buffer[];
  sums: Sums;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  const name = Buffer.from(type);
  // Some versions of Node.js forget the starting value when given no bytes.
  const checksum = data.length > 0 ? crc32(data, crc32(name)) : crc32(name);
  return [uint32(data.length), name, data, uint32(checksum)];
}

function joined(before: Sums, after: Sums): Sums {
  return {
    low: (before.low + after.low) % ADLER_MODULUS,
    high: (before.high + after.high + before.low * after.length) % ADLER_MODULUS,
    length: before.length + after.length,
  };
}

/** Drops the alpha channel and leads each row with its filter, 0 for none, summing the bytes on the way. */
function scanlines(rgba: Uint8Array, width: number): { bytes: Buffer; sums: Sums } {
  const rowCount = rgba.length / 4 / width;
  const rowLength = 1 + width * 3;
  // A pixel is written as four bytes, of which the next write covers the last.
  const bytes = Buffer.allocUnsafe(rowCount * rowLength + 1);
  const source = new DataView(rgba.buffer, rgba.byteOffset, rgba.length);
  const target = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let sums: Sums = { low: 0, high: 0, length: 0 };
  for (let row = 0; row < rowCount; row++) {
    bytes[row * rowLength] = 0;
    sums = joined(sums, copyRow(source, row * width * 4, target, row * rowLength + 1, width));
  }
  return { bytes: bytes.subarray(0, -1), sums };
}

function copyRow(source: DataView, from: number, target: DataView, to: number, width: number): Sums {
  let low = 0;
  let high = 0;
  for (let x = 0; x < width; x++) {
    const pixel = source.getInt32(from + x * 4, true);
    target.setInt32(to + x * 3, pixel, true);
    const withRed = low + (pixel & 255);
    const withGreen = withRed + ((pixel >> 8) & 255);
    low = withGreen + ((pixel >> 16) & 255);
    high += withRed + withGreen + low;
  }
  return { low, high, length: 1 + width * 3 };
}

/** Reads the whole rows given at once, and compresses them off the main thread, at a zlib level from 1 to 9. */
export function compressStrip(rgba: Uint8Array, width: number, level: number): Promise<Strip> {
  const { bytes, sums } = scanlines(rgba, width);
  // A sync flush ends the strip on a whole byte without ending the stream.
  const options = { level, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: Math.max(1024, bytes.length >> 1) };
  return promisify(deflateRaw)(bytes, options).then((data) => ({ chunk: chunk('IDAT', data), sums }));
}

/** The strips must cover the picture from top to bottom. */
export function assemblePng(width: number, height: number, strips: readonly Strip[]): Buffer {
  const { low, high } = strips.map(({ sums }) => sums).reduce(joined, { low: 1, high: 0, length: 0 });
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(width), uint32(height), RGB_8_BIT])),
    ...chunk('IDAT', ZLIB_HEADER),
    ...strips.flatMap((strip) => strip.chunk),
    ...chunk('IDAT', Buffer.concat([EMPTY_LAST_BLOCK, uint32(high * 0x1_0000 + low)])),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
