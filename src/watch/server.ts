// The watch page's web server. It only reads, and all that it says of a game needs that game's link.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config.ts';
import type { Store } from '../db/store.ts';
import { textsOf, wordsFor } from '../language/catalogues.ts';
import type { PictureQueue } from '../pictures/queue.ts';
import { showAddress } from '../protocol/wire.ts';
import type { Referee } from '../referee/referee.ts';
import { isLive } from '../referee/session.ts';
import { listen } from '../runtime/listen.ts';
import type { Logger } from '../runtime/log.ts';
import { type Asset, findAsset, fromDisk, securityHeaders } from './assets.ts';
import { boardOf } from './cards.ts';
import { eventText, Feed } from './feed.ts';
import { readRecorded } from './recorded.ts';
import type { PageWords } from './wire.ts';

export const MOST_VIEWERS = { inAll: 500, ofALink: 250 };
/** A browser opens several connections for a page's files. */
const MOST_CONNECTIONS = 3 * MOST_VIEWERS.inAll;
/** Each game that is watched costs work at every move, however few watch it. */
export const MOST_WATCHED_LINKS = 50;
const IDLE_CONNECTION_MS = 30_000;
const CACHED_BYTES = 8_000_000;
// The same folder whether this runs from dist/ or from src/.
const PAGE_FOLDER = new URL('../../dist/watch/page/', import.meta.url);
/** Only the end of a path is read, so that a reverse proxy may pass its own prefix on or strip it. */
const LINK_PATH = /\/([0-9a-f]{32})(?:\/(events|words|recording|picture))?$/;
const HEADERS = { ...securityHeaders("'self'"), 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' };

export interface WatchParts {
  config: Config;
  store: Store;
  referee: Referee;
  pictureQueue: PictureQueue;
  log: Logger;
}

export interface WatchServer {
  /** What links begin with. */
  url: string;
  /** Drops the viewers of links that no longer work, and tells the others what another process has changed. */
  sweep(): void;
  close(): Promise<void>;
}

interface Link {
  id: number;
  scope: string;
}

function pageWords(language: string | undefined): PageWords {
  const t = wordsFor({ language });
  return { language: t.language, ...textsOf(t.watch.page) };
}

/** Undefined while `WATCH_PORT` is not set. */
export async function openWatchServer({
  config,
  store,
  referee,
  pictureQueue,
  log,
}: WatchParts): Promise<WatchServer | undefined> {
  if (config.watch.port === undefined) return undefined;
  /** By the id of the linked session. */
  const feeds = new Map<number, { feed: Feed; token: string }>();
  const responseCache = new LRUCache<string, Buffer, () => Promise<Buffer | null>>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    fetchMethod: async (_key, _stale, { context: make }) => (await make()) ?? undefined,
  });

  function linkOf(token: string): Link | undefined {
    const link = store.recordings.linkedBy(token);
    // After a kick, moderators have no `/settings` with which to switch links off.
    if (!link || !store.servers.settings(link.scope).watching || store.servers.isRemoved(link.scope)) return undefined;
    // There is no session to read if it has been set aside, or if its game has been taken out of the bot.
    return referee.get(link.id) && link;
  }

  function endFeed(id: number): void {
    feeds.get(id)?.feed.close();
    feeds.delete(id);
  }

  /** A game that cannot be shown loses its viewers, and nothing else. */
  function guarded(id: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      log.warn({ sessionId: id, error }, 'A game could not be shown on the watch page');
      endFeed(id);
    }
  }

  function stream(response: ServerResponse, { id, scope }: Link, token: string): void {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
    const inAll = [...feeds.values()].reduce((sum, { feed }) => sum + feed.viewers.size, 0);
    const feed =
      feeds.get(id)?.feed ?? (feeds.size < MOST_WATCHED_LINKS ? new Feed(store, referee, id, scope) : undefined);
    if (!feed || inAll >= MOST_VIEWERS.inAll || feed.viewers.size >= MOST_VIEWERS.ofALink) {
      response.end(eventText({ kind: 'full' }));
      return;
    }
    feeds.set(id, { feed, token });
    response.on('close', () => feed.viewers.delete(response));
    feed.add(response);
  }

  async function assetOfLink(
    id: number,
    scope: string,
    what: string | undefined,
    query: URLSearchParams,
  ): Promise<Asset | undefined> {
    const json = { 'Content-Type': 'application/json' };
    if (what === undefined) return fromDisk(new URL('index.html', PAGE_FOLDER), 'no-store');
    if (what === 'words') return { bytes: JSON.stringify(pageWords(store.servers.language(scope))), headers: json };
    const session = referee.get(what === 'picture' ? Number(query.get('session')) || id : id);
    if (!session || (session.id !== id && session.roundOf !== id)) return undefined;
    if (what === 'recording') {
      const make = async (): Promise<Buffer> => promisify(gzip)(await readRecorded(store, referee, id));
      const bytes = isLive(session) ? undefined : await responseCache.fetch(`recording ${id}`, { context: make });
      return bytes && { bytes, headers: { ...json, 'Content-Encoding': 'gzip' } };
    }
    async function draw(): Promise<Buffer | null> {
      const picture = session && boardOf(referee, session).picture;
      return picture ? pictureQueue.render(picture, `watch ${id}`) : null;
    }
    const bytes = await responseCache.fetch(`picture ${session.id} ${session.version}`, { context: draw });
    return bytes && { bytes, headers: { 'Content-Type': 'image/png' } };
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET') return void response.writeHead(405, { Allow: 'GET', Connection: 'close' }).end();
    const [path = '', query] = (request.url ?? '').split('?');
    const [, token = '', what] = LINK_PATH.exec(path) ?? [];
    const link = linkOf(token);
    if (link && what === 'events') return stream(response, link, token);
    const asset = await (link
      ? assetOfLink(link.id, link.scope, what, new URLSearchParams(query))
      : findAsset(PAGE_FOLDER, path));
    if (asset) return void response.writeHead(200, { ...HEADERS, ...asset.headers }).end(asset.bytes);
    const { gone } = pageWords(/^[\w-]+/.exec(request.headers['accept-language'] ?? '')?.[0]);
    response.writeHead(404, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }).end(gone);
  }

  const server = createServer(
    { requestTimeout: IDLE_CONNECTION_MS, headersTimeout: IDLE_CONNECTION_MS },
    (request, response) =>
      answer(request, response).catch((error: unknown) => {
        log.warn({ error }, 'The watch page could not answer');
        response.destroy();
      }),
  );
  server.maxConnections = MOST_CONNECTIONS;
  server.setTimeout(IDLE_CONNECTION_MS);
  const port = await listen(server, config.watch.host, config.watch.port, 'WATCH_PORT or WATCH_HOST');
  const stopListening = referee.onChange(({ id, roundOf }) => {
    const rootId = roundOf ?? id;
    feeds.get(rootId)?.feed.catchUpSoon((work) => guarded(rootId, work));
  });

  return {
    url: config.watch.url ?? `http://${showAddress(config.watch.host, port)}`,
    sweep() {
      for (const [id, { feed, token }] of feeds) {
        if (feed.viewers.size === 0 || !linkOf(token)) endFeed(id);
        else guarded(id, () => feed.catchUp(true));
        // A comment, which keeps proxies and the idle timeout from closing a quiet stream.
        feeds.get(id)?.feed.send(':\n\n');
      }
    },
    close() {
      stopListening();
      for (const id of feeds.keys()) endFeed(id);
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}
