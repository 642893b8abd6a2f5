// Barring a member from a server's games.
import { BAR_DAYS, type Bar, type BarLength, type Deed, type Person } from '../../db/moderation.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { timestamp } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import { closeChallengesOf } from '../duels/challenges.ts';
import { dropSignUps } from '../night-schedule/posts.ts';
import { reviewCrown } from '../ritual/champion.ts';
import { recordChampions } from '../seasons/champions.ts';

export interface Case extends Person {
  moderatorId: string;
}

/** Logs what a moderator has just done, and moves the champion's role if that calls for it. */
export function logModeratorAction(store: Store, { scope, userId, moderatorId }: Case, deed: Deed, now: number): void {
  store.moderation.log(scope, { at: now, deed, userId, moderatorId });
  reviewCrown(store, scope, userId, now);
}

function dismissFromGames(store: Store, referee: Referee, { scope, userId }: Person): void {
  const { sessions } = store;
  closeChallengesOf(store, scope, userId);
  for (const sessionId of sessions.liveIdsSeating(userId)) {
    if (sessions.get(sessionId)?.scope === scope) referee.dismiss(sessionId, userId);
  }
}

/** For a start. A restore keeps the bars made since its backup, but brings back the games as they were before them. */
export function dismissBarredPeople(store: Store, referee: Referee): void {
  store.transaction(() => {
    for (const person of store.moderation.barredPeople(referee.now())) dismissFromGames(store, referee, person);
  });
}

/** Also takes them out of the games that they share with others, and closes their challenges. */
export function bar(store: Store, referee: Referee, barred: Case, length: BarLength): void {
  const [days, now] = [BAR_DAYS[length], referee.now()];
  store.transaction(() => {
    store.servers.register(barred.scope);
    recordChampions(store, barred.scope, now);
    store.moderation.bar(barred, days && now + days * DAY_MS);
    dismissFromGames(store, referee, barred);
    dropSignUps(store, barred, now);
    logModeratorAction(store, barred, length, now);
  });
}

export function liftBar(store: Store, barred: Case, now: number): void {
  if (!store.moderation.barOn(barred.scope, barred.userId, now)) return;
  store.transaction(() => {
    recordChampions(store, barred.scope, now);
    store.moderation.lift(barred);
    logModeratorAction(store, barred, 'lift', now);
  });
}

/** A bar that runs out gives the champion's role back, as one that is lifted does. Call it in a transaction. */
export function endBars(store: Store, now: number): void {
  for (const { scope, userId } of store.moderation.removeEndedBars(now)) reviewCrown(store, scope, userId, now);
}

/** What a barred member is told when they try to play. */
export function barNotice(t: Catalogue, { until }: Bar): string {
  return until === null ? t.players.notice.forGood() : t.players.notice.until({ time: timestamp(until, 'f') });
}
