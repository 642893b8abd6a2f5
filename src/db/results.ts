import type { Database } from 'better-sqlite3';
import type { Result } from '../games/ranking.ts';

export interface StoredResult extends Result {
  id: number;
  sessionId: number;
  scope: string;
  gameId: string;
  /** The UTC day that it counts for. */
  day: number;
}

export interface GameTotals {
  gameId: string;
  games: number;
  wins: number;
}

export interface ResultTable {
  insert(result: Omit<StoredResult, 'id'>): StoredResult;
  /** A server's results, oldest first, a stretch at a time. */
  after(scope: string, id: number, limit: number): StoredResult[];
  ofUser(userId: string): StoredResult[];
  totals(scope: string, userId: string): GameTotals[];
}

type Row = Omit<StoredResult, 'ranked' | 'pushover' | 'facts'> & { ranked: number; pushover: number; facts: string };

const COLUMNS = `id, session_id sessionId, scope, game gameId, user_id playerId, day, ending, ranked,
  people_beaten peopleBeaten, pushover, facts`;

function fromRow(row: Row): StoredResult {
  return { ...row, ranked: row.ranked === 1, pushover: row.pushover === 1, facts: JSON.parse(row.facts) };
}

export function resultTable(db: Database): ResultTable {
  const insert = db.prepare<Omit<Row, 'id'>>(`INSERT INTO results
    VALUES (NULL, @sessionId, @scope, @gameId, @playerId, @day, @ending, @ranked, @peopleBeaten, @pushover, @facts)`);
  const after = db.prepare<[string, number, number], Row>(
    `SELECT ${COLUMNS} FROM results WHERE scope = ? AND id > ? ORDER BY id LIMIT ?`,
  );
  const ofUser = db.prepare<[string], Row>(`SELECT ${COLUMNS} FROM results WHERE user_id = ? ORDER BY id`);
  const totals = db.prepare<[string, string], GameTotals>(`SELECT game gameId, count(*) games, sum(ending = 'won') wins
    FROM results INDEXED BY results_of_user WHERE user_id = ? AND scope = ? GROUP BY game`);

  return {
    insert(result) {
      const { lastInsertRowid } = insert.run({
        ...result,
        ranked: Number(result.ranked),
        pushover: Number(result.pushover ?? false),
        facts: JSON.stringify(result.facts),
      });
      return { ...result, id: Number(lastInsertRowid) };
    },
    after: (scope, id, limit) => after.all(scope, id, limit).map(fromRow),
    ofUser: (userId) => ofUser.all(userId).map(fromRow),
    totals: (scope, userId) => totals.all(userId, scope),
  };
}
