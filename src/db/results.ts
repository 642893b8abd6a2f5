// One row for each person in each finished game.
import type { Database } from 'better-sqlite3';
import type { Result } from '../games/ranking.ts';
import { deleteMeta, writeMeta } from './meta.ts';
import { type Person, REMOVED_UP_TO } from './moderation.ts';
import { type PayoutTable, payoutTable } from './payouts.ts';
import { RESET_UP_TO } from './resets.ts';

export interface StoredResult extends Result {
  id: number;
  sessionId: number;
  scope: string;
  gameId: string;
  /** The server's day that it counts for. */
  day: number;
  /** What it paid on the overall leaderboard. */
  points: number;
  /** Set if it came too late for its day: the newest day that was closed then. */
  closedDay?: number;
}

export interface GameTotals {
  gameId: string;
  ranked: boolean;
  games: number;
  wins: number;
}

export interface ResultTable {
  payouts: PayoutTable;
  insert(result: Omit<StoredResult, 'id' | 'points'>, points?: number): StoredResult;
  /** A server's results, oldest first, a chunk at a time. */
  after(scope: string, id: number, limit: number): StoredResult[];
  /** The next page of a person's results, ordered by server and then by id. It is empty only at the end. */
  pageOfUser(userId: string, after: { scope: string; id: number }, limit: number): StoredResult[];
  /** What a person was paid for a day, in games that are not left out. Scores that a moderator has removed count too. */
  pointsOn(person: Person, day: number, gameIds: { leftOut: string[]; daily: string[] }): number;
  /** Every server's next results, oldest first. `counts` is false for one that was reset or removed. */
  nextOfAll(afterId: number, limit: number): (StoredResult & { counts: boolean })[];
  /** Set while older results are being added to badges and monthly standings: the id of the last that has been. */
  creditedUpTo(): number | undefined;
  setCreditedUpTo(id: number | undefined): void;
  totals(scope: string, userId: string): GameTotals[];
  firstDay(scope: string, userId: string): number | undefined;
}

type Row = Omit<StoredResult, 'ranked' | 'pushover' | 'facts' | 'place' | 'closedDay'> & {
  ranked: number;
  pushover: number;
  facts: string;
  place: number | null;
  closedDay: number | null;
};

const COLUMNS = `id, session_id sessionId, scope, game gameId, user_id playerId, day, ending, ranked,
  people_beaten peopleBeaten, pushover, facts, points, place, closed_day closedDay`;

const OF_PERSON = `results INDEXED BY results_of_user WHERE user_id = @userId AND scope = @scope
  AND id > max(${RESET_UP_TO}, ${REMOVED_UP_TO})`;

function fromRow(row: Row): StoredResult {
  const flags = { ranked: row.ranked === 1, pushover: row.pushover === 1 };
  return {
    ...row,
    ...flags,
    place: row.place ?? undefined,
    closedDay: row.closedDay ?? undefined,
    facts: JSON.parse(row.facts),
  };
}

export function resultTable(db: Database): ResultTable {
  const insert = db.prepare<Omit<Row, 'id'>>(`INSERT INTO results
    VALUES (NULL, @sessionId, @scope, @gameId, @playerId, @day, @ending, @ranked, @peopleBeaten, @pushover, @facts,
      @points, @place, @closedDay)`);
  const after = db.prepare<{ scope: string; id: number; limit: number }, Row>(
    `SELECT ${COLUMNS} FROM results WHERE scope = @scope AND id > max(@id, ${RESET_UP_TO}) ORDER BY id LIMIT +@limit`,
  );
  const ofUser = (where: string) =>
    db.prepare<Person & { id: number; limit: number }, Row>(`SELECT ${COLUMNS} FROM results INDEXED BY results_of_user
      WHERE user_id = @userId AND ${where} ORDER BY scope, id LIMIT +@limit`);
  // Two queries, since one that compared `(scope, id)` would rescan the server's rows for every page.
  const [inSameScope, inLaterScopes] = [ofUser('scope = @scope AND id > @id'), ofUser('scope > @scope')];
  const totals = db.prepare<Person, Omit<GameTotals, 'ranked'> & { ranked: number }>(`
    SELECT game gameId, ranked, count(*) games, sum(ending = 'won') wins
    FROM ${OF_PERSON} GROUP BY game, ranked`);
  const firstDay = db.prepare<Person, number>(`SELECT day FROM ${OF_PERSON} ORDER BY id LIMIT 1`).pluck();
  const outside = (gameIds: string): string => `results INDEXED BY results_of_user
    WHERE user_id = @userId AND scope = @scope AND game NOT IN (SELECT value FROM json_each(${gameIds}))`;
  // Days are not indexed, so it reads back only to the person's last result of an earlier day. A daily game's result
  // does not mark that place, since it can be stored after its day.
  const lastEarlierId = `SELECT id FROM ${outside('@daily')} AND day < @day ORDER BY id DESC LIMIT 1`;
  const pointsOn = db
    .prepare<Person & { day: number; leftOut: string; daily: string }, number>(`SELECT total(points)
      FROM ${outside('@leftOut')} AND day = @day AND id > max(${RESET_UP_TO}, coalesce((${lastEarlierId}), 0))`)
    .pluck();
  const ofRow = (sql: string): string =>
    sql.replaceAll('@scope', 'results.scope').replace('@userId', 'results.user_id');
  const nextOfAll = db.prepare<[number, number], Row & { counts: number }>(`SELECT ${COLUMNS},
    id > max(${ofRow(RESET_UP_TO)}, ${ofRow(REMOVED_UP_TO)}) counts FROM results WHERE id > ? ORDER BY id LIMIT +?`);
  const creditedUpTo = db.prepare<[], number>("SELECT value FROM meta WHERE key = 'credited_up_to'").pluck();

  return {
    payouts: payoutTable(db),
    insert(result, points = 0) {
      const { lastInsertRowid } = insert.run({
        ...result,
        points,
        place: result.place ?? null,
        closedDay: result.closedDay ?? null,
        ranked: Number(result.ranked),
        pushover: Number(result.pushover ?? false),
        facts: JSON.stringify(result.facts),
      });
      return { ...result, points, id: Number(lastInsertRowid) };
    },
    after: (scope, id, limit) => after.all({ scope, id, limit }).map(fromRow),
    pageOfUser(userId, { scope, id }, limit) {
      const rows = inSameScope.all({ userId, scope, id, limit });
      return (rows.length > 0 ? rows : inLaterScopes.all({ userId, scope, id, limit })).map(fromRow);
    },
    pointsOn: (person, day, { leftOut, daily }) =>
      pointsOn.get({ ...person, day, leftOut: JSON.stringify(leftOut), daily: JSON.stringify(daily) }) ?? 0,
    nextOfAll: (afterId, limit) =>
      nextOfAll.all(afterId, limit).map((row) => ({ ...fromRow(row), counts: row.counts === 1 })),
    creditedUpTo: () => creditedUpTo.get(),
    setCreditedUpTo: (id) =>
      id === undefined ? deleteMeta(db, 'credited_up_to') : writeMeta(db, 'credited_up_to', id),
    totals: (scope, userId) => totals.all({ userId, scope }).map((row) => ({ ...row, ranked: row.ranked === 1 })),
    firstDay: (scope, userId) => firstDay.get({ userId, scope }),
  };
}
