import { z } from 'zod';

/**
 * A person, a CPU or a program. A state keeps names only in objects of this shape, and ids only as whole string
 * values (never as keys), which is how the referee finds and erases a person without knowing the game. A
 * `player` that has an `owner` beside it was named by that person, so its name goes with theirs.
 */
export const playerSchema = z.object({ id: z.string(), name: z.string() });
export type Player = z.infer<typeof playerSchema>;

/** Someone whose data was deleted has such an id, and no name. */
export const ERASED_PREFIX = 'gone:';

/** People have Discord's numeric ids. Everyone else has an id such as `cpu:2`. */
export function isPerson(playerId: string): boolean {
  return /^\d+$/.test(playerId);
}

export function isPersonOrErased(playerId: string): boolean {
  return isPerson(playerId) || playerId.startsWith(ERASED_PREFIX);
}
