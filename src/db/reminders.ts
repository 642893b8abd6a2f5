// Who asked to be pinged with their server's morning recap.
import type { Database } from 'better-sqlite3';

export interface ReminderTable {
  has(scope: string, userId: string): boolean;
  add(scope: string, userId: string): void;
  remove(scope: string, userId: string): void;
  /** In the order of their ids, from the one after `afterUserId`. */
  page(scope: string, afterUserId: string, limit: number): string[];
  scopesOf(userId: string): string[];
  forget(userId: string): void;
}

export function reminderTable(db: Database): ReminderTable {
  const has = db.prepare<[string, string]>('SELECT 1 FROM reminders WHERE scope = ? AND user_id = ?');
  const add = db.prepare<[string, string]>('INSERT OR IGNORE INTO reminders VALUES (?, ?)');
  const remove = db.prepare<[string, string]>('DELETE FROM reminders WHERE scope = ? AND user_id = ?');
  const page = db
    .prepare<[string, string, number], string>(
      'SELECT user_id FROM reminders WHERE scope = ? AND user_id > ? ORDER BY user_id LIMIT ?',
    )
    .pluck();
  const scopesOf = db.prepare<[string], string>('SELECT scope FROM reminders WHERE user_id = ?').pluck();
  const forget = db.prepare<[string]>('DELETE FROM reminders WHERE user_id = ?');

  return {
    has: (scope, userId) => has.get(scope, userId) !== undefined,
    add: (scope, userId) => add.run(scope, userId),
    remove: (scope, userId) => remove.run(scope, userId),
    page: (scope, afterUserId, limit) => page.all(scope, afterUserId, limit),
    scopesOf: (userId) => scopesOf.all(userId),
    forget: (userId) => forget.run(userId),
  };
}
