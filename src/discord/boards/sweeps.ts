// Finds boards that are wrong though no game has just changed, a batch at a time.
import type { Referee } from '../../referee/referee.ts';
import type { Session } from '../../referee/session.ts';
import type { BoardParts, BoardRunner } from './runner.ts';

/** Each board found is read and planned for at once, so only the sweep before the first press takes many. */
export const STALE_BATCHES = { atStart: 500, later: 50 } as const;
/** Smaller, since each of these games is read. */
const TIMED_BATCH = 25;
const LONGEST_QUEUE = 2000;
/** Discord shows a time to the second. */
const NOTICEABLE_MS = 1000;

/** For boards left behind by a crash, or by another process such as `goldhall forget`. */
export function staleBoardSweep({ store }: BoardParts, boards: BoardRunner): (most: number) => void {
  let sweptUpTo = 0;
  return (most) => {
    if (boards.waitingCount > LONGEST_QUEUE) return;
    const unshown = store.boards.unshown(sweptUpTo, most);
    for (const { sessionId, version } of unshown) {
      if (boards.get(sessionId).wantedVersion >= version) continue;
      boards.note(sessionId, { type: 'saved', version });
      // The last process may have died with a write on its way.
      boards.note(sessionId, { type: 'doubted' });
    }
    sweptUpTo = unshown.length === most ? (unshown.at(-1)?.sessionId ?? 0) : 0;
  };
}

/** A view may work out a time and not show it, so this asks whether moving the time changes the view. */
function showsTime(session: Session, referee: Referee): boolean {
  const context = referee.viewContext(session);
  const later = { ...context, toUnixMs: (sessionMs: number) => context.toUnixMs(sessionMs) + 3_600_000 };
  try {
    const { game, state } = session;
    return JSON.stringify(game.view(state, context)) !== JSON.stringify(game.view(state, later));
  } catch {
    // Drawing it will report the fault.
    return true;
  }
}

/** For boards whose deadlines moved while the games' clocks stood still. To be called only while they run. */
export function movedTimesSweep({ store, referee, now }: BoardParts, boards: BoardRunner): () => void {
  let knownLagMs = Number.NEGATIVE_INFINITY;
  let sweptUpTo: number | undefined;
  return () => {
    const lagMs = now() - referee.uptime.now();
    if (Math.abs(lagMs - knownLagMs) >= NOTICEABLE_MS) {
      boards.save();
      boards.noteClockStop();
      knownLagMs = lagMs;
      sweptUpTo = 0;
    }
    if (sweptUpTo === undefined || boards.waitingCount > LONGEST_QUEUE) return;
    const sessionIds = store.boards.showingTime(sweptUpTo, TIMED_BATCH);
    for (const sessionId of sessionIds) {
      const session = referee.get(sessionId);
      if (session?.status === 'running' && showsTime(session, referee)) {
        boards.note(sessionId, { type: 'saved', version: session.version });
        boards.note(sessionId, { type: 'outdated' });
      } else {
        boards.note(sessionId, { type: 'showsNoTime' });
      }
    }
    sweptUpTo = sessionIds.length === TIMED_BATCH ? sessionIds.at(-1) : undefined;
  };
}

/** Longer than a write takes on a full uplink, or than a brief failure and its retry. */
const UNDELIVERED_AFTER_MS = 4000;
const HOLD_MS = 20_000;
const RENEW_MS = 10_000;
const HOLD_BATCH = 25;

/**
 * Holds the clock of a game whose frames do not arrive, so that nobody misses a turn that they could not see. To be called
 * only while the games' clocks run, and before anything due is played.
 */
export function undeliveredFrameSweep({ store, referee }: BoardParts, boards: BoardRunner): () => void {
  /** By session id, when each hold is to be renewed. */
  const renewAt = new Map<number, number>();
  referee.onChange(({ id }) => renewAt.has(id) && renewAt.set(id, 0));

  return () => {
    const uptimeMs = referee.uptime.now();
    const { tryingSince } = boards;
    const isUndelivered = (id: number): boolean => uptimeMs - (tryingSince.get(id) ?? Infinity) >= UNDELIVERED_AFTER_MS;
    const toRelease = [...renewAt.keys()].filter((id) => !isUndelivered(id)).slice(0, HOLD_BATCH);
    const toHold = [...tryingSince.keys()]
      .filter((id) => isUndelivered(id) && (renewAt.get(id) ?? 0) <= uptimeMs)
      .slice(0, HOLD_BATCH);
    if (toRelease.length + toHold.length === 0) return;
    store.transaction(() => {
      for (const id of toRelease) referee.hold(id, 0);
      for (const id of toHold) referee.hold(id, HOLD_MS);
    });
    store.afterCommit(() => {
      for (const id of toHold) renewAt.set(id, uptimeMs + RENEW_MS);
      for (const id of toRelease) {
        renewAt.delete(id);
        // The frame that got through may have been drawn long before.
        if (boards.get(id).shown.hasTime) boards.note(id, { type: 'outdated' });
      }
    });
  };
}
