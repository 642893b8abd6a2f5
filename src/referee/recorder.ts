// Adds each save of a game to its recording, in the same transaction.
import { LRUCache } from 'lru-cache';
import type { Store } from '../db/store.ts';
import { isRecorded } from '../games/animations.ts';
import { type CommonParts, takeChanges } from '../games/recording.ts';
import { isLive, type Session } from './session.ts';

interface LastSnapshot {
  version: number;
  parts: Map<string, string>;
}

function endOf(session: Session): CommonParts['end'] {
  if (isLive(session)) return undefined;
  const { game, state, closeReason } = session;
  return closeReason || game.recording?.hasWinner?.(state) === false ? 'closed' : 'played';
}

export class Recorder {
  readonly #store: Store;
  /** By session. Without the one from the save before, as after a restart or a rollback, every part is stored again. */
  readonly #last = new LRUCache<number, LastSnapshot>({ max: 5000 });

  constructor(store: Store) {
    this.#store = store;
  }

  record(session: Session, uptimeMs: number): void {
    const { id, version, game, state } = session;
    const snapshot = isRecorded(game) && game.recording?.snapshotOf(state);
    if (!game.recording || !snapshot) return;
    const last = this.#last.get(id);
    const parts = last?.version === version - 1 ? last.parts : new Map();
    const end = endOf(session);
    const changes = takeChanges(
      parts,
      Object.assign(snapshot, { format: game.recording.format, end } satisfies CommonParts),
    );
    if (end) this.#last.delete(id);
    else this.#last.set(id, { version, parts });
    if (changes) this.#store.recordings.append(id, { version, at: uptimeMs, changes: JSON.stringify(changes) });
  }
}
