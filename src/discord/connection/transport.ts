// How requests travel: on connections that stay open, and timed, so that pictures can give way when the line is full.
import type { REST } from '@discordjs/rest';
import { Agent } from 'undici';
import type { Uplink } from '../../pictures/uplink.ts';

/** The default of 4 s would make anyone who stops to think pay for a new TLS handshake at every press. */
const KEEP_ALIVE_MS = 120_000;
const HEADER_BYTES = 500;

/** Idle connections do not keep the process alive. */
export const lastingConnections: Agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });

/** Times each attempt by itself, which leaves out the library's waits for rate limits. */
export function timeRequests({ options }: REST, uplink: Uplink): void {
  const { makeRequest } = options;
  options.makeRequest = (url, init) => {
    const { body } = init;
    const bodyBytes = typeof body === 'string' || body instanceof Uint8Array ? Buffer.byteLength(body) : 0;
    return uplink.carry(HEADER_BYTES + bodyBytes, () => makeRequest(url, init));
  };
}
