// Deletes old finished games, old request ids, old challenges and moderation records, and the data of servers that removed the bot.
import { runChunk } from '../../db/chunks.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { scopeForLog } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import { pruneChallenges } from '../duels/challenges.ts';
import { endBars } from '../moderation/bars.ts';
import { pruneDailyMarks } from './forgetting.ts';

export const FINISHED_GAME_DAYS = 7;
export const REMOVED_SERVER_DAYS = 30;
/** Longer than an interaction's token lives, after which it cannot be answered anyway. */
const PLAYED_REQUEST_MS = 20 * 60_000;

/**
 * One step of deleting a server. Its leaderboards are reset first, all at once, so that a server which invites the bot
 * back midway finds none half deleted.
 */
function purgeSome(store: Store, scope: string, log: Logger): void {
  const { resets, personalData } = store;
  if (store.results.after(scope, 0, 1).length > 0) resets.reset(scope);
  else if (!resets.sweep() && !personalData.deleteSomeOfScope(scope)) {
    personalData.deleteScope(scope);
    personalData.scrubber.schedule();
    store.afterCommit(() =>
      log.info(
        { scope: scopeForLog(scope) },
        `Deleted the data of a server that has been gone for ${REMOVED_SERVER_DAYS} days`,
      ),
    );
  }
}

/** Does one short chunk of pruning, and says whether more is waiting. */
export function prune(store: Store, now: number, log: Logger): boolean {
  const { personalData } = store;
  return store.transaction(() => {
    if (pruneDailyMarks(store, now)) personalData.scrubber.schedule();
    endBars(store, now);
    return runChunk(() => {
      const prunedRequests = personalData.prunePlayedRequests(now - PLAYED_REQUEST_MS);
      const prunedSessions = personalData.pruneSessions(now - FINISHED_GAME_DAYS * DAY_MS);
      const [scope] = store.servers.removedBefore(now - REMOVED_SERVER_DAYS * DAY_MS);
      if (scope) purgeSome(store, scope, log);
      return (
        prunedRequests ||
        prunedSessions ||
        store.moderation.prune(now) ||
        pruneChallenges(store, now) ||
        scope !== undefined
      );
    });
  });
}
