// Requests that carry files: their bodies, and how they share the uplink.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RESTOptions, RequestData, ResponseLike } from '@discordjs/rest';
import type { APIInteractionResponseCallbackData } from 'discord.js';
import pLimit from 'p-limit';
import { fetch } from 'undici';
import type { Uplink } from '../../pictures/uplink.ts';

type Send = RESTOptions['makeRequest'];
type RequestInit = Parameters<Send>[1];

const HEADER_BYTES = 500;
/** No board's picture is this large. */
const LARGE_BYTES = 150_000;
/** Half of a 1 Mbit/s uplink. */
const SLOWEST_BYTES_A_MS = 62.5;
const PIECE_MS = 100;
const LARGE_ANSWER_MS = 30_000;
/** HTTP's mark for a request that can wait (RFC 9218). */
const UNHURRIED = { Priority: 'u=7' };

/** Takes half of the uplink. The rate is read for each piece, so the file slows down when the boards' pictures do. */
export async function* pacedPieces(body: Uint8Array, uplink: Pick<Uplink, 'fullRate'>): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < body.length; ) {
    if (from > 0) await sleep(PIECE_MS);
    const piece = body.subarray(from, from + Math.max(SLOWEST_BYTES_A_MS, uplink.fullRate / 2) * PIECE_MS);
    from += piece.length;
    yield piece;
  }
}

/** The library's own function would gather the pieces first, and its timeout is too short for a large file. */
function sendLarge(url: string, init: RequestInit, body: Uint8Array, uplink: Uplink): Promise<ResponseLike> {
  const headers = { ...(init.headers as Record<string, string>), 'Content-Length': String(body.length) };
  const signal = AbortSignal.timeout(Math.ceil((2 * body.length) / SLOWEST_BYTES_A_MS) + LARGE_ANSWER_MS);
  // Only pictures measure the uplink, so its rate may be hours old. A file that can wait does not rely on it.
  const pieces = pacedPieces(body, 'Priority' in headers ? { fullRate: 0 } : uplink);
  return fetch(url, { ...init, headers, signal, body: pieces, duplex: 'half' });
}

/** Times most requests, so that boards can be text on a slow uplink. Paces a large file, so that it never fills it. */
export function sharingUplink(uplink: Uplink): (next: Send) => Send {
  const oneAtATime = pLimit(1);
  return (next) => (url, init) => {
    const { body } = init;
    if (body instanceof Uint8Array && body.length > LARGE_BYTES)
      return oneAtATime(() => sendLarge(url, init, body, uplink));
    const bodyBytes = typeof body === 'string' || body instanceof Uint8Array ? Buffer.byteLength(body) : 0;
    return uplink.carry(HEADER_BYTES + bodyBytes, () => next(url, init));
  };
}

export interface Upload {
  name: string;
  contentType?: string;
  data: Buffer;
}

export interface Payload {
  body: APIInteractionResponseCallbackData;
  files?: Upload[];
}

/** The library's own way goes through FormData and Blob, which copy each picture. Under load that takes 40 MB more. */
export function requestBody(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const hasPicture = files.some(({ contentType }) => contentType?.startsWith('image/'));
  const part = (disposition: string, type: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}`, ...(!hasPicture && UNHURRIED) },
    passThroughBody: true,
    body: Buffer.concat([
      ...files.flatMap(({ name, contentType = 'application/octet-stream', data }, index) =>
        part(`name="files[${index}]"; filename="${encodeURIComponent(name)}"`, contentType, data),
      ),
      ...part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body))),
      Buffer.from(`--${boundary}--\r\n`),
    ]),
  };
}
