import type { Picture } from './picture.ts';
import { renderPng } from './render.ts';

const MAX_PICTURES_IN_HAND = 16;

/** Draws pictures while there is time for them. */
export interface Studio {
  /** Gives null when overloaded, and the board goes out as text instead. */
  render(picture: Picture): Promise<Buffer | null>;
  close(): void;
}

export function createStudio(): Studio {
  let inHand = 0;
  return {
    async render(picture) {
      if (inHand >= MAX_PICTURES_IN_HAND) return null;
      inHand += 1;
      try {
        return await renderPng(picture);
      } finally {
        inHand -= 1;
      }
    },
    close() {},
  };
}
