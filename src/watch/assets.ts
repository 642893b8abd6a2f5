// The files of a page: its own, and the emoji and fonts that it shows. All are local, so a page needs no network.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname } from 'node:path';

const { resolve } = createRequire(import.meta.url);

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
export const CACHED_FOR_GOOD = 'private, max-age=31536000, immutable';

export interface Asset {
  readonly bytes: Uint8Array | string;
  readonly headers: Record<string, string>;
}

export function securityHeaders(connectTo: string): Record<string, string> {
  return {
    'Content-Security-Policy': `default-src 'self'; connect-src ${connectTo}; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}

export async function fromDisk(file: string | URL, cacheControl = 'no-cache'): Promise<Asset> {
  const headers = { 'Content-Type': CONTENT_TYPES[extname(String(file))] ?? '', 'Cache-Control': cacheControl };
  return { bytes: await readFile(file), headers };
}

/** For a path that ends in `/page/`, `/emoji/` or `/fonts/` and a file's name. Undefined if there is no such file. */
export async function findAsset(pageFolder: URL, path: string): Promise<Asset | undefined> {
  const [, folder, name = ''] = /\/(page|emoji|fonts)\/([a-z0-9-]+\.(?:js|css|svg|woff2))$/.exec(path) ?? [];
  try {
    if (folder === 'page') return await fromDisk(new URL(name, pageFolder));
    if (folder === 'emoji' && name.endsWith('.svg'))
      return await fromDisk(resolve(`@twemoji/svg/${name}`), CACHED_FOR_GOOD);
    return folder === 'fonts'
      ? await fromDisk(resolve(`@fontsource/nunito/files/${name}`), CACHED_FOR_GOOD)
      : undefined;
  } catch {
    return undefined;
  }
}
