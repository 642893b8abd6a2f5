// What happens to a session with nobody pressing: its ticks, its pause and its expiry.
import type { Store } from '../db/store.ts';
import { deadlinesOf, type Uptime, windClock } from './deadlines.ts';
import type { Session } from './session.ts';
import type { SessionStore } from './session-store.ts';

/** Due sessions share a commit, in slices so short that presses hardly wait. The count only bounds the search. */
const SLICE_MS = 10;
const MOST_A_SLICE = 200;

export function pauseSession(sessions: SessionStore, session: Session, uptimeMs: number): void {
  windClock(session, uptimeMs);
  session.status = 'paused';
  sessions.save(session);
}

function tick(sessions: SessionStore, session: Session, uptimeMs: number): void {
  const { pauseAt, expireAt } = deadlinesOf(session);
  if (expireAt <= uptimeMs) {
    sessions.close(session, 'expired', uptimeMs);
  } else if (pauseAt <= uptimeMs) {
    pauseSession(sessions, session, pauseAt);
  } else {
    windClock(session, uptimeMs);
    const isDue = session.status === 'running' && (session.game.dueAt(session.state) ?? Infinity) <= session.clockMs;
    sessions.save(session, isDue ? session.game.tick(session.state, sessions.contextOf(session)) : []);
  }
}

export function playWhatIsDue(sessions: SessionStore, store: Store, uptime: Uptime): boolean {
  const dueIds = store.sessions.dueIds(uptime.now(), MOST_A_SLICE);
  if (dueIds.length === 0) return false;
  return sessions.transaction(() => {
    const until = performance.now() + SLICE_MS;
    for (const [index, id] of dueIds.entries()) {
      if (index > 0 && performance.now() >= until) return true;
      sessions.changeLive(id, (session) => tick(sessions, session, uptime.now()));
    }
    return dueIds.length === MOST_A_SLICE;
  });
}
