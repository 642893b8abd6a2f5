// A whole leaderboard as CSV. It is read a page at a time, so that a long one holds up no game.
import type { LeaderboardKey } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import type { Ranking } from '../../games/ranking.ts';
import { BYTE_ORDER_MARK, csvOf } from '../../runtime/csv.ts';
import { rankedStandings } from './ranks.ts';

const ROWS_PER_PAGE = 1000;

/** After the rank, name, id and score come the numbers of the game's own tally. */
export async function standingsCsv(store: Store, ranking: Ranking, key: LeaderboardKey): Promise<Buffer> {
  const pages: string[] = [];
  let columns: string[] | undefined;
  for (let hasMore = true; hasMore; ) {
    const offset = pages.length * ROWS_PER_PAGE;
    const page = await store.batch(() => rankedStandings(store, ranking, key, ROWS_PER_PAGE, offset));
    const totalsOf = (tally: unknown): Record<string, number> =>
      Object.fromEntries(Object.entries(tally ?? {}).filter(([, value]) => typeof value === 'number'));
    columns ??= [...new Set(page.flatMap(({ tally }) => Object.keys(totalsOf(tally))))];
    const rows = page.map(({ rank, name, userId, score, tally }) => {
      const totals = totalsOf(tally);
      return [rank, name, userId, score, ...(columns ?? []).map((column) => totals[column])];
    });
    pages.push(csvOf(rows));
    hasMore = page.length === ROWS_PER_PAGE;
  }
  return Buffer.from(
    BYTE_ORDER_MARK + csvOf([['rank', 'name', 'userId', 'score', ...(columns ?? [])]]) + pages.join(''),
  );
}
