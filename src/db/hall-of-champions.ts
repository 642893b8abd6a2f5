// Who had the most points in each week and month that is over.
import type { Database } from 'better-sqlite3';

export type Span = 'week' | 'month';

export interface Season {
  scope: string;
  kind: Span;
  firstDay: number;
}

export interface Title {
  firstDay: number;
  /** Null for someone who has deleted their data. */
  userId: string | null;
  name: string;
  points: number;
}

export interface HallTable {
  has(season: Season): boolean;
  /** Replaces whoever was entered for it. */
  enter(season: Season, champions: readonly { userId: string; score: number }[]): void;
  /** Those of `limit` weeks or months, newest first. */
  page(scope: string, kind: Span, offset: number, limit: number): Title[];
  titlesOf(userId: string): object[];
  forget(userId: string): void;
}

const OF_SEASON = 'scope = @scope AND kind = @kind AND first_day = @firstDay';

export function hallTable(db: Database): HallTable {
  const has = db.prepare<Season>(`SELECT 1 FROM hall_of_champions WHERE ${OF_SEASON}`);
  const remove = db.prepare<Season>(`DELETE FROM hall_of_champions WHERE ${OF_SEASON}`);
  const insert = db.prepare('INSERT INTO hall_of_champions VALUES (@scope, @kind, @firstDay, @userId, @score)');
  const page = db.prepare<{ scope: string; kind: Span; offset: number; limit: number }, Title>(`
    SELECT first_day firstDay, user_id userId, coalesce(name, '') name, points
    FROM hall_of_champions hall LEFT JOIN players USING (user_id, scope)
    WHERE scope = @scope AND kind = @kind AND first_day IN (SELECT DISTINCT first_day FROM hall_of_champions
      WHERE scope = @scope AND kind = @kind ORDER BY first_day DESC LIMIT +@limit OFFSET @offset)
    ORDER BY first_day DESC, hall.rowid`);

  return {
    has: (season) => has.get(season) !== undefined,
    enter(season, champions) {
      remove.run(season);
      for (const { userId, score } of champions) insert.run({ ...season, userId, score });
    },
    page: (scope, kind, offset, limit) => page.all({ scope, kind, offset, limit }),
    titlesOf: (userId) =>
      db
        .prepare<[string], object>(
          'SELECT scope, kind, first_day firstDay, points FROM hall_of_champions WHERE user_id = ?',
        )
        .all(userId),
    forget: (userId) => db.prepare('UPDATE hall_of_champions SET user_id = NULL WHERE user_id = ?').run(userId),
  };
}
