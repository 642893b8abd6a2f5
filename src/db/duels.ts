// Challenges, each pair's record of duels, and who takes no challenges.
import type { Database } from 'better-sqlite3';
import { ROWS_PER_STEP } from './chunks.ts';

export interface Challenge {
  id: number;
  scope: string;
  channelId: string;
  gameId: string;
  challengerId: string;
  challengerName: string;
  opponentId: string;
  status: 'open' | 'declined' | 'accepted';
  /** When it was made or answered, in Unix milliseconds. */
  at: number;
  /** Set while the duel that it led to is live. */
  sessionId: number | null;
}

export interface DuelTable {
  add(challenge: Omit<Challenge, 'id' | 'status' | 'sessionId'>): Challenge;
  get(id: number): Challenge | undefined;
  answer(id: number, status: Challenge['status'], at: number): void;
  /** Its open challenges count as withdrawn. Deleting them would let someone ping again and again from new threads. */
  withdrawIn(channelId: string): void;
  remove(id: number): void;
  /** Those that have lapsed too. */
  unansweredIn(scope: string): Challenge[];
  /** In either direction and in every place, newest first. */
  between(oneId: string, otherId: string): Challenge[];
  countUnaccepted(challengerId: string, since: number): number;
  /** Deletes a few challenges that are older and have no live duel, and says whether there were any. */
  prune(before: number): boolean;
  /** Adds to someone's wins over a rival, and gives the total. */
  addWins(scope: string, userId: string, rivalId: string, wins: number): number;
  takesChallenges(userId: string): boolean;
  /** Turning them off also closes those that are open. */
  setTakesChallenges(userId: string, isOn: boolean): void;
  /** For an export. The other person of each pair is left out. */
  rowsOf(userId: string): Record<'challenges' | 'duelRecords' | 'duelChoices', object[]>;
  forget(userId: string): void;
}

const LIVE_SESSION = 'SELECT id FROM sessions WHERE challenge_id = challenges.id AND ended_at IS NULL';
const CLOSE_OPEN = "UPDATE challenges SET status = 'declined' WHERE status = 'open'";
const COLUMNS = `id, scope, channel_id channelId, game gameId, challenger_id challengerId, challenger_name challengerName,
  opponent_id opponentId, status, at, (${LIVE_SESSION}) sessionId`;

export function duelTable(db: Database): DuelTable {
  const add = db.prepare(`INSERT INTO challenges
    VALUES (NULL, @scope, @channelId, @gameId, @challengerId, @challengerName, @opponentId, 'open', @at)`);
  const get = db.prepare<[number], Challenge>(`SELECT ${COLUMNS} FROM challenges WHERE id = ?`);
  const answer = db.prepare('UPDATE challenges SET status = ?, at = ? WHERE id = ?');
  const between = db.prepare<{ oneId: string; otherId: string }, Challenge>(`SELECT ${COLUMNS} FROM challenges
    WHERE challenger_id IN (@oneId, @otherId) AND opponent_id IN (@oneId, @otherId) ORDER BY id DESC`);
  const countUnaccepted = db
    .prepare<[string, number], number>(
      "SELECT count(*) FROM challenges WHERE challenger_id = ? AND at > ? AND status <> 'accepted'",
    )
    .pluck();
  const prune = db.prepare<[number]>(`DELETE FROM challenges
    WHERE id IN (SELECT id FROM challenges WHERE at < ? AND NOT EXISTS (${LIVE_SESSION}) LIMIT ${ROWS_PER_STEP})`);
  const addWins = db
    .prepare<[string, string, string, number], number>(
      'INSERT INTO duel_records VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET wins = wins + excluded.wins RETURNING wins',
    )
    .pluck();
  const optedOut = db.prepare<[string]>('SELECT 1 FROM challenge_opt_outs WHERE user_id = ?');

  const takesChallenges = (userId: string): boolean => optedOut.get(userId) === undefined;

  return {
    add: (challenge) => ({
      ...challenge,
      id: Number(add.run(challenge).lastInsertRowid),
      status: 'open',
      sessionId: null,
    }),
    get: (id) => get.get(id),
    answer: (id, status, at) => answer.run(status, at, id),
    withdrawIn: (channelId) => db.prepare(`${CLOSE_OPEN} AND channel_id = ?`).run(channelId),
    remove: (id) => db.prepare('DELETE FROM challenges WHERE id = ?').run(id),
    unansweredIn: (scope) =>
      db
        .prepare<[string], Challenge>(`SELECT ${COLUMNS} FROM challenges WHERE scope = ? AND status = 'open'`)
        .all(scope),
    between: (oneId, otherId) => between.all({ oneId, otherId }),
    countUnaccepted: (challengerId, since) => countUnaccepted.get(challengerId, since) ?? 0,
    prune: (before) => prune.run(before).changes > 0,
    addWins: (scope, userId, rivalId, wins) => addWins.get(scope, userId, rivalId, wins) ?? 0,
    takesChallenges,
    setTakesChallenges(userId, isOn) {
      const sql = isOn
        ? 'DELETE FROM challenge_opt_outs WHERE user_id = ?'
        : 'REPLACE INTO challenge_opt_outs VALUES (?)';
      db.prepare(sql).run(userId);
      if (!isOn) db.prepare(`${CLOSE_OPEN} AND opponent_id = ?`).run(userId);
    },
    rowsOf: (userId) => ({
      challenges: db
        .prepare<
          { userId: string },
          object
        >(`SELECT scope, game, iif(challenger_id = @userId, 'sent', 'received') direction,
          iif(challenger_id = @userId, challenger_name, NULL) ownName, status, strftime('%FT%TZ', at / 1000, 'unixepoch') at FROM challenges
          WHERE challenger_id = @userId OR opponent_id = @userId`)
        .all({ userId }),
      duelRecords: db
        .prepare<[string], object>(`SELECT own.scope, own.wins, rival.wins losses FROM duel_records own
          JOIN duel_records rival ON (rival.user_id, rival.scope, rival.rival_id) = (own.rival_id, own.scope, own.user_id)
          WHERE own.user_id = ?`)
        .all(userId),
      duelChoices: takesChallenges(userId) ? [] : [{ takesChallenges: false }],
    }),
    forget(userId) {
      db.prepare('DELETE FROM challenges WHERE challenger_id = @userId OR opponent_id = @userId').run({ userId });
      db.prepare('DELETE FROM duel_records WHERE user_id = @userId OR rival_id = @userId').run({ userId });
    },
  };
}
