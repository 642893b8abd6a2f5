// Stops one game's clock, with no press needed to start it again. Nothing that a player could see changes.
import type { Store } from '../db/store.ts';
import { nextDueAt, windClock } from './deadlines.ts';
import { type Session, toRow } from './session.ts';

/**
 * Keeps a running session's clock still for so long from now, in place of any earlier hold: 0 lets it go. A hold runs
 * out by itself, so a crash leaves no game stuck, and the session's next change ends it.
 */
export function holdClock(store: Store, session: Session | undefined, uptimeMs: number, forMs: number): void {
  if (session?.status !== 'running') return;
  const idleMs = Math.max(0, Math.max(uptimeMs, session.savedAt) - session.actedAt);
  windClock(session, uptimeMs);
  // A session's clock runs from `savedAt`, and its patience from `actedAt`.
  session.savedAt = uptimeMs + forMs;
  session.actedAt = session.savedAt - idleMs;
  session.dueAt = nextDueAt(session);
  store.sessions.update(toRow(session));
}
