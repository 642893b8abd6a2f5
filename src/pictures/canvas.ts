// The canvas is a large native module, so it is loaded for the first drawing and not by whoever imports a game.
import { createRequire } from 'node:module';
import type * as Skia from '@napi-rs/canvas';
import { FONT_FILES, familyOf } from './fonts.ts';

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
