// Holds the boards in use, and the line of those that wait. The rest are rows.
import type { Store } from '../../db/store.ts';
import { type Board, fromRow, toRow } from './state.ts';

const KEEP_IDLE_MS = 5000;
const STORED_PARTS = ['message', 'abilities', 'unconfirmed', 'shown', 'recheckAt'] as const;

export class BoardMemory {
  /** By session id, longest wait first: a board joins at the back, and leaves when a write begins. */
  readonly line = new Set<number>();
  readonly #held = new Map<number, { board: Board; usedAt: number }>();
  readonly #unsaved = new Set<number>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(sessionId: number): Board {
    return this.#held.get(sessionId)?.board ?? fromRow(this.#store.boards.get(sessionId));
  }

  replace(old: Board, board: Board, now: number): void {
    const { sessionId, state } = board;
    this.#held.set(sessionId, { board, usedAt: now });
    if (STORED_PARTS.some((part) => old[part] !== board[part])) this.#unsaved.add(sessionId);
    // A doubted board is in line only to be looked at. Its wait for a frame begins when it is owed one.
    if (old.state.is === 'doubted' && state.is !== 'doubted') this.line.delete(sessionId);
    if (state.is === 'shown' || state.is === 'writing') this.line.delete(sessionId);
    else this.line.add(sessionId);
  }

  /** For a post and its message's id, which a crash must not lose: the board would be posted twice. */
  saveAtOnce(board: Board): void {
    try {
      this.#store.transaction(() => this.#store.boards.save(toRow(board)));
    } catch {
      // It stays unsaved, and `saveAll` tries again and reports the failure.
    }
  }

  /** Tokens and shown versions can wait for this: losing them costs only a redraw, and a press stays one write. */
  saveAll(now: number): void {
    if (this.#unsaved.size > 0) {
      this.#store.transaction(() => {
        for (const sessionId of this.#unsaved) this.#store.boards.save(toRow(this.get(sessionId)));
      });
      this.#unsaved.clear();
    }
    for (const [sessionId, { board, usedAt }] of this.#held) {
      if (board.state.is === 'shown' && usedAt < now - KEEP_IDLE_MS) this.#held.delete(sessionId);
    }
  }
}
