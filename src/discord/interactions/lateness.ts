// How much of its three seconds an interaction has lost before the bot reads it, as behind a long block or a replay.
import { SnowflakeUtil } from 'discord.js';

const SPAN_MS = 15_000;

/**
 * An id holds the time by Discord's clock, which ours matches only to a second or two. So the promptest of the last
 * 15 to 30 seconds counts as on time.
 */
export function createLateness(now: () => number): (interactionId: string) => number {
  let leastAges = { since: -Infinity, current: Infinity, previous: Infinity };
  return (interactionId) => {
    const at = now();
    const sinceMs = Math.abs(at - leastAges.since);
    if (sinceMs >= SPAN_MS) {
      leastAges = { since: at, current: Infinity, previous: sinceMs < 2 * SPAN_MS ? leastAges.current : Infinity };
    }
    const ageMs = at - SnowflakeUtil.timestampFrom(interactionId);
    leastAges.current = Math.min(leastAges.current, ageMs);
    return ageMs - Math.min(leastAges.current, leastAges.previous);
  };
}
