// Reading the hall after something has gone wrong.
import { expect } from 'vitest';

/** The library sends a request this often before it gives up. */
export const ALL_TRIES = 4;

export const failuresIn = (hall) => hall.discord.requests.filter(({ status }) => status >= 400);

/** Waits until the bot has taken in the answer to a request that a fault struck, which no player's outcome shows. */
export async function struckOut(hall, fault) {
  await expect.poll(() => fault.hits).toBe(fault.plan.times ?? 1);
  await hall.bot.settle();
}
