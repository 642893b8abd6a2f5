// What a server's ritual is set to, and what it still owes.

import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { RESET_UP_TO } from './resets.ts';

const postSchema = z.object({
  /** `reminders` pings those for whom the recap had no room. */
  kind: z.enum(['podium', 'recap', 'reminders']),
  /** The day that it is about, or that week's Monday. */
  day: z.int(),
  /** It pings people whose ids sort after this, so that a list that changes meanwhile pings nobody twice. */
  after: z.string().optional(),
  /** Saved before the post is sent: from then on it may be in the channel. */
  tried: z.object({ at: z.number(), lastPinged: z.string().optional() }).optional(),
});
export type Post = z.infer<typeof postSchema>;

const stateSchema = z.object({
  /** The newest day whose beginning has been seen to. */
  day: z.int(),
  channelId: z.string().optional(),
  /** Either trouble stops its part of the ritual until a moderator has seen to it. */
  channelTrouble: z.enum(['gone', 'shutOut']).optional(),
  roleId: z.string().optional(),
  /** The role that the bot made, which may since have been deleted. */
  ownRoleId: z.string().optional(),
  roleTrouble: z.enum(['gone', 'everyone', 'managed', 'powerful', 'unchecked', 'noPermission', 'aboveBot']).optional(),
  posts: z.array(postSchema).default([]),
  lastMessageId: z.string().optional(),
});
export type Ritual = z.infer<typeof stateSchema>;
export type ChannelTrouble = NonNullable<Ritual['channelTrouble']>;
export type RoleTrouble = NonNullable<Ritual['roleTrouble']>;

export interface RitualTable {
  get(scope: string): Ritual | undefined;
  /** The server must be registered. */
  create(scope: string, day: number, turnAt: number): void;
  /** A member that is given as undefined is cleared. */
  change(scope: string, change: Partial<Ritual>): void;
  setTurnAt(scope: string, time: number): void;
  setWorkAt(scope: string, time: number | null): void;
  /** Servers whose day has ended. */
  turning(now: number, limit: number): string[];
  /** Servers with work that is due, longest waiting first. One whose day has ended must turn before it works. */
  working(now: number, limit: number): string[];
  /** Whether anybody has a ranked result in the game for that day. */
  wasPlayed(scope: string, gameId: string, day: number): boolean;
}

export function ritualTable(db: Database): RitualTable {
  const getState = db.prepare<[string], string>('SELECT state FROM rituals WHERE scope = ?').pluck();
  const create = db.prepare<[string, number, string]>('INSERT OR IGNORE INTO rituals VALUES (?, ?, NULL, ?)');
  const setState = db.prepare<[string, string]>('UPDATE rituals SET state = ? WHERE scope = ?');
  const setTurnAt = db.prepare<[number, string]>('UPDATE rituals SET turn_at = ? WHERE scope = ?');
  const setWorkAt = db.prepare<[number | null, string]>('UPDATE rituals SET work_at = ? WHERE scope = ?');
  const turning = db.prepare<[number, number], string>('SELECT scope FROM rituals WHERE turn_at <= ? LIMIT ?').pluck();
  const working = db
    .prepare<{ now: number; limit: number }, string>(`SELECT scope FROM rituals INDEXED BY rituals_working
      WHERE work_at <= @now AND turn_at > @now ORDER BY work_at LIMIT @limit`)
    .pluck();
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
    setWorkAt: (scope, time) => setWorkAt.run(time, scope),
    turning: (now, limit) => turning.all(now, limit),
    working: (now, limit) => working.all({ now, limit }),
    wasPlayed: (scope, gameId, day) => played.get({ scope, gameId, day }) !== undefined,
  };
}
