// Reading a request: JSON, or multipart with `payload_json` and `files[n]`.
import type { IncomingMessage } from 'node:http';
import { ApiError, invalid } from './errors.ts';
import type { FilePart } from './files.ts';

export type RouteName =
  | 'callback'
  | 'followUp'
  | 'tokenGet'
  | 'tokenEdit'
  | 'tokenDelete'
  | 'channelSend'
  | 'channelGet'
  | 'channelEdit'
  | 'channelDelete'
  | 'getChannel'
  | 'getCommands'
  | 'putCommands'
  | 'gateway'
  | 'application'
  | 'user'
  | 'cdn'
  | 'unknown';

export interface LoggedRequest {
  readonly route: RouteName;
  readonly method: string;
  /** Without `/api/v10` and the query, and with `@original` spelt out. */
  readonly path: string;
  readonly query: string;
  readonly authorized: boolean;
  readonly at: number;
  body: unknown;
  files: readonly { filename: string; size: number }[];
  /** Null until it is answered, and 0 if the connection was reset. */
  status: number | null;
  code: number | null;
  /** Whether a test's fault touched it. */
  faulted: boolean;
}

export interface Call {
  readonly params: readonly string[];
  readonly query: string;
  readonly body: unknown;
  readonly parts: readonly FilePart[];
}

export interface Reply {
  readonly status: number;
  readonly body?: object;
  readonly code?: number;
  readonly headers?: Record<string, string>;
}

const maxRequestBytes = 25 * 1024 * 1024;

/** Null for a body over the limit, which is read to its end but not kept. */
export function readBytes(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxRequestBytes) chunks.push(chunk);
    });
    request.on('end', () => resolve(size > maxRequestBytes ? null : Buffer.concat(chunks, size)));
    request.on('error', reject);
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new ApiError('invalidJson');
  }
}

export function parseBytes(bytes: Buffer | null, contentType = ''): Pick<Call, 'body' | 'parts'> {
  if (!bytes) throw new ApiError('tooLarge');
  if (!bytes.length) return { body: undefined, parts: [] };
  if (contentType.startsWith('application/json')) return { body: parseJson(bytes), parts: [] };
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(contentType)?.[1];
  if (!boundary) throw invalid([], 'CONTENT_TYPE_INVALID', 'Expected JSON or multipart form data');
  return parseMultipart(bytes, boundary);
}

/** Files are views into the request's bytes, so that a picture is never copied. */
function parseMultipart(bytes: Buffer, boundary: string): Pick<Call, 'body' | 'parts'> {
  const divider = Buffer.from(`\r\n--${boundary}`);
  const parts: FilePart[] = [];
  let body: unknown = {};
  let at = bytes.indexOf(`--${boundary}`) + boundary.length + 2;
  while (bytes.toString('latin1', at, at + 2) !== '--') {
    const headEnd = bytes.indexOf('\r\n\r\n', at);
    const end = headEnd < 0 ? -1 : bytes.indexOf(divider, headEnd);
    if (end < 0) throw invalid([], 'MULTIPART_INVALID', 'The multipart body is cut short');
    const head = bytes.toString('utf8', at, headEnd);
    const content = bytes.subarray(headEnd + 4, end);
    const slot = /; name="files\[(\d+)\]"/.exec(head)?.[1];
    const filename = /; filename="([^"]+)"/.exec(head)?.[1];
    if (slot && filename) parts.push({ slot, filename, bytes: content });
    else if (head.includes('; name="payload_json"')) body = parseJson(content);
    else throw invalid([], 'MULTIPART_INVALID', 'Expected payload_json, or files[n] with a filename');
    at = end + divider.length;
  }
  return { body, parts };
}
