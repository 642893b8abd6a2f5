// Pictures wait in a queue and are drawn a few to each turn of the event loop, so presses are never kept waiting behind
// them, and only while the uplink has room. How long that queue takes is then the measure of overload, whatever the cause.

import { LRUCache } from 'lru-cache';
import { loadCanvas } from './canvas.ts';
import { roomFor } from './headroom.ts';
import { createLoadShedding, type Gauges } from './load-shedding.ts';
import type { Picture } from './picture.ts';
import { renderPng } from './render.ts';
import { Uplink } from './uplink.ts';

/** Enough to keep Node.js's four threads for compressing busy. */
const MAX_BEING_DRAWN = 8;
/** A turn draws for this long. With one picture a turn, presses in a rush would never gather to share a commit. */
const TURN_MS = 8;
/** A turn that other work has already made this long is left to it, though never twice running. */
const BUSY_TURN_MS = 16;
/** Longer than a slow write to disk, which holds the queue up without any overload. */
const LONGEST_WAIT_MS = 400;
/** With a queue shorter than this, a long wait was a hiccup rather than overload, and is borne for longer. */
const LONG_QUEUE = 16;
const LONGEST_WAIT_IN_SHORT_QUEUE_MS = 1500;
const LOOK_FOR_ROOM_MS = 10;
/** Until one with the same backdrop has been drawn. */
const ASSUMED_BYTES = 60_000;
/** About what the rest of a picture's message weighs. */
const TEXT_BYTES = 2500;
/** Beyond this many a second, pictures are compressed quickly rather than tightly. */
const PACKED_SMALL_A_SECOND = 25;

/** Draws pictures while there is time to draw and send them. */
export interface PictureQueue {
  /**
   * Gives null when overloaded, and the board goes out as text instead. `board` is the same for all its frames.
   * `msLeft` is how long Discord will wait for the message, if it is waiting.
   */
  render(picture: Picture, board: string, msLeft?: number): Promise<Buffer | null>;
  /** Whether no picture is waiting or being drawn. */
  isIdle(): boolean;
  close(): void;
}

interface Order {
  picture: Picture;
  board: string;
  /** As expected. */
  bytes: number;
  placedAt: number;
  dueAt: number;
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

export function createPictureQueue(
  uplink: Uplink = new Uplink(),
  gauges: Gauges = processGauges(),
  draw: typeof renderPng = renderPng,
): PictureQueue {
  // Now, so that no player's first press waits for it.
  loadCanvas();
  const shedding = createLoadShedding(gauges, uplink);
  const bytesByBackdrop = new LRUCache<string, number>({ max: 64 });
  const beingDrawn = new Set<Order>();
  const drawnAt: number[] = [];
  let queue: Order[] = [];
  /** When the next turn was due, while one is. */
  let turnDueAt: number | undefined;
  let hasGivenWay = false;

  function roomNow({ bytes, dueAt }: Order): ReturnType<typeof roomFor> {
    const bytesAhead = [...beingDrawn].reduce((sum, order) => sum + order.bytes + TEXT_BYTES, 0);
    return roomFor(uplink, { bytes, bytesAhead, msLeft: dueAt - gauges.now() });
  }

  function shedOverdue(): void {
    const longestWaitMs = queue.length >= LONG_QUEUE ? LONGEST_WAIT_MS : LONGEST_WAIT_IN_SHORT_QUEUE_MS;
    queue = queue.filter((order) => {
      if (gauges.now() - order.placedAt <= longestWaitMs && roomNow(order) !== 'shed') return true;
      shedding.revoke(order.board);
      order.resolve(null);
      return false;
    });
  }

  async function fill(order: Order): Promise<void> {
    drawnAt.push(gauges.now());
    const isBusy = drawnAt.length > PACKED_SMALL_A_SECOND && gauges.now() - (drawnAt.shift() ?? 0) < 1000;
    beingDrawn.add(order);
    try {
      const png = await draw(order.picture, isBusy ? 'quick' : 'small');
      bytesByBackdrop.set(order.picture.backdrop.key, png.length);
      order.resolve(png);
    } catch (error) {
      order.reject(error);
    }
    beingDrawn.delete(order);
    wake();
  }

  /** Somebody's press comes before timers' frames, of which one server can have dozens at once. */
  function nextOrder(): Order | undefined {
    const mayGo = (waiting: Order): boolean => roomNow(waiting) === 'go';
    return queue.find((waiting) => waiting.dueAt < Infinity && mayGo(waiting)) ?? queue.find(mayGo);
  }

  function takeTurn(): void {
    hasGivenWay = !hasGivenWay && gauges.now() - (turnDueAt ?? 0) > BUSY_TURN_MS;
    turnDueAt = undefined;
    shedOverdue();
    if (hasGivenWay) wake();
    else if (beingDrawn.size < MAX_BEING_DRAWN) drawForATurn();
  }

  function drawForATurn(): void {
    const until = gauges.now() + TURN_MS;
    const first = nextOrder();
    for (let order = first; order; order = nextOrder()) {
      queue.splice(queue.indexOf(order), 1);
      void fill(order);
      if (beingDrawn.size >= MAX_BEING_DRAWN || gauges.now() >= until) break;
    }
    wake(first ? 0 : LOOK_FOR_ROOM_MS);
  }

  function wake(afterMs = 0): void {
    if (turnDueAt !== undefined || queue.length === 0) return;
    turnDueAt = gauges.now() + afterMs;
    if (afterMs > 0) setTimeout(takeTurn, afterMs);
    else setImmediate(takeTurn);
  }

  return {
    render: (picture, board, msLeft = Infinity) =>
      new Promise((resolve, reject) => {
        const bytes = bytesByBackdrop.get(picture.backdrop.key) ?? ASSUMED_BYTES;
        if (!shedding.allows(board, bytes)) return resolve(null);
        queue.push({ picture, board, bytes, placedAt: gauges.now(), dueAt: gauges.now() + msLeft, resolve, reject });
        wake();
      }),
    isIdle: () => queue.length + beingDrawn.size === 0,
    close() {
      for (const { resolve } of queue.splice(0)) resolve(null);
    },
  };
}
