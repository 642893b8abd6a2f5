// How requests share the uplink. Most are timed, so that pictures can give way when it is full. A large file is sent
// slowly instead, so that it never fills it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { REST, RESTOptions, ResponseLike } from '@discordjs/rest';
import pLimit from 'p-limit';
import { fetch } from 'undici';
import type { Uplink } from '../../pictures/uplink.ts';

type RequestInit = Parameters<RESTOptions['makeRequest']>[1];

const HEADER_BYTES = 500;
/** No board's picture is this large. */
const LARGE_BYTES = 150_000;
/** Half of a 1 Mbit/s uplink. */
const LARGE_BYTES_A_MS = 62.5;
const PIECE_BYTES = 8000;
const LARGE_ANSWER_MS = 30_000;

async function* slowly(body: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < body.length; from += PIECE_BYTES) {
    yield body.subarray(from, from + PIECE_BYTES);
    await sleep(PIECE_BYTES / LARGE_BYTES_A_MS);
  }
}

/** The library's own function would gather the pieces first, and its timeout is too short for a large file. */
function sendLarge(url: string, init: RequestInit, body: Uint8Array): Promise<ResponseLike> {
  const headers = { ...(init.headers as Record<string, string>), 'Content-Length': String(body.length) };
  const signal = AbortSignal.timeout(Math.ceil((2 * body.length) / LARGE_BYTES_A_MS) + LARGE_ANSWER_MS);
  return fetch(url, { ...init, headers, signal, body: slowly(body), duplex: 'half' });
}

/** Times each attempt by itself, which leaves out the library's waits for rate limits. */
export function shareUplink(rests: readonly REST[], uplink: Uplink): void {
  const oneAtATime = pLimit(1);
  for (const { options } of rests) {
    const { makeRequest } = options;
    options.makeRequest = (url, init) => {
      const { body } = init;
      if (body instanceof Uint8Array && body.length > LARGE_BYTES) return oneAtATime(() => sendLarge(url, init, body));
      const bodyBytes = typeof body === 'string' || body instanceof Uint8Array ? Buffer.byteLength(body) : 0;
      return uplink.carry(HEADER_BYTES + bodyBytes, () => makeRequest(url, init));
    };
  }
}
