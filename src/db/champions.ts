// Who has, is owed, or must lose a champion's role.
import type { Database } from 'better-sqlite3';

/**
 * `owed` becomes `held`, or `absent` for someone who has left the server. `leaving` ends when the role is taken back, or
 * is `stuck` if Discord refuses. `lastTry` is leaving, and ends whatever Discord says.
 */
export const CHAMPION_STATUSES = ['owed', 'held', 'absent', 'leaving', 'stuck', 'lastTry'] as const;
export type ChampionStatus = (typeof CHAMPION_STATUSES)[number];

export interface Champion {
  scope: string;
  userId: string;
  roleId: string;
  status: ChampionStatus;
}

export interface ChampionTable {
  all(): Champion[];
  ofServer(scope: string): Champion[];
  ofUser(userId: string): Champion[];
  put(champion: Champion): void;
  remove(champion: Champion): void;
  /** For a person whose data is deleted. Their id stays only until Discord has been asked to take the role back. */
  forget(userId: string): void;
}

export function championTable(db: Database): ChampionTable {
  const select = 'SELECT scope, user_id userId, role_id roleId, status FROM champions';
  const ofServer = db.prepare<[string], Champion>(`${select} WHERE scope = ?`);
  const ofUser = db.prepare<[string], Champion>(`${select} WHERE user_id = ?`);
  const put = db.prepare<Champion>('INSERT OR REPLACE INTO champions VALUES (@scope, @userId, @roleId, @status)');
  const remove = db.prepare<Champion>(
    'DELETE FROM champions WHERE scope = @scope AND user_id = @userId AND role_id = @roleId',
  );
  const forgetting = [
    "DELETE FROM champions WHERE user_id = ? AND status = 'absent'",
    "UPDATE champions SET status = 'lastTry' WHERE user_id = ?",
    'UPDATE rituals SET work_at = 0 WHERE scope IN (SELECT scope FROM champions WHERE user_id = ?)',
  ].map((sql) => db.prepare<[string]>(sql));

  return {
    all: () => db.prepare<[], Champion>(select).all(),
    ofServer: (scope) => ofServer.all(scope),
    ofUser: (userId) => ofUser.all(userId),
    put: (champion) => put.run(champion),
    remove: (champion) => remove.run(champion),
    forget(userId) {
      for (const statement of forgetting) statement.run(userId);
    },
  };
}
