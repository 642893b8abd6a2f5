// Reading a leaderboard: who has which rank, and who has earned a medal.
import type { LeaderboardKey, NamedStanding, Standing } from '../../db/standings.ts';
import type { Store } from '../../db/store.ts';
import { placeMark } from '../../games/placing.ts';
import type { Ranking } from '../../games/ranking.ts';
import type { Catalogue } from '../../language/catalogues.ts';

const MEDAL_RANKS = 3;

export interface RankedStanding extends NamedStanding {
  /** Equal scores share one: two who are first are followed by the third. */
  rank: number;
  hasMedal: boolean;
}

function hasWinOrPoint(ranking: Ranking, { score, tiebreak, tally }: Standing): boolean {
  return ranking.hasWin?.(tally) ?? (score > 0 || tiebreak > 0);
}

/** Best first. Within a rank, whoever reached the score first comes first. */
export function rankedStandings(
  store: Store,
  ranking: Ranking,
  key: LeaderboardKey,
  limit: number,
  offset = 0,
): RankedStanding[] {
  let rank = 1;
  return store.standings.page(key, offset, limit).map((standing, index, page) => {
    const above = page[index - 1];
    if (!above) rank = store.standings.rankOf(key, standing);
    else if (above.score !== standing.score || above.tiebreak !== standing.tiebreak) rank = offset + index + 1;
    return { ...standing, rank, hasMedal: rank <= MEDAL_RANKS && hasWinOrPoint(ranking, standing) };
  });
}

/** A player's record on a leaderboard, in the game's words. */
export function describeTally(ranking: Ranking, { period }: LeaderboardKey, tally: unknown, t: Catalogue): string {
  return (period.startsWith('day ') && ranking.describeDay?.(tally, t)) || ranking.describe(tally, t);
}

/** The medal or rank number that is shown before a name. */
export function rankMark({ rank, hasMedal }: Pick<RankedStanding, 'rank' | 'hasMedal'>): string {
  return placeMark(rank, hasMedal);
}
