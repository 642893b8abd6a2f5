// Stops the clock of each game whose board hangs or keeps failing, so that it does not go on where nobody can see it.
import { holdClock } from '../../referee/holds.ts';
import type { BoardParts, BoardRunner } from './run.ts';

/** Longer than a write takes on a full line, or than a brief failure and its retry. */
const PATIENCE_MS = 4000;
const HOLD_MS = 20_000;
const RENEW_MS = 10_000;
const BATCH = 25;

/** To be called only while the games' clocks run, and before anything due is played. */
export function unseenSweep({ store, referee }: BoardParts, boards: BoardRunner): () => void {
  /** By session id, when each hold is to be renewed. */
  const renewAt = new Map<number, number>();
  referee.onChange(({ id }) => renewAt.has(id) && renewAt.set(id, 0));

  return () => {
    const uptimeMs = referee.uptime.now();
    const { tryingSince } = boards;
    const isUnseen = (id: number): boolean => uptimeMs - (tryingSince.get(id) ?? Infinity) >= PATIENCE_MS;
    const seen = [...renewAt.keys()].filter((id) => !isUnseen(id)).slice(0, BATCH);
    const unseen = [...tryingSince.keys()]
      .filter((id) => isUnseen(id) && (renewAt.get(id) ?? 0) <= uptimeMs)
      .slice(0, BATCH);
    if (seen.length + unseen.length === 0) return;
    referee.together(() => {
      for (const id of seen) holdClock(store, referee.get(id), uptimeMs, 0);
      for (const id of unseen) holdClock(store, referee.get(id), uptimeMs, HOLD_MS);
    });
    store.afterCommit(() => {
      for (const id of unseen) renewAt.set(id, uptimeMs + RENEW_MS);
      for (const id of seen) {
        renewAt.delete(id);
        // The frame that got through may have been drawn long before.
        if (boards.get(id).shown.hasTime) boards.note(id, { type: 'outdated' });
      }
    });
  };
}
