// Draws a recording as an animated GIF.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createCanvas, loadCanvas } from '../pictures/canvas.ts';
import { Playback } from './playback.ts';
import { surfaceOn } from './surface.ts';
import type { RecordedGame } from './wire.ts';

export const MOST_BYTES = 2_000_000;
export const LONGEST_MS = 15_000;
export const RESULT_MS = 3000;
/** It fits a square of this side. */
const SIDE = 440;
/** The next is tried if a clip comes out too large. GIF counts time in hundredths of a second. */
const FRAME_LENGTHS_MS = [150, 400, 1200];
/** NeuQuant samples one pixel in this many. */
const SAMPLING = 20;
const FRAMES_BETWEEN_COLLECTIONS = 4;

/** Pixels that are as they were become transparent. They compress to almost nothing, and the frame stays whole. */
function changedPixels(pixels: Uint32Array, before: Uint32Array | undefined): Uint8Array | undefined {
  const changed = before ? pixels.map((pixel, index) => (pixel === before[index] ? 0 : pixel)) : pixels;
  return changed.some((pixel) => pixel !== 0) ? new Uint8Array(changed.buffer) : undefined;
}

async function encode(recorded: RecordedGame, frameMs: number): Promise<Buffer | undefined> {
  const playback = new Playback(recorded);
  playback.jumpTo(playback.durationMs);
  const { animation } = playback.tracks.get(recorded.rootId) ?? {};
  const momentNow = () => playback.tracks.get(recorded.rootId)?.at(playback.timeMs);
  const ending = momentNow();
  const size = ending && animation?.sizeOf(ending);
  if (!animation || !size) return undefined;
  const scale = SIDE / Math.max(size.width, size.height);
  const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
  const surface = surfaceOn(createCanvas(width, height).getContext('2d'));
  const { GifEncoder, GifDisposal } = loadCanvas();
  const encoder = new GifEncoder(width, height, { quality: SAMPLING });
  const count = Math.ceil(Math.min(playback.durationMs, LONGEST_MS - RESULT_MS - frameMs) / frameMs);
  let before: Uint32Array | undefined;
  let waiting: { data: Uint8Array; delay: number } | undefined;
  const addWaiting = (): void =>
    waiting && encoder.addFrame(waiting.data, width, height, { delay: waiting.delay, disposal: GifDisposal.Keep });
  playback.jumpTo(0);
  for (let frame = 0; frame <= count; frame++) {
    if (frame === count) playback.jumpTo(playback.durationMs);
    surface.pen.reset();
    animation.draw(surface, momentNow() ?? ending);
    const pixels = new Uint32Array(surface.pen.getImageData(0, 0, width, height).data.slice().buffer);
    const data = changedPixels(pixels, before);
    const delay = frame === count ? RESULT_MS : frameMs;
    if (data) {
      addWaiting();
      waiting = { data, delay };
    } else if (waiting) waiting.delay += delay;
    before = pixels;
    playback.advance(playback.durationMs / count);
    // Canvases hold memory that V8 does not count, and give it back only in a turn after a collection.
    if (frame % FRAMES_BETWEEN_COLLECTIONS === 0) globalThis.gc?.();
    await nextTurn();
  }
  addWaiting();
  return encoder.finish();
}

/** The whole game, sped up to fit, with its result held at the end. Undefined if there is nothing to play. */
export async function gifOf(recorded: RecordedGame): Promise<Buffer | undefined> {
  for (const frameMs of FRAME_LENGTHS_MS) {
    const gif = await encode(recorded, frameMs);
    if (!gif || gif.length <= MOST_BYTES) return gif;
  }
  return undefined;
}
