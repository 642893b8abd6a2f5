// What an animation draws on.
import type { Surface } from '../games/animation.ts';
import { createCanvas } from '../pictures/canvas.ts';
import type { Pen } from '../pictures/picture.ts';

/** For as long as the pen's canvas keeps its size. A change in `staleness` has the cached part drawn again. */
export function surfaceOn(pen: Pen, staleness: () => number = () => 0): Surface {
  const { width, height } = pen.canvas;
  const copy = createCanvas(width, height);
  let cachedKey: string | undefined;
  return {
    pen,
    width,
    height,
    drawCached(key, draw) {
      if (cachedKey !== `${staleness()} ${key}`) {
        cachedKey = `${staleness()} ${key}`;
        const copyPen = copy.getContext('2d');
        copyPen.reset();
        draw(copyPen);
      }
      pen.drawImage(copy, 0, 0);
    },
  };
}
