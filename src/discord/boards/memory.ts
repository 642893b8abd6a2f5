// Holds the boards in use, and the queue of those that wait. The rest are rows.
import type { Store } from '../../db/store.ts';
import { BoardQueue } from './queue.ts';
import { type Board, fromRow, toRow } from './state.ts';

const KEEP_IDLE_MS = 5000;
const STORED_PARTS = ['message', 'abilities', 'nonce', 'shown', 'recheckAt'] as const;
const ROUTE_PARTS = ['message', 'abilities', 'nonce'] as const;

export class BoardMemory {
  /** A board joins at the back, and leaves when a write begins. */
  readonly queue: BoardQueue = new BoardQueue();
  readonly #held = new Map<number, { board: Board; usedAt: number }>();
  readonly #unsaved = new Set<number>();
  readonly #saving = new Map<number, Promise<void>>();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get(sessionId: number): Board {
    return this.#held.get(sessionId)?.board ?? fromRow(this.#store.boards.get(sessionId));
  }

  heldIds(): number[] {
    return [...this.#held.keys()];
  }

  replace(old: Board, board: Board, now: number): void {
    const { sessionId, state } = board;
    this.#held.set(sessionId, { board, usedAt: now });
    if (STORED_PARTS.some((part) => old[part] !== board[part])) this.#unsaved.add(sessionId);
    // A doubted board is in the queue only to be looked at. Its wait for a frame begins when it needs one.
    if (old.state.is === 'doubted' && state.is !== 'doubted') this.queue.leave(sessionId);
    if (state.is === 'shown' || state.is === 'writing') this.queue.leave(sessionId);
    else this.queue.join(sessionId);
    // A newer version does not change the way that a frame must go, but anything else may.
    if (old.state !== state || ROUTE_PARTS.some((part) => old[part] !== board[part]))
      this.queue.setParked(sessionId, false);
  }

  /** For a post and its message's id, which a crash must not lose: the board would be posted twice. */
  saveSoon(sessionId: number): void {
    const saving = this.#store
      .write(() => this.#save(sessionId))
      // It stays unsaved, and `saveAll` tries again and reports the failure.
      .catch(() => {})
      .finally(() => this.#saving.get(sessionId) === saving && this.#saving.delete(sessionId));
    this.#saving.set(sessionId, saving);
  }

  async whenSaved(sessionId: number): Promise<void> {
    await this.#saving.get(sessionId);
  }

  #save(sessionId: number): void {
    const board = this.get(sessionId);
    this.#store.boards.save(toRow(board));
    this.#store.afterCommit(() => this.get(sessionId) === board && this.#unsaved.delete(sessionId));
  }

  /** Tokens and shown versions can wait for this: losing them costs only a redraw, and a press stays one write. */
  saveAll(now: number): void {
    if (this.#unsaved.size > 0) {
      this.#store.transaction(() => {
        for (const sessionId of this.#unsaved) this.#save(sessionId);
      });
    }
    for (const [sessionId, { board, usedAt }] of this.#held) {
      const isIdle = board.state.is === 'shown' && usedAt < now - KEEP_IDLE_MS;
      if (isIdle && !this.#unsaved.has(sessionId)) this.#held.delete(sessionId);
    }
  }
}
