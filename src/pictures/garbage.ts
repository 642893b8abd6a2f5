// The canvas gives each frame's pixels as a new megabyte or two outside the heap. Left alone, V8 lets a hundred
// megabytes of them pile up and then collects the whole heap. Collecting just the young objects frees them as well.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const FRAMES_A_COLLECTION = 8;

setFlagsFromString('--expose-gc');
const collect: (options: { type: 'minor' }) => void = runInNewContext('gc');
let frames = 0;

/** Call it between frames, while nothing holds the last one's pixels. */
export function freeOldFrames(): void {
  frames += 1;
  if (frames % FRAMES_A_COLLECTION === 0) collect({ type: 'minor' });
}
