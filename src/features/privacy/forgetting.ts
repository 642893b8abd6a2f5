// Deletes a person's data, a chunk at a time. The last step runs only when no game or result of theirs is left, so
// whatever they play meanwhile is deleted too.
import { runChunk } from '../../db/chunks.ts';
import { deletedAt, recordDeletion } from '../../db/deletions.ts';
import type { ResultKey } from '../../db/personal-data.ts';
import { syncRolesSoon } from '../../db/rituals.ts';
import { updateInvitation } from '../../db/scheduled-nights.ts';
import type { Store } from '../../db/store.ts';
import { forgetTidiedNames } from '../../games/words.ts';
import type { Referee } from '../../referee/referee.ts';
import { dmScope, isDmScope } from '../../referee/session.ts';
import { recordChampions } from '../seasons/champions.ts';

/**
 * Keeps deletion from giving a second ranked attempt today, even if the first is unfinished. Call it before erasing.
 */
function markDailyAttempt(store: Store, referee: Referee, sessionId: number, userId: string): void {
  const session = referee.get(sessionId);
  // A DM's scope is its person's id, and nobody else is ranked there.
  if (!session?.game.ranking.isDaily || isDmScope(session.scope)) return;
  const { scope, game, startedAt } = session;
  const calendar = store.servers.calendar(scope);
  const day = calendar.dayAt(startedAt);
  if (day >= calendar.dayAt(referee.now())) store.dailyMarks.add({ scope, gameId: game.id, day }, userId);
}

/** Deletes the marks of past days. Returns whether there were any, since their bytes then need scrubbing. */
export function pruneDailyMarks(store: Store, now: number): boolean {
  const over = store.dailyMarks.days().filter(({ scope, day }) => day < store.servers.calendar(scope).dayAt(now));
  for (const marked of over) store.dailyMarks.remove(marked);
  return over.length > 0;
}

/**
 * Erases the person from their newest game. A round is erased together with its series, because it copies its players'
 * ids there when it ends.
 */
function eraseFromNewestGame(store: Store, referee: Referee, userId: string): boolean {
  const newestId = store.sessions.newestIdSeating(userId);
  if (newestId === undefined) return false;
  const seriesId = store.sessions.get(newestId)?.roundOf;
  const isInSeries = seriesId && store.sessions.touchedAt(seriesId, userId) !== undefined;
  const sessionIds = isInSeries ? [seriesId, newestId] : [newestId];
  markDailyAttempt(store, referee, newestId, userId);
  referee.erase(sessionIds, userId);
  for (const sessionId of sessionIds) store.personalData.forgettings.unseat(sessionId, userId);
  return true;
}

function deleteTheRest(store: Store, userId: string): void {
  // A restore repeats a deletion, which must win no title for a week that closed after the person first asked.
  const askedAt = deletedAt(store.db, userId, 0) ?? 0;
  for (const scope of store.players.scopesOf(userId)) recordChampions(store, scope, askedAt);
  store.reminders.forget(userId);
  store.hallOfChampions.forget(userId);
  store.moderation.forget(userId);
  store.champions.forget(userId);
  store.duels.forget(userId);
  for (const { scope } of store.champions.ofUser(userId)) syncRolesSoon(store.outbox, scope);
  store.results.payouts.anonymise(userId);
  store.personalData.deleteUser(userId);
  store.personalData.deleteScope(dmScope(userId));
  store.personalData.forgettings.end(userId);
  store.personalData.scrubber.schedule();
  store.afterCommit(forgetTidiedNames);
}

/** To be called in a transaction. Says whether more is waiting. */
function forgetSome(store: Store, referee: Referee, userId: string): boolean {
  const { forgettings } = store.personalData;
  // Another process, or the chore, may have finished.
  if (!forgettings.has(userId)) return false;
  const hasMore = runChunk(() => eraseFromNewestGame(store, referee, userId) || forgettings.deleteSomeResults(userId));
  if (!hasMore) deleteTheRest(store, userId);
  return hasMore;
}

async function countResults({ batch, personalData }: Store, userId: string): Promise<number> {
  let total = 0;
  let from: ResultKey | undefined;
  do {
    const { count, next } = await batch(() => personalData.forgettings.countResults(userId, from));
    total += count;
    from = next;
  } while (from);
  return total;
}

/** Resolves with how much was deleted, once it is all gone. `pause` is awaited between chunks. */
export async function forgetPerson(
  store: Store,
  referee: Referee,
  userId: string,
  pause?: () => Promise<unknown>,
): Promise<{ games: number; results: number }> {
  const { forgettings, scrubber } = store.personalData;
  const counts = { games: forgettings.countGames(userId), results: await countResults(store, userId) };
  await store.write(() => {
    forgettings.begin(userId);
    for (const nightId of forgettings.deleteChoices()) updateInvitation(store.outbox, nightId, referee.now());
    recordDeletion(store.db, userId, referee.now());
  });
  while (await store.write(() => forgetSome(store, referee, userId))) await pause?.();
  // The database holds the record too, and the chore that saves the ledger reports a failure and tries again.
  await store.ledger.save().catch(() => {});
  scrubber.emptyLog();
  return counts;
}

/** Runs one chunk of an unfinished deletion. Returns whether to call again at once. */
export function resumeForgetting(store: Store, referee: Referee): boolean {
  const userId = store.personalData.forgettings.next();
  if (userId === undefined) return false;
  store.transaction(() => forgetSome(store, referee, userId));
  return true;
}
