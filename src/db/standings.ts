import type { Database } from 'better-sqlite3';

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
  seniority: number;
  best: number | null;
  tally: unknown;
}

export interface StandingTable {
  get(key: LeaderboardKey, userId: string): Standing | undefined;
  put(key: LeaderboardKey, standing: Standing): void;
  page(key: LeaderboardKey, offset: number, limit: number): (Standing & { name: string })[];
  rankOf(key: LeaderboardKey, standing: Standing): number;
  clear(scope: string): void;
}

type Row = Omit<Standing, 'tally'> & { tally: string };

const ON_LEADERBOARD = 'scope = @scope AND board = @leaderboard AND period = @period';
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
    FROM (SELECT user_id, scope, board, period FROM standings WHERE ${ON_LEADERBOARD} ${BEST_FIRST} LIMIT @limit OFFSET @offset)
    CROSS JOIN standings USING (user_id, scope, board, period) LEFT JOIN players USING (user_id, scope) ${BEST_FIRST}`);
  const ahead = db
    .prepare<LeaderboardKey & Standing, number>(`SELECT count(*) FROM standings
      WHERE ${ON_LEADERBOARD} AND (score, tiebreak, seniority) > (@score, @tiebreak, @seniority)`)
    .pluck();
  const clear = db.prepare<[string]>('DELETE FROM standings WHERE scope = ?');

  return {
    get(key, userId) {
      const row = get.get({ ...key, userId });
      return row && { ...row, tally: JSON.parse(row.tally) };
    },
    put: (key, standing) => put.run({ ...key, ...standing, tally: JSON.stringify(standing.tally) }),
    page: (key, offset, limit) =>
      page.all({ ...key, offset, limit }).map((row) => ({ ...row, tally: JSON.parse(row.tally) })),
    rankOf: (key, standing) => (ahead.get({ ...key, ...standing }) ?? 0) + 1,
    clear: (scope) => clear.run(scope),
  };
}
