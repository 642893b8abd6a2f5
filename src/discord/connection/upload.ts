// A request's body, with its files. The library's own way goes through FormData and Blob, which copy each picture
// several times and, on Node.js 20, never free it.

import { randomUUID } from 'node:crypto';
import type { RequestData } from '@discordjs/rest';
import type { APIInteractionResponseCallbackData } from 'discord.js';

export interface Upload {
  name: string;
  contentType?: string;
  data: Buffer;
}

export interface Payload {
  body: APIInteractionResponseCallbackData;
  files?: Upload[];
}

export function requestBody(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (disposition: string, type: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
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
