// Serves the page's files, and messages' attachments.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Asset, CACHED_FOR_GOOD, findAsset, fromDisk, securityHeaders } from '../watch/assets.ts';
import { isLocal } from './stand-in/loopback.ts';
import type { StandIn } from './stand-in.ts';

// The same folder whether this runs from dist/ or from src/.
const pageFolder = new URL('../../dist/playground/page/', import.meta.url);

async function assetAt(discord: StandIn, path: string): Promise<Asset | undefined> {
  if (path === '/') return fromDisk(new URL('index.html', pageFolder));
  const file = discord.file(/^\/files\/([a-z0-9-]+)$/.exec(path)?.[1] ?? '');
  if (!file) return findAsset(pageFolder, path);
  const headers = {
    'Content-Type': file.contentType,
    'Content-Disposition': 'attachment',
    'Cache-Control': CACHED_FOR_GOOD,
  };
  return { bytes: file.bytes, headers };
}

export async function serveAsset(discord: StandIn, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const plain = { 'Content-Type': 'text/plain' };
  if (!isLocal(request)) return void response.writeHead(403, plain).end('The playground answers only its own page.');
  if (request.method !== 'GET') return void response.writeHead(405, { Allow: 'GET' }).end();
  const [path = ''] = (request.url ?? '').split('?');
  const asset = await assetAt(discord, path).catch(() => undefined);
  if (!asset) return void response.writeHead(404, plain).end('Not found.');
  response.writeHead(200, { ...securityHeaders(`ws://${request.headers.host}`), ...asset.headers }).end(asset.bytes);
}
