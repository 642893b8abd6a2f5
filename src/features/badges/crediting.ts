// Adds the results from before an upgrade to badges and monthly standings, a chunk at a time and while people play.
import { runChunk } from '../../db/chunks.ts';
import type { Store } from '../../db/store.ts';
import type { Game } from '../../games/game.ts';
import { addToStandings, periodsOf } from '../rankings/standings.ts';
import { advanceBadges } from './progress.ts';

const RESULTS_PER_STEP = 20;

function creditSome(store: Store, games: readonly Game[], now: number): boolean {
  const { results, servers } = store;
  const page = results.nextOfAll(results.creditedUpTo() ?? Infinity, RESULTS_PER_STEP);
  results.setCreditedUpTo(page.at(-1)?.id);
  for (const result of page.filter(({ counts }) => counts)) {
    const game = games.find(({ id }) => id === result.gameId);
    if (periodsOf(store, result, servers.calendar(result.scope).dayAt(now)).includes('month'))
      addToStandings(store, game, result, ['month']);
    advanceBadges(store, result);
  }
  return page.length > 0;
}

/** Does one chunk, and says whether more is waiting. Results that come meanwhile take their turn at the end. */
export function creditPastResults(store: Store, games: readonly Game[], now: number): boolean {
  if (store.results.creditedUpTo() === undefined) return false;
  return store.transaction(() => runChunk(() => creditSome(store, games, now)));
}
