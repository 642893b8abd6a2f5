// The daily ritual's tables: each server's set-up, who holds its champion's role, and who asked for reminders.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { OutboxTable } from './outbox.ts';

/** The kinds of the ritual's jobs in the outbox. The subject of each is a server. */
export const ANNOUNCEMENT = 'announcement';
export const ROLES = 'roles';

const stateSchema = z.object({
  /** The latest day whose posts and crowning have been added to the outbox. */
  day: z.int(),
  channelId: z.string().optional(),
  /** This and `roleTrouble` each stop their part of the ritual until a moderator mends the cause. */
  channelTrouble: z.enum(['gone', 'shutOut']).optional(),
  roleId: z.string().optional(),
  /** The role that the bot made, which may since have been deleted. */
  ownRoleId: z.string().optional(),
  roleTrouble: z
    .enum(['gone', 'everyone', 'managed', 'powerful', 'unchecked', 'noPermission', 'needsTwoFactor', 'aboveBot'])
    .optional(),
  lastMessageId: z.string().optional(),
});
export type Ritual = z.infer<typeof stateSchema>;
export type ChannelTrouble = NonNullable<Ritual['channelTrouble']>;
export type RoleTrouble = NonNullable<Ritual['roleTrouble']>;

export interface RitualTable {
  get(scope: string): Ritual | undefined;
  /** The server must be registered. `turnAt` is its next morning, in Unix milliseconds. */
  create(scope: string, day: number, turnAt: number): void;
  /** A property that is given as undefined is cleared. */
  change(scope: string, change: Partial<Ritual>): void;
  setNextMorningAt(scope: string, time: number): void;
  /** Servers whose morning has come. */
  dueScopes(now: number, limit: number): string[];
  /** These two are about the daily game, for any registered server. */
  notePlayed(scope: string, day: number): void;
  wasPlayed(scope: string, day: number): boolean;
}

/**
 * A champion starts as `owed` (the role is still to be given), and becomes `held`, or `absent` if they have left the
 * server. `leaving` means that the role is to be taken back, and becomes `stuck` if Discord refuses. `lastTry` is like
 * `leaving`, but the row is deleted even if Discord refuses.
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

export interface Reminder {
  userId: string;
  activeDay: number;
}

export interface ReminderTable {
  /** With `sinceDay`, only if they have asked or played since. */
  has(scope: string, userId: string, sinceDay?: number): boolean;
  add(scope: string, userId: string, day: number): void;
  noteActive(scope: string, userId: string, day: number): void;
  /** Counts those who asked before activity was kept as active on that day. */
  dateUndated(scope: string, day: number): void;
  remove(scope: string, userId: string): void;
  /** Those who were active on `sinceDay` or later, in the order of their ids, from the one after `afterUserId`. */
  page(scope: string, sinceDay: number, afterUserId: string, limit: number): Reminder[];
  rowsOf(userId: string): object[];
  forget(userId: string): void;
}

export function ritualTable(db: Database): RitualTable {
  const getState = db.prepare<[string], string>('SELECT state FROM rituals WHERE scope = ?').pluck();
  const create = db.prepare<[string, number, string]>('INSERT OR IGNORE INTO rituals VALUES (?, ?, ?)');
  const setState = db.prepare<[string, string]>('UPDATE rituals SET state = ? WHERE scope = ?');
  const setNextMorningAt = db.prepare<[number, string]>('UPDATE rituals SET turn_at = ? WHERE scope = ?');
  const dueScopes = db
    .prepare<[number, number], string>('SELECT scope FROM rituals WHERE turn_at <= ? LIMIT +?')
    .pluck();
  const notePlayed = db.prepare<[string, number]>('INSERT OR IGNORE INTO played_days VALUES (?, ?)');
  const played = db.prepare<[string, number]>('SELECT 1 FROM played_days WHERE scope = ? AND day = ?');

  function get(scope: string): Ritual | undefined {
    const state = getState.get(scope);
    return state === undefined ? undefined : stateSchema.parse(JSON.parse(state));
  }

  return {
    get,
    create: (scope, day, turnAt) => create.run(scope, turnAt, JSON.stringify({ day })),
    change: (scope, change) => setState.run(JSON.stringify({ ...get(scope), ...change }), scope),
    setNextMorningAt: (scope, time) => setNextMorningAt.run(time, scope),
    dueScopes: (now, limit) => dueScopes.all(now, limit),
    notePlayed: (scope, day) => notePlayed.run(scope, day),
    wasPlayed: (scope, day) => played.get(scope, day) !== undefined,
  };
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

/** Has the outbox give and take the server's roles until they are as `champions` says. */
export function syncRolesSoon(outbox: OutboxTable, scope: string): void {
  outbox.syncSoon(ROLES, scope);
}

export function reminderTable(db: Database): ReminderTable {
  const has = db.prepare<[string, string, number]>(
    'SELECT 1 FROM reminders WHERE scope = ? AND user_id = ? AND (active_day IS NULL OR active_day >= ?)',
  );
  const add = db.prepare<[string, string, number]>('INSERT OR REPLACE INTO reminders VALUES (?, ?, ?)');
  const noteActive = db.prepare<[number, string, string]>(
    'UPDATE reminders SET active_day = max(coalesce(active_day, 0), ?) WHERE scope = ? AND user_id = ?',
  );
  const dateUndated = db.prepare<[number, string]>(
    'UPDATE reminders SET active_day = ? WHERE scope = ? AND active_day IS NULL',
  );
  const remove = db.prepare<[string, string]>('DELETE FROM reminders WHERE scope = ? AND user_id = ?');
  const page = db.prepare<{ scope: string; sinceDay: number; afterUserId: string; limit: number }, Reminder>(`
    SELECT user_id userId, coalesce(active_day, @sinceDay) activeDay FROM reminders
    WHERE scope = @scope AND user_id > @afterUserId AND activeDay >= @sinceDay ORDER BY user_id LIMIT +@limit`);
  const rowsOf = db.prepare<[string], object>('SELECT scope, active_day activeDay FROM reminders WHERE user_id = ?');
  const forget = db.prepare<[string]>('DELETE FROM reminders WHERE user_id = ?');

  return {
    has: (scope, userId, sinceDay = 0) => has.get(scope, userId, sinceDay) !== undefined,
    add: (scope, userId, day) => add.run(scope, userId, day),
    noteActive: (scope, userId, day) => noteActive.run(day, scope, userId),
    dateUndated: (scope, day) => dateUndated.run(day, scope),
    remove: (scope, userId) => remove.run(scope, userId),
    page: (scope, sinceDay, afterUserId, limit) => page.all({ scope, sinceDay, afterUserId, limit }),
    rowsOf: (userId) => rowsOf.all(userId),
    forget: (userId) => forget.run(userId),
  };
}
