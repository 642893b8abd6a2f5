// The canvas is a large native module, so it is loaded for the first drawing and not by whoever imports a game.
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import type * as Skia from '@napi-rs/canvas';
import { FONT_FILES, familyOf } from './fonts.ts';

const require = createRequire(import.meta.url);
let loaded: typeof Skia | undefined;

export function loadCanvas(): typeof Skia {
  if (loaded) return loaded;
  const skia: typeof Skia = require('@napi-rs/canvas');
  for (const [index, file] of FONT_FILES.entries()) skia.GlobalFonts.registerFromPath(file, familyOf(index));
  // The canvas gives each frame as a new megabyte or two, which V8 counts against the heap's room to grow. By default
  // that room lasts ten frames, and collecting the whole heap so often costs nearly as much as the pictures do.
  setFlagsFromString('--heap-growing-percent=150');

  loaded = skia;
  return skia;
}

export function createCanvas(width: number, height: number): Skia.Canvas {
  return loadCanvas().createCanvas(width, height);
}
