// Adds each ranked result to the leaderboards, and prunes the standings and payout counts of periods that are over.
import type { StoredResult } from '../../db/results.ts';
import type { Standing, StandingTable } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import type { Game } from '../../games/game.ts';
import type { Ranking } from '../../games/ranking.ts';
import { checked } from '../../games/saved.ts';
import { CURRENT_PERIODS, type CurrentPeriod, isKept, lastDayOf, leaderboardKey, PAST_PERIODS } from './periods.ts';
import { OVERALL, type OverallTally, overallRanking } from './points.ts';

const ROWS_PER_CHUNK = 500;
const SERVERS_PER_CHUNK = 50;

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

/** Whether the result is still to be added to badges and monthly standings, along with those from before an upgrade. */
export function awaitsCrediting({ results }: Pick<Store, 'results'>, result: StoredResult): boolean {
  return result.id > (results.creditedUpTo() ?? Infinity);
}

/** The periods that a result counts for: not one that had closed when it came, nor one that is pruned by `today`. */
export function periodsOf(store: Pick<Store, 'results'>, result: StoredResult, today: number): CurrentPeriod[] {
  return CURRENT_PERIODS.filter(
    (period) =>
      isKept(period, result.day, today) &&
      lastDayOf(period, result.day) > (result.closedDay ?? -Infinity) &&
      !(period === 'month' && awaitsCrediting(store, result)),
  );
}

/** A game that was taken out of the bot adds only its points. */
export function addToStandings(
  store: { standings: Pick<StandingTable, 'get' | 'put'> },
  game: Game | undefined,
  result: StoredResult,
  periods: readonly CurrentPeriod[],
): void {
  if (!result.ranked) return;
  const leaderboards: [string, Ranking, StoredResult][] = game ? [[game.id, game.ranking, result]] : [];
  if (!game?.ranking.paysNoPoints) leaderboards.push([OVERALL, overallRanking, { ...result, facts: result.points }]);
  for (const [leaderboard, ranking, counted] of leaderboards) {
    for (const period of periods) {
      const key = leaderboardKey(result.scope, leaderboard, period, result.day);
      const standing = advanced(ranking, store.standings.get(key, result.playerId), counted);
      if (leaderboard === game?.id) standing.tally = checked(game, 'tally', standing.tally);
      store.standings.put(key, standing);
    }
  }
}

export function pointsPerGame(store: Store, scope: string, userId: string): number {
  const standing = store.standings.get(leaderboardKey(scope, OVERALL, 'all', 0), userId);
  const { points = 0, games = 1 } = (standing?.tally as OverallTally | undefined) ?? {};
  return points / games;
}

/** Deletes up to `limit` rows, and returns how much of that limit is left. */
function pruneServer(store: Store, scope: string, now: number, limit: number): number {
  const today = store.servers.calendar(scope).dayAt(now);
  let rowsLeft = limit - store.results.payouts.pruneBefore(scope, today, limit);
  // The week that the champion's role is for is kept however old, since the role can pass to its next best.
  const crownedMonday = store.rituals.get(scope)?.roleId && store.hallOfChampions.newestFirstDay(scope, 'week');
  for (const leaderboard of store.standings.leaderboardsOf(scope)) {
    for (const period of PAST_PERIODS) {
      const isCrowning = crownedMonday && leaderboard === OVERALL && period === 'lastWeek';
      const day = isCrowning ? Math.min(today, crownedMonday + 7) : today;
      rowsLeft -= store.standings.pruneBefore(leaderboardKey(scope, leaderboard, period, day), rowsLeft);
    }
  }
  return rowsLeft;
}

/**
 * Makes a chore. Each call prunes one chunk of a pass over all servers, and returns whether the pass has more to do.
 * `beforePruning` is the last chance to read a server's old standings.
 */
export function standingsPruner(
  store: Store,
  now: () => number,
  beforePruning: (scope: string) => void,
): () => boolean {
  let doneUpTo = '';
  return () =>
    store.transaction(() => {
      let rowsLeft = ROWS_PER_CHUNK;
      for (let count = 0; count < SERVERS_PER_CHUNK; count++) {
        const scope = store.servers.scopeAfter(doneUpTo);
        if (scope === undefined) {
          doneUpTo = '';
          return false;
        }
        beforePruning(scope);
        rowsLeft = pruneServer(store, scope, now(), rowsLeft);
        if (rowsLeft === 0) break;
        doneUpTo = scope;
      }
      return true;
    });
}
