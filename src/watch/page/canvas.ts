// Takes the place of `pictures/canvas.ts` in the browser.
import { twemojiFile } from '../../pictures/twemoji.ts';

export const FONT_FAMILIES = 'Nunito, system-ui, sans-serif';

/** Drawings are scaled up to the screen, so a sprite has this many times the pixels that it is asked for. */
const OVERSAMPLING = 3;
const LARGEST_SPRITE = 512;

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

const images = new Map<string, HTMLImageElement>();
const sprites = new Map<string, HTMLCanvasElement>();
let arrivals = 0;
document.fonts.addEventListener('loadingdone', () => arrivals++);

/** Rises whenever an emoji or a font has loaded, after which whatever was drawn without it is out of date. */
export function arrivalCount(): number {
  return arrivals;
}

/** Loaded once for all sizes, so that a piece does not blink when it grows or shrinks. */
function imageOf(emoji: string): HTMLImageElement {
  const known = images.get(emoji);
  if (known) return known;
  const image = Object.assign(new Image(), { src: `emoji/${twemojiFile(emoji)}` });
  image.addEventListener('load', () => arrivals++);
  images.set(emoji, image);
  return image;
}

/** It is blank until its picture has loaded. */
export function emojiSprite(emoji: string, size: number): HTMLCanvasElement {
  const side = Math.min(LARGEST_SPRITE, 2 ** Math.round(Math.log2(Math.max(1, size) * OVERSAMPLING)));
  const known = sprites.get(`${emoji} ${side}`);
  if (known) return known;
  const [sprite, image] = [createCanvas(side, side), imageOf(emoji)];
  if (!image.complete || image.naturalWidth === 0) return sprite;
  sprite.getContext('2d')?.drawImage(image, 0, 0, side, side);
  sprites.set(`${emoji} ${side}`, sprite);
  return sprite;
}
