// What moderators have done about players: bars, removals of scores, and the log of both.
import { randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { DAY_MS } from '../games/calendar.ts';
import { ROWS_PER_STEP } from './chunks.ts';
import { digestOf } from './deletions.ts';
import { TITLE_END_DAY } from './hall-of-champions.ts';
import { RESET_UP_TO } from './resets.ts';

/** How long a removal of scores can be undone. */
export const UNDO_DAYS = 7;
const LOG_DAYS = 90;

const DEEDS = ['barDay', 'barWeek', 'barForGood', 'lift', 'removeScores', 'restoreScores'] as const;
export type Deed = (typeof DEEDS)[number];

export const BAR_DAYS = { barDay: 1, barWeek: 7, barForGood: null } as const satisfies Partial<Record<Deed, unknown>>;
export type BarLength = keyof typeof BAR_DAYS;

export interface Person {
  scope: string;
  userId: string;
}

export interface Bar {
  /** Unix milliseconds, or null for good. */
  until: number | null;
}

export interface Removal {
  /** The id of the newest result when it was made. */
  upTo: number;
  /** Results up to this id would still not count if it were undone. */
  from: number;
  at: number;
}

/** An id is null where that person has deleted their data. */
export interface LogEntry {
  at: number;
  deed: Deed;
  userId: string | null;
  moderatorId: string | null;
}

/** SQL for the id of the last result of `@userId` in `@scope` that a moderator has removed, or 0. */
export const REMOVED_UP_TO =
  '(SELECT coalesce(max(up_to), 0) FROM score_removals WHERE user_id = @userId AND scope = @scope)';

export interface ModerationTable {
  /** It goes by a keyed hash of the id, so it still holds for someone who has deleted their data. */
  barOn(scope: string, userId: string, now: number): Bar | undefined;
  /** Whether a bar was put on them at that Unix time or later, even one that has been lifted. */
  wasBarredSince(person: Person, since: number): boolean;
  /** Whether the log shows a bar in force at that Unix time. */
  wasBarredAt(person: Person, time: number): boolean;
  bar(person: Person, until: number | null): void;
  lift(person: Person): void;
  /** Gives whom they barred, without those who have deleted their data. */
  removeEndedBars(now: number): Person[];
  barCount(scope: string, now: number): number;
  /** In every server, without those who have deleted their data. */
  barredPeople(now: number): Person[];
  /** Hides their results, and deletes their standings. */
  removeScores(person: Person, now: number, day: number): void;
  lastRemoval(person: Person): Removal | undefined;
  undoRemoval(person: Person, upTo: number): void;
  log(scope: string, entry: LogEntry): void;
  /** Newest first. */
  entries(scope: string, limit: number, userId?: string): LogEntry[];
  /** Whoever is barred or in the log, the most recent first. */
  subjectIds(scope: string): string[];
  /** For an export. It names no other person. */
  rowsOf(userId: string): Record<string, object[]>;
  forget(userId: string): void;
  /** Deletes a few old entries, and results whose removal is final. Says whether there were any. */
  prune(now: number): boolean;
}

export function moderationTable(db: Database): ModerationTable {
  const keyOf = db.prepare<[string], string>('SELECT key FROM bars WHERE scope = ?').pluck();
  const barOn = db.prepare<[string, string, number], Bar>(
    'SELECT until FROM bars WHERE scope = ? AND digest = ? AND (until IS NULL OR until > ?)',
  );
  const barredSince = db.prepare<
    [string, string, number]
  >(`SELECT 1 FROM moderation_log INDEXED BY moderation_log_of_user
    WHERE user_id = ? AND scope = ? AND at >= ? AND deed IN ('barDay', 'barWeek', 'barForGood')`);
  const finalRemoval = db.prepare<[number], Person & { upTo: number; day: number }>(
    'SELECT scope, user_id userId, up_to upTo, day FROM score_removals WHERE at < ? LIMIT 1',
  );
  const removeEndedBars = db.prepare<[number], { scope: string; userId: string | null }>(
    'DELETE FROM bars WHERE until <= ? RETURNING scope, user_id userId',
  );
  const pruneLog = db.prepare<[number]>(
    `DELETE FROM moderation_log WHERE id IN (SELECT id FROM moderation_log WHERE at < ? LIMIT ${ROWS_PER_STEP})`,
  );
  // The rest run only when a moderator acts, so they are prepared then.
  const run = (sql: string, ...values: unknown[]): number => db.prepare(sql).run(...values).changes;
  const all = <Row>(sql: string, ...values: unknown[]): Row[] => db.prepare<unknown[], Row>(sql).all(...values);

  function undoRemoval({ scope, userId }: Person, upTo: number): void {
    run('DELETE FROM score_removals WHERE user_id = ? AND scope = ? AND up_to = ?', userId, scope, upTo);
  }

  function sweepRemoval(removedBefore: number): boolean {
    const removal = finalRemoval.get(removedBefore);
    if (!removal) return false;
    const sql = `DELETE FROM results WHERE id IN (SELECT id FROM results INDEXED BY results_of_user
      WHERE user_id = @userId AND scope = @scope AND id <= @upTo LIMIT ${ROWS_PER_STEP})`;
    if (run(sql, removal) > 0) return true;
    run(
      `DELETE FROM hall_of_champions WHERE user_id = @userId AND scope = @scope AND ${TITLE_END_DAY} <= @day`,
      removal,
    );
    undoRemoval(removal, removal.upTo);
    return true;
  }

  return {
    barOn(scope, userId, now) {
      const key = keyOf.get(scope);
      return key === undefined ? undefined : barOn.get(scope, digestOf(key, userId), now);
    },
    wasBarredSince: ({ scope, userId }, since) => barredSince.get(userId, scope, since) !== undefined,
    wasBarredAt(person, time) {
      const [last] = all<{ at: number; deed: BarLength | 'lift' }>(
        `SELECT at, deed FROM moderation_log WHERE user_id = @userId AND scope = @scope AND at <= @time
          AND deed NOT IN ('removeScores', 'restoreScores') ORDER BY id DESC LIMIT 1`,
        { ...person, time },
      );
      return last !== undefined && last.deed !== 'lift' && time < last.at + (BAR_DAYS[last.deed] ?? Infinity) * DAY_MS;
    },
    bar({ scope, userId }, until) {
      const key = keyOf.get(scope) ?? randomBytes(32).toString('base64url');
      run('INSERT OR REPLACE INTO bars VALUES (?, ?, ?, ?, ?)', scope, digestOf(key, userId), key, userId, until);
    },
    lift: ({ scope, userId }) =>
      run('DELETE FROM bars WHERE scope = ? AND digest = ?', scope, digestOf(keyOf.get(scope) ?? '', userId)),
    removeEndedBars: (now) =>
      removeEndedBars.all(now).flatMap(({ scope, userId }) => (userId ? { scope, userId } : [])),
    barredPeople: (now) =>
      all<Person>(
        'SELECT scope, user_id userId FROM bars WHERE user_id IS NOT NULL AND (until IS NULL OR until > ?)',
        now,
      ),
    barCount: (scope, now) =>
      all('SELECT 1 FROM bars WHERE scope = ? AND (until IS NULL OR until > ?)', scope, now).length,
    removeScores({ scope, userId }, now, day) {
      const newestId = "(SELECT seq FROM sqlite_sequence WHERE name = 'results')";
      run(`INSERT OR IGNORE INTO score_removals VALUES (?, ?, ${newestId}, ?, ?)`, scope, userId, now, day);
      run('DELETE FROM standings WHERE user_id = ? AND scope = ?', userId, scope);
    },
    lastRemoval: ({ scope, userId }) =>
      all<Removal>(
        `SELECT up_to upTo, at, max(${RESET_UP_TO}, lag(up_to, 1, 0) OVER (ORDER BY up_to)) "from"
          FROM score_removals WHERE user_id = @userId AND scope = @scope ORDER BY up_to DESC`,
        { scope, userId },
      )[0],
    undoRemoval,
    log: (scope, entry) =>
      run('INSERT INTO moderation_log VALUES (NULL, @scope, @at, @deed, @userId, @moderatorId)', { ...entry, scope }),
    entries: (scope, limit, userId) =>
      all<LogEntry>(
        `SELECT at, deed, user_id userId, moderator_id moderatorId FROM moderation_log
          WHERE scope = @scope AND (@userId IS NULL OR user_id = @userId) ORDER BY id DESC LIMIT +@limit`,
        { scope, limit, userId: userId ?? null },
      ),
    subjectIds: (scope) =>
      all<{ userId: string }>(
        `SELECT user_id userId FROM (SELECT user_id, id FROM moderation_log WHERE scope = @scope
            UNION ALL SELECT user_id, 0 FROM bars WHERE scope = @scope)
          WHERE user_id IS NOT NULL GROUP BY user_id ORDER BY max(id) DESC`,
        { scope },
      ).map(({ userId }) => userId),
    rowsOf: (userId) => ({
      bars: all<{ key: string; digest: string }>(
        "SELECT scope, strftime('%FT%TZ', until / 1000, 'unixepoch') until, key, digest FROM bars WHERE user_id = ? OR user_id IS NULL",
        userId,
      ).flatMap(({ key, digest, ...bar }) => (digest === digestOf(key, userId) ? bar : [])),
      moderation: all(
        `SELECT scope, strftime('%FT%TZ', at / 1000, 'unixepoch') at, deed, iif(user_id IS @userId, 'player', 'moderator') role
          FROM moderation_log WHERE user_id = @userId OR moderator_id = @userId ORDER BY id`,
        { userId },
      ),
    }),
    forget(userId) {
      run('UPDATE bars SET user_id = NULL WHERE user_id = ?', userId);
      run('DELETE FROM score_removals WHERE user_id = ?', userId);
      for (const column of ['user_id', 'moderator_id'])
        run(`UPDATE moderation_log SET ${column} = NULL WHERE ${column} = ?`, userId);
    },
    prune: (now) => pruneLog.run(now - LOG_DAYS * DAY_MS).changes > 0 || sweepRemoval(now - UNDO_DAYS * DAY_MS),
  };
}
