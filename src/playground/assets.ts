// Serves the page's files. All of them are local, so the page needs no network.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { isLocal } from './stand-in/loopback.ts';
import type { StandIn } from './stand-in.ts';

const { resolve } = createRequire(import.meta.url);
// The same folder whether this runs from dist/ or from src/.
const pageFolder = new URL('../../dist/playground/page/', import.meta.url);

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const forever = 'private, max-age=31536000, immutable';

function securityHeaders(host: string): Record<string, string> {
  return {
    'Content-Security-Policy': `default-src 'self'; connect-src ws://${host}; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}

interface Asset {
  readonly bytes: Uint8Array;
  readonly headers: Record<string, string>;
}

async function fromDisk(file: string | URL, cacheControl: string): Promise<Asset> {
  const headers = { 'Content-Type': contentTypes[extname(String(file))] ?? '', 'Cache-Control': cacheControl };
  return { bytes: await readFile(file), headers };
}

async function findAsset(discord: StandIn, path: string): Promise<Asset | undefined> {
  if (path === '/') return fromDisk(new URL('index.html', pageFolder), 'no-cache');
  const [, folder, name = ''] =
    /^\/(page|emoji|fonts|files)\/([a-z0-9-]+(?:\.(?:js|css|svg|woff2))?)$/.exec(path) ?? [];
  if (folder === 'page') return fromDisk(new URL(name, pageFolder), 'no-cache');
  if (folder === 'emoji' && name.endsWith('.svg')) return fromDisk(resolve(`@twemoji/svg/${name}`), forever);
  if (folder === 'fonts') return fromDisk(resolve(`@fontsource/nunito/files/${name}`), forever);
  const file = folder === 'files' ? discord.file(name) : undefined;
  if (!file) return undefined;
  const headers = { 'Content-Type': file.contentType, 'Content-Disposition': 'attachment', 'Cache-Control': forever };
  return { bytes: file.bytes, headers };
}

export async function serveAsset(discord: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const plain = { 'Content-Type': 'text/plain' };
  if (!isLocal(request)) return void response.writeHead(403, plain).end('The playground answers only its own page.');
  if (request.method !== 'GET') return void response.writeHead(405, { Allow: 'GET' }).end();
  const [path = ''] = (request.url ?? '').split('?');
  const asset = await findAsset(discord, path).catch(() => undefined);
  if (!asset) return void response.writeHead(404, plain).end('Not found.');
  response.writeHead(200, { ...securityHeaders(request.headers.host ?? ''), ...asset.headers }).end(asset.bytes);
}
