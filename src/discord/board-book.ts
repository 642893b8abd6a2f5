// What is known about the boards in use. Only these are in memory; the rest are rows.
import type { BoardRow } from '../db/boards.ts';
import type { Store } from '../db/store.ts';

const KEEP_IDLE_MS = 5000;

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
  /** Its first message was refused outright, so nobody knows of the game. */
  isUnseen: boolean;
  isUnsaved: boolean;
  usedAt: number;
}

export function isBehind(board: Board): boolean {
  return board.shownVersion < board.wantedVersion;
}

export class BoardBook {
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
        ...{ isUnseen: false, isUnsaved: false, usedAt: 0 },
      };
      this.#boards.set(sessionId, board);
    }
    board.usedAt = this.#now();
    return board;
  }

  all(): Iterable<Board> {
    return this.#boards.values();
  }

  /** For a new message id, which a crash must not lose: the board would be posted twice. */
  saveAtOnce(board: Board): void {
    board.isUnsaved = true;
    try {
      this.#store.transaction(() => this.#store.boards.save(board));
    } catch {
      // It stays unsaved, and `saveAll` tries again and reports the failure.
    }
  }

  /** Tokens and shown versions can wait for this: losing them costs only a redraw, and a press stays one write. */
  saveAll(): void {
    const unsaved = [...this.#boards.values()].filter((board) => board.isUnsaved);
    if (unsaved.length > 0) {
      this.#store.transaction(() => {
        for (const board of unsaved) this.#store.boards.save(board);
      });
    }
    const idleSince = this.#now() - KEEP_IDLE_MS;
    for (const board of this.#boards.values()) {
      board.isUnsaved = false;
      if (board.writes.size === 0 && !isBehind(board) && board.usedAt < idleSince) this.#boards.delete(board.sessionId);
    }
  }
}
