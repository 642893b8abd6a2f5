// What is known about the boards in use. Only these are in memory; the rest are rows.
import type { BoardRow } from '../../db/boards.ts';
import type { Store } from '../../db/store.ts';

const KEEP_IDLE_MS = 5000;
/** After a frame, timers hold off this long, since the next press may bring the next frame for nothing. */
const REST_AFTER_FRAME_MS = 1200;
/** How long a write that was given up on is taken to be able to land still. */
export const STRAGGLER_MS = 15_000;

export interface Board extends BoardRow {
  /** The newest saved version. The board is behind while this is above `shownVersion`. */
  wantedVersion: number;
  /** Writes under way. No frame starts while there is one, so an older frame never lands last. */
  writes: Set<Promise<unknown>>;
  /** A press was acknowledged in silence and waits for its frame, with a token that has all its allowance. */
  isAwaited: boolean;
  /** The earliest time for a frame that no press waits for. */
  restUntil: number;
  failures: number;
  /** When to draw it once more, in case a write that was given up on has landed on top of a newer frame. */
  recheckAt: number | null;
  /** Discord refused it for good. No request is made for it until someone acts. */
  deadEnd: 'shut' | 'channelGone' | null;
  /** Its first message was refused outright, so nobody knows of the game. */
  isUnseen: boolean;
  isUnsaved: boolean;
  usedAt: number;
}

export function isBehind(board: Board): boolean {
  return board.shownVersion < board.wantedVersion;
}

/** Whether its message may differ from the frame last written, or may not be the newest. */
export function isDoubtful(board: Board): boolean {
  return board.recheckAt !== null || board.unconfirmed.replies.length > 0;
}

export class BoardBook {
  /** The boards that may be owed a write. */
  readonly owed = new Set<Board>();
  readonly #boards = new Map<number, Board>();
  readonly #store: Store;
  readonly #now: () => number;

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  open(sessionId: number): Board {
    let board = this.#boards.get(sessionId);
    if (!board) {
      board = {
        ...this.#store.boards.get(sessionId),
        ...{ wantedVersion: 0, writes: new Set(), isAwaited: false, restUntil: 0, failures: 0 },
        ...{ recheckAt: null, deadEnd: null, isUnseen: false, isUnsaved: false, usedAt: 0 },
      };
      this.#boards.set(sessionId, board);
    }
    board.usedAt = this.#now();
    return board;
  }

  all(): Iterable<Board> {
    return this.#boards.values();
  }

  /** Notes that a version is saved. */
  want(sessionId: number, version: number): Board {
    const board = this.open(sessionId);
    board.wantedVersion = Math.max(board.wantedVersion, version);
    if (isBehind(board)) this.owed.add(board);
    return board;
  }

  /** Notes what a message shows, unless the board has moved on from it. Version 0 stands for unknown. */
  noteShown(board: Board, messageId: string | null, version: number): void {
    if (board.messageId !== messageId) return;
    board.shownVersion = version;
    board.wantedVersion = Math.max(board.wantedVersion, version);
    if (isBehind(board)) this.owed.add(board);
    board.restUntil = this.#now() + REST_AFTER_FRAME_MS;
    board.failures = 0;
    board.isUnsaved = true;
  }

  renewToken(board: Board, messageId: string, token: string | null, tokenAt: number = this.#now()): void {
    if (board.messageId !== messageId) return;
    board.token = token;
    board.tokenAt = tokenAt;
    board.isUnsaved = true;
  }

  doubt(board: Board): void {
    board.recheckAt = this.#now() + STRAGGLER_MS;
    board.isUnsaved = true;
    this.owed.add(board);
  }

  /** For a post and its message's id, which a crash must not lose: the board would be posted twice. */
  saveAtOnce(board: Board): void {
    board.isUnsaved = true;
    try {
      this.#store.transaction(() => this.#save(board));
    } catch {
      // It stays unsaved, and `saveAll` tries again and reports the failure.
    }
  }

  /** Tokens and shown versions can wait for this: losing them costs only a redraw, and a press stays one write. */
  saveAll(): void {
    const unsaved = [...this.#boards.values()].filter((board) => board.isUnsaved);
    if (unsaved.length > 0) {
      this.#store.transaction(() => {
        for (const board of unsaved) this.#save(board);
      });
    }
    const idleSince = this.#now() - KEEP_IDLE_MS;
    for (const board of this.#boards.values()) {
      board.isUnsaved = false;
      const isIdle = board.writes.size === 0 && !this.owed.has(board) && board.usedAt < idleSince;
      if (isIdle) this.#boards.delete(board.sessionId);
    }
  }

  /** A doubtful board is saved as never drawn, so that the next process looks at it. */
  #save(board: Board): void {
    this.#store.boards.save(isDoubtful(board) ? { ...board, shownVersion: 0 } : board);
  }
}
