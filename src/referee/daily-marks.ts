// Keeps deleting one's data from giving a second attempt at a daily game.
import type { Store } from '../db/store.ts';
import type { Referee } from './referee.ts';
import { isDmScope } from './session.ts';

/** To be called before the session is erased. An attempt that is still going counts too. */
export function markDailyAttempt(store: Store, referee: Referee, sessionId: number, userId: string): void {
  const session = referee.get(sessionId);
  // A DM's scope is its person's id, and nobody else is ranked there.
  if (!session?.game.ranking.isDaily || isDmScope(session.scope)) return;
  const { scope, game, startedAt } = session;
  const calendar = store.servers.calendar(scope);
  const day = calendar.dayAt(startedAt);
  if (day >= calendar.dayAt(referee.now())) store.dailyMarks.add({ scope, gameId: game.id, day }, userId);
}

/** Says whether any went, and so still lies in the write-ahead log. */
export function pruneDailyMarks(store: Store, now: number): boolean {
  const over = store.dailyMarks.days().filter(({ scope, day }) => day < store.servers.calendar(scope).dayAt(now));
  for (const marked of over) store.dailyMarks.remove(marked);
  return over.length > 0;
}
