// Makes clips, one at a time, in a process that gives way to the bot.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { Store } from '../db/store.ts';
import type { PictureQueue } from '../pictures/queue.ts';
import type { Referee } from '../referee/referee.ts';
import { MOST_BYTES } from './gif.ts';
import { readRecorded } from './recorded.ts';

// The same file whether this runs from dist/ or from src/.
const PROGRAM = fileURLToPath(new URL('../../dist/watch/gif-process.js', import.meta.url));
const MOST_WAITING = 10;
const LONGEST_MAKING_MS = 60_000;
const LONGEST_WAIT_FOR_ROOM_MS = 30_000;
const LOOK_FOR_ROOM_MS = 100;

/** `none` for a game with no recording that this release can play. */
export type Clip = Buffer | 'none' | 'busy';

export interface ClipMaker {
  make(sessionId: number): Promise<Clip>;
  /** Gives up those that are being made or waiting. */
  close(): void;
}

export function createClipMaker(store: Store, referee: Referee, pictureQueue: PictureQueue): ClipMaker {
  const oneAtATime = pLimit(1);
  const closing = new AbortController();
  const { signal } = closing;

  async function draw(sessionId: number): Promise<Clip> {
    signal.throwIfAborted();
    const recorded = await readRecorded(store, referee, sessionId);
    const options = { encoding: 'buffer', maxBuffer: MOST_BYTES, timeout: LONGEST_MAKING_MS, signal, env: {} } as const;
    const running = promisify(execFile)(process.execPath, ['--expose-gc', PROGRAM], options);
    // If the process ends before it has read it all, its own failure is the one to report.
    running.child.stdin?.on('error', () => {}).end(recorded);
    const { stdout: gif } = await running;
    if (gif.length === 0) return 'none';
    // A clip is many times a board's size, so it is not sent while boards wait for their pictures.
    for (let waitedMs = 0; !pictureQueue.isIdle(); waitedMs += LOOK_FOR_ROOM_MS) {
      if (waitedMs >= LONGEST_WAIT_FOR_ROOM_MS) return 'busy';
      await sleep(LOOK_FOR_ROOM_MS, undefined, { signal });
    }
    return gif;
  }

  return {
    async make(sessionId) {
      if (oneAtATime.pendingCount >= MOST_WAITING) return 'busy';
      return oneAtATime(draw, sessionId).catch((error: unknown) => {
        if (signal.aborted) return 'busy' as const;
        throw error;
      });
    },
    close: () => closing.abort(),
  };
}
