// Long games pass through hundreds of frames that no test looks at, and turning each into a PNG is most of their cost.
import { inject, vi } from 'vitest';
import { createCanvas } from '../../src/pictures/canvas.ts';
import * as rendering from '../../src/pictures/render.ts';

const ONE_IN = 10;

/**
 * While `during` runs, one picture in ten of each backdrop is rendered. The others' drawing code runs all the same, so
 * that it can fail, but the last PNG is sent in their place. At any other time every picture is rendered.
 */
export function createSketcher() {
  const { renderPng } = rendering;
  const lastByBackdrop = new Map();
  let stretches = 0;

  function render(picture, packing) {
    const key = `${picture.backdrop.key} ${picture.width}x${picture.height}`;
    const last = lastByBackdrop.get(key);
    if (stretches > 0 && last && ++last.uses < ONE_IN) {
      picture.draw(createCanvas(1, 1).getContext('2d'));
      return last.png;
    }
    const png = renderPng(picture, packing);
    lastByBackdrop.set(key, { png, uses: 0 });
    return png;
  }

  return {
    /** A picture queue takes its renderer when it is made, so the swap lasts only for the bot's start. */
    async attachTo(start) {
      const spy = vi.spyOn(rendering, 'renderPng', 'get').mockReturnValue(render);
      try {
        return await start();
      } finally {
        spy.mockRestore();
      }
    },

    async during(play) {
      if (!inject('maySketch')) return play();
      stretches++;
      try {
        return await play();
      } finally {
        stretches--;
      }
    },
  };
}
