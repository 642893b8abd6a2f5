// The daily ritual's tables: each server's set-up, who holds its champion's role, and who asked for reminders.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { OutboxTable } from './outbox.ts';
import { RESET_UP_TO } from './resets.ts';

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
  /** The server must be registered. `turnAt` is when its day ends, in Unix milliseconds. */
  create(scope: string, day: number, turnAt: number): void;
  /** A property that is given as undefined is cleared. */
  change(scope: string, change: Partial<Ritual>): void;
  setTurnAt(scope: string, time: number): void;
  /** Servers whose day has ended. */
  turning(now: number, limit: number): string[];
  /** Whether anybody has a ranked result in the game for that day. */
  wasPlayed(scope: string, gameId: string, day: number): boolean;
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

export interface ReminderTable {
  has(scope: string, userId: string): boolean;
  add(scope: string, userId: string): void;
  remove(scope: string, userId: string): void;
  /** In the order of their ids, from the one after `afterUserId`. */
  page(scope: string, afterUserId: string, limit: number): string[];
  scopesOf(userId: string): string[];
  forget(userId: string): void;
}

export function ritualTable(db: Database): RitualTable {
  const getState = db.prepare<[string], string>('SELECT state FROM rituals WHERE scope = ?').pluck();
  const create = db.prepare<[string, number, string]>('INSERT OR IGNORE INTO rituals VALUES (?, ?, ?)');
  const setState = db.prepare<[string, string]>('UPDATE rituals SET state = ? WHERE scope = ?');
  const setTurnAt = db.prepare<[number, string]>('UPDATE rituals SET turn_at = ? WHERE scope = ?');
  const turning = db.prepare<[number, number], string>('SELECT scope FROM rituals WHERE turn_at <= ? LIMIT +?').pluck();
  const played = db.prepare<{ scope: string; gameId: string; day: number }>(
    `SELECT 1 FROM results INDEXED BY results_of_day
      WHERE scope = @scope AND game = @gameId AND day = @day AND ranked = 1 AND id > ${RESET_UP_TO}`,
  );

  function get(scope: string): Ritual | undefined {
    const state = getState.get(scope);
    return state === undefined ? undefined : stateSchema.parse(JSON.parse(state));
  }

  return {
    get,
    create: (scope, day, turnAt) => create.run(scope, turnAt, JSON.stringify({ day })),
    change: (scope, change) => setState.run(JSON.stringify({ ...get(scope), ...change }), scope),
    setTurnAt: (scope, time) => setTurnAt.run(time, scope),
    turning: (now, limit) => turning.all(now, limit),
    wasPlayed: (scope, gameId, day) => played.get({ scope, gameId, day }) !== undefined,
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
  const has = db.prepare<[string, string]>('SELECT 1 FROM reminders WHERE scope = ? AND user_id = ?');
  const add = db.prepare<[string, string]>('INSERT OR IGNORE INTO reminders VALUES (?, ?)');
  const remove = db.prepare<[string, string]>('DELETE FROM reminders WHERE scope = ? AND user_id = ?');
  const page = db
    .prepare<[string, string, number], string>(
      'SELECT user_id FROM reminders WHERE scope = ? AND user_id > ? ORDER BY user_id LIMIT +?',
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
