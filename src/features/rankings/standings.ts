// Keeps the leaderboards, each a fold over the ranked results.
import type { StoredResult } from '../../db/results.ts';
import type { Standing } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import type { Game } from '../../games/game.ts';
import type { Ranking } from '../../games/ranking.ts';
import { checked } from '../../games/saved.ts';
import { CURRENT_PERIODS, isKept, leaderboardKey } from './periods.ts';
import { OVERALL, overallRanking } from './points.ts';

const REBUILD_BATCH = 10_000;

function advanced(ranking: Ranking, previous: Standing | undefined, result: StoredResult): Standing {
  const tally = ranking.tally(previous?.tally, result);
  const [score, tiebreak] = ranking.score(tally);
  const isUnmoved = previous?.score === score && previous.tiebreak === tiebreak;
  const bests = [previous?.best, ranking.best?.of(result)].filter((value) => typeof value === 'number');
  return {
    userId: result.playerId,
    score,
    tiebreak,
    seniority: isUnmoved ? previous.seniority : -result.id,
    best: bests.length > 0 ? Math.min(...bests) : null,
    tally,
  };
}

/** Leaves out the periods that have been pruned by `today`. */
export function addToStandings(store: Store, game: Game, result: StoredResult, today: number = result.day): void {
  if (!result.ranked) return;
  const leaderboards: [string, Ranking, StoredResult][] = [[game.id, game.ranking, result]];
  if (!game.ranking.paysNoPoints) leaderboards.push([OVERALL, overallRanking, { ...result, facts: result.points }]);
  for (const [leaderboard, ranking, counted] of leaderboards) {
    for (const period of CURRENT_PERIODS.filter((each) => isKept(each, result.day, today))) {
      const key = leaderboardKey(result.scope, leaderboard, period, result.day);
      const standing = advanced(ranking, store.standings.get(key, result.playerId), counted);
      if (leaderboard === game.id) standing.tally = checked(game, 'tally', standing.tally);
      store.standings.put(key, standing);
    }
  }
}

export function rebuildStandings(store: Store, games: readonly Game[], scope: string, now: number): void {
  const today = store.servers.calendar(scope).dayAt(now);
  store.transaction(() => {
    store.standings.clear(scope);
    let results = store.results.after(scope, 0, REBUILD_BATCH);
    while (results.length > 0) {
      for (const result of results) {
        const game = games.find(({ id }) => id === result.gameId);
        if (game) addToStandings(store, game, result, today);
      }
      results = store.results.after(scope, results.at(-1)?.id ?? Infinity, REBUILD_BATCH);
    }
  });
}
