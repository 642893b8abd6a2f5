// How many games one person may have started, and one server may hold, at a time.
import type { Store } from '../db/store.ts';
import type { Place } from './session.ts';

export const LIVE_GAME_LIMITS = { person: 25, server: 1000 } as const;
/** A game that nobody has played for so long does not count, so one that never ends locks nobody out. */
export const COUNTS_FOR_MS = 60 * 60_000;

export type LimitOf = keyof typeof LIVE_GAME_LIMITS;

/** The limit that one more game would pass. Games already going are never touched. */
export function limitReached(
  { sessions }: Store,
  { scope }: Place,
  hostId: string,
  uptimeMs: number,
): LimitOf | undefined {
  const playedAfter = uptimeMs - COUNTS_FOR_MS;
  if (sessions.countHostedBy(hostId, playedAfter) >= LIVE_GAME_LIMITS.person) return 'person';
  return sessions.countPlayedIn(scope, playedAfter) >= LIVE_GAME_LIMITS.server ? 'server' : undefined;
}
