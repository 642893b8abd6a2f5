// Reading a request: JSON, or multipart with `payload_json` and `files[n]`.
import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { ApiError, invalid } from './errors.ts';
import type { FilePart } from './traffic.ts';

export interface Call {
  readonly params: readonly string[];
  readonly query: string;
  readonly body: unknown;
  readonly parts: readonly FilePart[];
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('invalidJson');
  }
}

export async function parseBytes(bytes: Buffer | null, contentType = ''): Promise<Pick<Call, 'body' | 'parts'>> {
  if (!bytes) throw new ApiError('tooLarge');
  if (!bytes.length) return { body: undefined, parts: [] };
  if (contentType.startsWith('application/json')) return { body: parseJson(bytes.toString()), parts: [] };
  if (!/^multipart\/form-data;.*boundary=/.test(contentType)) {
    throw invalid([], 'CONTENT_TYPE_INVALID', 'Expected JSON or multipart form data');
  }
  const entries = await readForm(bytes, contentType).catch(() => {
    throw invalid([], 'MULTIPART_INVALID', 'The multipart body is malformed or cut short');
  });
  const parts: FilePart[] = [];
  let body: unknown = {};
  for (const { name, filename, content } of entries) {
    const slot = /^files\[(\d+)\]$/.exec(name)?.[1];
    if (slot && filename) parts.push({ slot, filename, bytes: content });
    else if (name === 'payload_json') body = parseJson(content.toString());
    else throw invalid([], 'MULTIPART_INVALID', 'Expected payload_json, or files[n] with a filename');
  }
  return { body, parts };
}

interface FormEntry {
  name: string;
  filename: string | undefined;
  content: Buffer;
}

function readForm(bytes: Buffer, contentType: string): Promise<FormEntry[]> {
  return new Promise((resolve, reject) => {
    const entries: FormEntry[] = [];
    new Busboy({ headers: { 'content-type': contentType }, preservePath: true, isPartAFile: () => true })
      .on('file', (name, stream, filename) => {
        const chunks: Buffer[] = [];
        stream.on('data', (chunk: Buffer) => chunks.push(chunk));
        stream.on('end', () => entries.push({ name, filename, content: Buffer.concat(chunks) }));
        stream.on('error', reject);
      })
      .on('finish', () => resolve(entries))
      .on('error', reject)
      .end(bytes);
  });
}
