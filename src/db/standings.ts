// The leaderboards' rows: one for each person, leaderboard and period.
import type { Database } from 'better-sqlite3';
import { STANDING_COUNTS } from './resets.ts';

/** One leaderboard: a game or `overall`, over one period, in one server. */
export interface LeaderboardKey {
  scope: string;
  leaderboard: string;
  period: string;
}

export interface Standing {
  userId: string;
  score: number;
  tiebreak: number;
  /** Minus the id of the result that reached this score, so that the earlier of two equal scores sorts first. */
  seniority: number;
  best: number | null;
  tally: unknown;
}

export type NamedStanding = Standing & { name: string };

/** A score of minus infinity keeps a tally for someone who is not on the leaderboard. */
export function isListed({ score }: Standing): boolean {
  return score > Number.NEGATIVE_INFINITY;
}

export interface StandingTable {
  get(key: LeaderboardKey, userId: string): Standing | undefined;
  put(key: LeaderboardKey, standing: Standing): void;
  page(key: LeaderboardKey, offset: number, limit: number): NamedStanding[];
  /** How many are listed. */
  count(key: LeaderboardKey): number;
  rankOf(key: LeaderboardKey, standing: Standing): number;
  /** Those that have standings in a server, even of a game that has been taken out. */
  leaderboardsOf(scope: string): string[];
  /** The stored names of the periods that a leaderboard has standings for. */
  periodsOf(scope: string, leaderboard: string): string[];
  /** Deletes up to `limit` standings of earlier periods of the key's kind. Gives how many. */
  pruneBefore(key: LeaderboardKey, limit: number): number;
}

type Row = Omit<Standing, 'tally'> & { tally: string };

const ON_LEADERBOARD = `scope = @scope AND board = @leaderboard AND period = @period AND ${STANDING_COUNTS}`;
const LISTED = `${ON_LEADERBOARD} AND score > -9e999`;
const BEST_FIRST = 'ORDER BY score DESC, tiebreak DESC, seniority DESC';

export function standingTable(db: Database): StandingTable {
  const get = db.prepare<
    LeaderboardKey & { userId: string },
    Row
  >(`SELECT user_id userId, score, tiebreak, seniority, best,
    tally FROM standings WHERE user_id = @userId AND ${ON_LEADERBOARD}`);
  const put = db.prepare<LeaderboardKey & Row>(`INSERT OR REPLACE INTO standings
    VALUES (@scope, @userId, @leaderboard, @period, @score, @tiebreak, @seniority, @best, @tally)`);
  // The inner query skips earlier pages within the index alone.
  const page = db.prepare<LeaderboardKey & { offset: number; limit: number }, Row & { name: string }>(`
    SELECT user_id userId, score, tiebreak, seniority, best, tally, coalesce(name, '') name
    FROM (SELECT user_id, scope, board, period FROM standings WHERE ${LISTED} ${BEST_FIRST} LIMIT +@limit OFFSET @offset)
    CROSS JOIN standings USING (user_id, scope, board, period) LEFT JOIN players USING (user_id, scope) ${BEST_FIRST}`);
  const ahead = db
    .prepare<LeaderboardKey & Standing, number>(`SELECT count(*) FROM standings
      WHERE ${ON_LEADERBOARD} AND (score, tiebreak) > (@score, @tiebreak)`)
    .pluck();
  const count = db.prepare<LeaderboardKey, number>(`SELECT count(*) FROM standings WHERE ${LISTED}`).pluck();
  // Hops through the index from one leaderboard to the next, where DISTINCT would read every row.
  const leaderboards = db
    .prepare<{ scope: string }, string>(`WITH RECURSIVE hops (name) AS (
        SELECT min(board) FROM standings WHERE scope = @scope
        UNION ALL SELECT (SELECT min(board) FROM standings WHERE scope = @scope AND board > name) FROM hops WHERE name NOT NULL
      ) SELECT name FROM hops WHERE name NOT NULL`)
    .pluck();
  const periods = db
    .prepare<{ scope: string; leaderboard: string }, string>(`WITH RECURSIVE hops (name) AS (
        SELECT min(period) FROM standings WHERE scope = @scope AND board = @leaderboard
        UNION ALL SELECT (SELECT min(period) FROM standings WHERE scope = @scope AND board = @leaderboard AND period > name)
          FROM hops WHERE name NOT NULL
      ) SELECT name FROM hops WHERE name NOT NULL`)
    .pluck();
  const prune = db.prepare<LeaderboardKey & { limit: number }>(`DELETE FROM standings
    WHERE (user_id, scope, board, period) IN (SELECT user_id, scope, board, period FROM standings
      WHERE scope = @scope AND board = @leaderboard AND period > rtrim(@period, '0123456789') AND period < @period
      LIMIT +@limit)`);

  return {
    get(key, userId) {
      const row = get.get({ ...key, userId });
      return row && { ...row, tally: JSON.parse(row.tally) };
    },
    put: (key, standing) => put.run({ ...key, ...standing, tally: JSON.stringify(standing.tally) }),
    page: (key, offset, limit) =>
      page.all({ ...key, offset, limit }).map((row) => ({ ...row, tally: JSON.parse(row.tally) })),
    rankOf: (key, standing) => (ahead.get({ ...key, ...standing }) ?? 0) + 1,
    count: (key) => count.get(key) ?? 0,
    leaderboardsOf: (scope) => leaderboards.all({ scope }),
    periodsOf: (scope, leaderboard) => periods.all({ scope, leaderboard }),
    pruneBefore: (key, limit) => prune.run({ ...key, limit }).changes,
  };
}
