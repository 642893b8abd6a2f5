// Pictures wait in line and are drawn one to each turn of the event loop, so presses are never kept waiting behind
// them. How long that line takes is then the measure of overload, whatever the cause and however fast the machine.

import { loadCanvas } from './canvas.ts';
import { createLoadShedding, type Gauges } from './load-shedding.ts';
import type { Picture } from './picture.ts';
import { renderPng } from './render.ts';

/** As many as Node.js has threads to compress them on. */
const MAX_IN_HAND = 4;
/** Longer than a slow write to disk, which holds the line up without any overload. */
const PATIENCE_MS = 400;
/** With a line shorter than this, a long wait was a hiccup rather than overload, and is borne for longer. */
const LONG_LINE = 16;
const HICCUP_PATIENCE_MS = 1500;

/** Draws pictures while there is time for them. */
export interface PictureQueue {
  /** Gives null when overloaded, and the board goes out as text instead. `board` is the same for all its frames. */
  render(picture: Picture, board: string): Promise<Buffer | null>;
  close(): void;
}

interface Order {
  picture: Picture;
  board: string;
  placedAt: number;
  resolve(png: Buffer | null): void;
  reject(error: unknown): void;
}

function processGauges(): Gauges {
  let last = performance.eventLoopUtilization();
  return {
    now: () => performance.now(),
    utilisation() {
      const before = last;
      last = performance.eventLoopUtilization();
      return performance.eventLoopUtilization(last, before).utilization;
    },
  };
}

export function createPictureQueue(gauges: Gauges = processGauges(), draw: typeof renderPng = renderPng): PictureQueue {
  // Now, so that no player's first press waits for it.
  loadCanvas();
  const shedding = createLoadShedding(gauges);
  const line: Order[] = [];
  let inHand = 0;
  let isAwake = false;

  function shedOverdue(): void {
    const patienceMs = line.length >= LONG_LINE ? PATIENCE_MS : HICCUP_PATIENCE_MS;
    while (line[0] && gauges.now() - line[0].placedAt > patienceMs) {
      shedding.revoke(line[0].board);
      line.shift()?.resolve(null);
    }
  }

  function takeTurn(): void {
    isAwake = false;
    shedOverdue();
    const order = inHand < MAX_IN_HAND ? line.shift() : undefined;
    if (!order) return;
    inHand += 1;
    draw(order.picture)
      .then(order.resolve, order.reject)
      .finally(() => {
        inHand -= 1;
        wake();
      });
    wake();
  }

  function wake(): void {
    if (isAwake || line.length === 0) return;
    isAwake = true;
    setImmediate(takeTurn);
  }

  return {
    render: (picture, board) =>
      new Promise((resolve, reject) => {
        if (!shedding.allows(board)) return resolve(null);
        line.push({ picture, board, placedAt: gauges.now(), resolve, reject });
        wake();
      }),
    close() {
      for (const { resolve } of line.splice(0)) resolve(null);
    },
  };
}
