// Removing a member's scores from a server's leaderboards, and putting them back.
import { type Person, type Removal, UNDO_DAYS } from '../../db/moderation.ts';
import type { LeaderboardKey, Standing } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import { addToStandings, periodsOf } from '../rankings/standings.ts';
import { reclaimTitles, recordChampions } from '../seasons/champions.ts';
import { type Case, logModeratorAction } from './bars.ts';

const RESULTS_PER_PAGE = 200;

/** Titles count too, since they outlast a reset. */
export function hasScores({ results, hallOfChampions }: Store, person: Person): boolean {
  return results.firstDay(person.scope, person.userId) !== undefined || hallOfChampions.countTitles(person).shown > 0;
}

export function removeScores(store: Store, person: Case, now: number): void {
  if (!hasScores(store, person)) return;
  store.transaction(() => {
    const day = store.servers.calendar(person.scope).dayAt(now);
    recordChampions(store, person.scope, now);
    store.moderation.removeScores(person, now, day);
    logModeratorAction(store, person, 'removeScores', now);
  });
}

export function undoableRemoval(store: Store, person: Person, now: number): Removal | undefined {
  const removal = store.moderation.lastRemoval(person);
  if (!removal || now - removal.at >= UNDO_DAYS * DAY_MS) return undefined;
  const { all, shown } = store.hallOfChampions.countTitles(person);
  return removal.from < removal.upTo || shown < all ? removal : undefined;
}

/**
 * Undoes the last removal. The standings are added up again from the results, a page at a time, so that games played
 * since count too. Nothing is stored until the last page, so a kill leaves the removal as it was.
 */
export async function restoreScores(
  store: Store,
  games: readonly Game[],
  person: Case,
  now: () => number,
): Promise<boolean> {
  const { scope, userId } = person;
  const removal = undoableRemoval(store, person, now());
  if (!removal) return false;
  const rebuilt = new Map<string, [LeaderboardKey, Standing]>();
  const standings = {
    get: (key: LeaderboardKey) => rebuilt.get(JSON.stringify(key))?.[1],
    put: (key: LeaderboardKey, standing: Standing) => rebuilt.set(JSON.stringify(key), [key, standing]),
  };
  let afterId = removal.from;

  function addPage(): 'more' | 'done' | 'changed' {
    if (JSON.stringify(undoableRemoval(store, person, now())) !== JSON.stringify(removal)) return 'changed';
    const today = store.servers.calendar(scope).dayAt(now());
    const page = store.results.pageOfUser(userId, { scope, id: afterId }, RESULTS_PER_PAGE);
    for (const result of page.filter((each) => each.scope === scope)) {
      const game = games.find(({ id }) => id === result.gameId);
      addToStandings({ standings }, game, result, periodsOf(store, result, today));
      afterId = result.id;
    }
    if (page.length === RESULTS_PER_PAGE && page[0]?.scope === scope) return 'more';
    for (const [key, standing] of rebuilt.values()) store.standings.put(key, standing);
    reclaimTitles(store, person, removal?.at ?? 0, now());
    store.moderation.undoRemoval(person, removal?.upTo ?? 0);
    logModeratorAction(store, person, 'restoreScores', now());
    return 'done';
  }

  for (;;) {
    const progress = await store.write(addPage);
    if (progress !== 'more') return progress === 'done';
  }
}
