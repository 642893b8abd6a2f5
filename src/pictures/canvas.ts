// Loads the canvas and its fonts. It is a large native module, so it is loaded for the first drawing, not on import.
// The watch page is built with `watch/page/canvas.ts` in place of this file.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { twemojiFile } from './twemoji.ts';

const locate = createRequire(import.meta.url).resolve;

/** Each file covers one script, and a letter comes from the first that has it. */
export const FONT_FILES: readonly string[] = ['latin', 'latin-ext', 'cyrillic'].map((script) =>
  locate(`@fontsource/nunito/files/nunito-${script}-800-normal.woff2`),
);

/** A family for each file, since the canvas does not look for a missing letter among the files of one family. */
function familyOf(index: number): string {
  return index === 0 ? 'Goldhall Nunito' : `Goldhall Nunito ${index + 1}`;
}

export const FONT_FAMILIES: string = FONT_FILES.map((_, index) => `"${familyOf(index)}"`).join(', ');

const require = createRequire(import.meta.url);
let loaded: typeof Skia | undefined;

export function loadCanvas(): typeof Skia {
  if (loaded) return loaded;
  const skia: typeof Skia = require('@napi-rs/canvas');
  for (const [index, file] of FONT_FILES.entries()) skia.GlobalFonts.registerFromPath(file, familyOf(index));
  loaded = skia;
  return skia;
}

export function createCanvas(width: number, height: number): Skia.Canvas {
  return loadCanvas().createCanvas(width, height);
}

const sprites = new LRUCache<string, Skia.Canvas>({ max: 256 });

export function emojiSprite(emoji: string, size: number): Skia.Canvas {
  const key = `${emoji} ${size}`;
  const cached = sprites.get(key);
  if (cached) return cached;
  const svg = readFileSync(locate(`@twemoji/svg/${twemojiFile(emoji)}`), 'utf8');
  const image = new (loadCanvas().Image)();
  image.src = Buffer.from(svg.replace('<svg ', `<svg width="${size}" height="${size}" `));
  const sprite = createCanvas(size, size);
  sprite.getContext('2d').drawImage(image, 0, 0);
  sprites.set(key, sprite);
  return sprite;
}
