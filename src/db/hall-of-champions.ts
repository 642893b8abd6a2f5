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

export interface HallOfChampionsTable {
  /** With which it was won. Undefined if nobody is entered. */
  pointsOf(season: Season): number | undefined;
  /** Of the newest week or month that was won, even if a removal of scores hides its title. */
  newestFirstDay(scope: string, kind: Span): number | undefined;
  /** Replaces whoever was entered for it. */
  enter(season: Season, champions: readonly { userId: string; score: number }[]): void;
  /** Enters one more who has the same points. */
  share(season: Season, champion: { userId: string; score: number }): void;
  /** How many titles someone has in a server, and how many of those no removal of scores hides. */
  countTitles(person: { scope: string; userId: string }): { all: number; shown: number };
  /** Those of `limit` weeks or months, newest first. A title is left out while its scores are removed. */
  page(scope: string, kind: Span, offset: number, limit: number): Title[];
  titlesOf(userId: string): object[];
  /** Their hidden titles go, so call it before their removals of scores are forgotten. */
  forget(userId: string): void;
}

const OF_SEASON = 'scope = @scope AND kind = @kind AND first_day = @firstDay';

/** SQL for the day after a title's week or month. A removal of scores takes the titles that had ended by its own day. */
export const TITLE_END_DAY =
  "unixepoch(first_day * 86400, 'unixepoch', iif(kind = 'week', '+7 days', '+1 month')) / 86400";

const IS_HIDDEN = `EXISTS (SELECT 1 FROM score_removals removal
  WHERE removal.user_id = hall.user_id AND removal.scope = hall.scope AND ${TITLE_END_DAY} <= removal.day)`;
const SHOWN_TITLES = `SELECT rowid position, * FROM hall_of_champions hall
  WHERE scope = @scope AND kind = @kind AND NOT ${IS_HIDDEN}`;

export function hallOfChampionsTable(db: Database): HallOfChampionsTable {
  const pointsOf = db.prepare<Season, number>(`SELECT points FROM hall_of_champions WHERE ${OF_SEASON}`).pluck();
  const newestFirstDay = db
    .prepare<[string, Span], number | null>('SELECT max(first_day) FROM hall_of_champions WHERE scope = ? AND kind = ?')
    .pluck();
  const remove = db.prepare<Season>(`DELETE FROM hall_of_champions WHERE ${OF_SEASON}`);
  const insert = db.prepare('INSERT INTO hall_of_champions VALUES (@scope, @kind, @firstDay, @userId, @score)');
  const page = db.prepare<{ scope: string; kind: Span; offset: number; limit: number }, Title>(`
    WITH shown AS (${SHOWN_TITLES})
    SELECT first_day firstDay, user_id userId, coalesce(name, '') name, points
    FROM shown LEFT JOIN players USING (user_id, scope)
    WHERE first_day IN (SELECT DISTINCT first_day FROM shown ORDER BY first_day DESC LIMIT +@limit OFFSET @offset)
    ORDER BY first_day DESC, position`);

  return {
    pointsOf: (season) => pointsOf.get(season),
    newestFirstDay: (scope, kind) => newestFirstDay.get(scope, kind) ?? undefined,
    enter(season, champions) {
      remove.run(season);
      for (const { userId, score } of champions) insert.run({ ...season, userId, score });
    },
    share(season, { userId, score }) {
      db.prepare(`DELETE FROM hall_of_champions WHERE ${OF_SEASON} AND user_id = @userId`).run({ ...season, userId });
      insert.run({ ...season, userId, score });
    },
    countTitles({ scope, userId }) {
      const sql = `SELECT ${IS_HIDDEN} FROM hall_of_champions hall WHERE user_id = ? AND scope = ?`;
      const areHidden = db.prepare(sql).pluck().all(userId, scope);
      return { all: areHidden.length, shown: areHidden.filter((isHidden) => !isHidden).length };
    },
    page: (scope, kind, offset, limit) => page.all({ scope, kind, offset, limit }),
    titlesOf: (userId) =>
      db
        .prepare<[string], object>(
          'SELECT scope, kind, first_day firstDay, points FROM hall_of_champions WHERE user_id = ?',
        )
        .all(userId),
    forget(userId) {
      db.prepare(`DELETE FROM hall_of_champions AS hall WHERE user_id = ? AND ${IS_HIDDEN}`).run(userId);
      db.prepare('UPDATE hall_of_champions SET user_id = NULL WHERE user_id = ?').run(userId);
    },
  };
}
