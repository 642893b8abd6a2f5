// A session's clock and deadlines. Times here are on the uptime clock, except where they are the session's own.
import type { Session } from './session.ts';

/** A game that asks for a tick in the past must not spin the scheduler. */
const MIN_TICK_GAP_MS = 20;

export interface Deadlines {
  tickAt: number;
  pauseAt: number;
  expireAt: number;
}

export function sessionClockMs(session: Session, uptimeMs: number): number {
  // After a crash the uptime clock resumes a little behind the last save.
  return session.clockMs + (session.status === 'running' ? Math.max(0, uptimeMs - session.savedAt) : 0);
}

export function windClock(session: Session, uptimeMs: number): void {
  session.clockMs = sessionClockMs(session, uptimeMs);
  session.savedAt = uptimeMs;
}

export function deadlinesOf(session: Session): Deadlines {
  const { game, state, actedAt } = session;
  const { pauseAfterMs, expireAfterMs } = game.patience(state);
  const expireAt = actedAt + (expireAfterMs ?? Infinity);
  if (session.status !== 'running') return { tickAt: Infinity, pauseAt: Infinity, expireAt };
  const waitMs = Math.max(MIN_TICK_GAP_MS, (game.dueAt(state) ?? Infinity) - session.clockMs);
  return { tickAt: session.savedAt + waitMs, pauseAt: actedAt + (pauseAfterMs ?? Infinity), expireAt };
}

export function nextDueAt(session: Session): number | null {
  const { tickAt, pauseAt, expireAt } = deadlinesOf(session);
  const soonest = Math.min(tickAt, pauseAt, expireAt);
  return soonest === Infinity ? null : Math.ceil(soonest);
}
