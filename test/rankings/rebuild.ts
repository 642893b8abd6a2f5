// Builds a server's standings again from its results, for comparing with those that the bot kept up as it went.
import type { Store } from '../../src/db/store.ts';
import { addToStandings, periodsOf } from '../../src/features/rankings/standings.ts';
import type { Game } from '../../src/games/game.ts';

const REBUILD_BATCH = 10_000;

export function rebuildStandings(store: Store, games: readonly Game[], scope: string, now: number): void {
  const today = store.servers.calendar(scope).dayAt(now);
  store.transaction(() => {
    store.db.prepare('DELETE FROM standings WHERE scope = ?').run(scope);
    let results = store.results.after(scope, 0, REBUILD_BATCH);
    while (results.length > 0) {
      for (const result of results) {
        const game = games.find(({ id }) => id === result.gameId);
        if (game) addToStandings(store, game, result, periodsOf(store, result, today));
      }
      results = store.results.after(scope, results.at(-1)?.id ?? Infinity, REBUILD_BATCH);
    }
  });
}
