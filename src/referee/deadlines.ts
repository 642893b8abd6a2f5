// A session's clock and deadlines. `clockMs` is the session's own time, which stops while it is paused. Every other
// time here is on the uptime clock.
import type { Store } from '../db/store.ts';
import { type Session, toRow } from './session.ts';

/** Keeps a game that asks for a tick in the past from making the scheduler busy-loop. */
const MIN_TICK_GAP_MS = 20;

/** A paused round expires after this long, since its series cannot go on until the round ends. */
const PAUSED_ROUND_MS = 2 * 60_000;

/** A clock that runs only while people can reach the bot. Deadlines are set on it, so downtime costs nobody a turn. */
export interface Uptime {
  now(): number;
  setRunning(isRunning: boolean): void;
  save(): void;
}

interface Deadlines {
  tickAt: number;
  pauseAt: number;
  expireAt: number;
}

export function createUptime(store: Store, awakeMs: () => number): Uptime {
  let uptimeMs = store.uptimeMs();
  let readAt = awakeMs();
  let running = true;

  function now(): number {
    const readMs = awakeMs();
    if (running) uptimeMs += Math.max(0, readMs - readAt);
    readAt = readMs;
    return Math.round(uptimeMs);
  }

  return {
    now,
    setRunning(isRunning) {
      now();
      running = isRunning;
    },
    save: () => store.transaction(() => store.saveUptimeMs(now())),
  };
}

export function sessionClockMs(session: Session, uptimeMs: number): number {
  // After a crash the uptime clock resumes a little behind the last save.
  return session.clockMs + (session.status === 'running' ? Math.max(0, uptimeMs - session.savedAt) : 0);
}

/** Brings a running session's clock up to now. A paused session keeps its `savedAt`, which is when it paused. */
export function advanceClock(session: Session, uptimeMs: number): void {
  if (session.status !== 'running') return;
  session.clockMs = sessionClockMs(session, uptimeMs);
  session.savedAt = uptimeMs;
}

/** Resumes the session, and restarts its idle timeouts. */
export function wake(session: Session, uptimeMs: number): void {
  advanceClock(session, uptimeMs);
  session.status = 'running';
  session.savedAt = uptimeMs;
  session.actedAt = uptimeMs;
}

function isDeserted({ game, state }: Session): boolean {
  return game.patience(state).holdsSlotMs !== undefined;
}

/** Wakes the session, unless the game says that this player's action does not count. Returns whether a pause ended. */
export function wakeForPlayer(session: Session, uptimeMs: number, playerId: string, action?: unknown): boolean {
  if (session.game.keepsAwake?.(session.state, playerId, action) === false) return false;
  const wasPaused = session.status === 'paused';
  // It would pause again at once, and so hold its slot anew without anyone having come back.
  if (wasPaused && isDeserted(session)) return false;
  wake(session, uptimeMs);
  return wasPaused;
}

/** Pauses a session that all its players have left. Its expiry then counts from that moment. */
export function pauseIfDeserted(session: Session): void {
  if (session.status !== 'running' || !isDeserted(session)) return;
  session.status = 'paused';
  session.actedAt = session.savedAt;
}

/** How much longer a deserted session keeps its slot from a new game. Undefined for any other, and for a duel, which has none. */
export function slotHeldForMs(session: Session, uptimeMs: number): number | undefined {
  const { holdsSlotMs } = session.game.patience(session.state);
  if (holdsSlotMs === undefined || session.status !== 'paused' || session.challengeId) return undefined;
  return Math.max(0, session.savedAt + holdsSlotMs - uptimeMs);
}

export function deadlinesOf(session: Session): Deadlines {
  const { game, state, actedAt } = session;
  const { pauseAfterMs, expireAfterMs } = game.patience(state);
  const expireAt = actedAt + (expireAfterMs ?? Infinity);
  if (session.status !== 'running') {
    const roundExpireAt = session.roundOf === null ? Infinity : session.savedAt + PAUSED_ROUND_MS;
    return { tickAt: Infinity, pauseAt: Infinity, expireAt: Math.min(expireAt, roundExpireAt) };
  }
  const waitMs = Math.max(MIN_TICK_GAP_MS, (game.dueAt(state) ?? Infinity) - session.clockMs);
  return { tickAt: session.savedAt + waitMs, pauseAt: actedAt + (pauseAfterMs ?? Infinity), expireAt };
}

export function nextDueAt(session: Session): number | null {
  const { tickAt, pauseAt, expireAt } = deadlinesOf(session);
  const soonest = Math.min(tickAt, pauseAt, expireAt);
  return soonest === Infinity ? null : Math.ceil(soonest);
}

/**
 * Stops a running session's clock for `forMs` from now. This replaces any earlier hold, so 0 releases it. A hold ends
 * by itself, so that a crash leaves no game stuck, and the session's next change also ends it.
 */
export function holdClock(store: Store, session: Session | undefined, uptimeMs: number, forMs: number): void {
  if (session?.status !== 'running') return;
  const idleMs = Math.max(0, Math.max(uptimeMs, session.savedAt) - session.actedAt);
  advanceClock(session, uptimeMs);
  // The clock runs from `savedAt` and the idle timeouts from `actedAt`, so moving both forward stops both.
  session.savedAt = uptimeMs + forMs;
  session.actedAt = session.savedAt - idleMs;
  session.dueAt = nextDueAt(session);
  store.sessions.update(toRow(session));
}
