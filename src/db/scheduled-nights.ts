// Scheduled game nights, one row for each occurrence, and who has signed up for them.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { OutboxTable } from './outbox.ts';

const planSchema = z
  .object({
    channelId: z.string(),
    parentChannelId: z.string().optional(),
    /** If false, the night is kept from the rest of the server, and takes sign-ups only where it is played. */
    isPublic: z.boolean().optional(),
    /** Set from when Discord refuses an invitation in that channel until the bot is seen to be able to post there. */
    isShutOut: z.boolean().optional(),
    /** The server's zone when it was scheduled. */
    zone: z.string(),
    /** The date in that zone, counted from 1970, and the minutes after its midnight. */
    day: z.int(),
    minute: z.int(),
    isWeekly: z.boolean(),
    rounds: z.int(),
    teams: z.int(),
  })
  // A plan that was stored without `isPublic` counts as private if it is in a thread.
  .transform((plan) => ({ ...plan, isPublic: plan.isPublic ?? plan.parentChannelId === undefined }));
export type Plan = z.infer<typeof planSchema>;

export interface ScheduledNight {
  id: number;
  scope: string;
  status: 'planned' | 'invited' | 'opened' | 'cancelled' | 'skipped';
  /** This and `dueAt`, which is when its next step is due, are Unix milliseconds. */
  startsAt: number;
  dueAt: number;
  plan: Plan;
  invitationId: string | null;
  sessionId: number | null;
}

export interface ScheduledNightTable {
  add(night: Pick<ScheduledNight, 'scope' | 'startsAt' | 'dueAt' | 'plan'>): number;
  get(id: number): ScheduledNight | undefined;
  /** Those whose lobbies have yet to open, soonest first. */
  upcoming(scope: string): ScheduledNight[];
  /** Those that will be played or are being played, soonest first. */
  standing(scope: string): ScheduledNight[];
  due(now: number, limit: number): ScheduledNight[];
  change(id: number, change: Partial<Omit<ScheduledNight, 'id' | 'scope' | 'startsAt'>>): void;
  remove(id: number): void;
  /** Says whether that changed anything. */
  setSignedUp(id: number, userId: string, isSignedUp: boolean): boolean;
  isSignedUp(id: number, userId: string): boolean;
  signUpCount(id: number): number;
  /** Shares the people who signed up among pings numbered from 0, and gives how many pings that takes. */
  assignPings(id: number, mostInOne: number): number;
  pingedBy(id: number, ping: number): string[];
  signUpsOf(userId: string): { scope: string; startsAt: string }[];
}

export const INVITATION = 'invitation';
export const EVENTS = 'events';
/** Sign-ups within this time share one edit, since Discord rations edits of old messages. */
const EDIT_EVERY_MS = 4000;

/** Has the outbox edit the night's invitation, if it has one. */
export function updateInvitation(outbox: OutboxTable, nightId: number, now: number): void {
  const dueAt = (Math.floor(now / EDIT_EVERY_MS) + 1) * EDIT_EVERY_MS;
  outbox.add({ kind: INVITATION, subject: String(nightId), key: String(dueAt), dueAt, data: {} });
}

/** Has the outbox bring the server's events in line with its nights. */
export function syncEvents(outbox: OutboxTable, scope: string): void {
  outbox.syncSoon(EVENTS, scope);
}

const SELECT = `SELECT id, scope, status, starts_at startsAt, due_at dueAt, plan, invitation_id invitationId,
  session_id sessionId FROM scheduled_nights`;
type Row = Omit<ScheduledNight, 'plan'> & { plan: string };

function fromRow(row: Row): ScheduledNight {
  return { ...row, plan: planSchema.parse(JSON.parse(row.plan)) };
}

export function scheduledNightTable(db: Database): ScheduledNightTable {
  const due = db.prepare<[number, number], Row>(`${SELECT} WHERE due_at <= ? ORDER BY due_at LIMIT +?`);
  // The rest run seldom, so they are prepared when they do.
  const run = (sql: string, ...values: unknown[]) => db.prepare(sql).run(...values);
  const column = <Value>(sql: string, ...values: unknown[]): Value[] =>
    db
      .prepare<unknown[], Value>(sql)
      .pluck()
      .all(...values);
  const select = (rest: string, value: string | number): ScheduledNight[] =>
    db.prepare<[string | number], Row>(`${SELECT} ${rest}`).all(value).map(fromRow);
  const get = (id: number): ScheduledNight | undefined => select('WHERE id = ?', id)[0];
  const signUpCount = (id: number): number =>
    column<number>('SELECT count(*) FROM sign_ups WHERE night_id = ?', id)[0] ?? 0;

  return {
    add({ scope, startsAt, dueAt, plan }) {
      const sql =
        "INSERT INTO scheduled_nights (scope, status, starts_at, due_at, plan) VALUES (?, 'planned', ?, ?, ?)";
      return Number(run(sql, scope, startsAt, dueAt, JSON.stringify(plan)).lastInsertRowid);
    },
    get,
    upcoming: (scope) => select("WHERE scope = ? AND status IN ('planned', 'invited') ORDER BY starts_at", scope),
    standing: (scope) => select("WHERE scope = ? AND status NOT IN ('cancelled', 'skipped') ORDER BY starts_at", scope),
    due: (now, limit) => due.all(now, limit).map(fromRow),
    change(id, change) {
      const night = get(id);
      const sql = `UPDATE scheduled_nights SET status = @status, due_at = @dueAt, invitation_id = @invitationId,
        session_id = @sessionId, plan = @plan WHERE id = @id`;
      if (night) run(sql, { ...night, ...change, plan: JSON.stringify(change.plan ?? night.plan) });
    },
    remove: (id) => run('DELETE FROM scheduled_nights WHERE id = ?', id),
    setSignedUp(id, userId, isSignedUp) {
      const sql = isSignedUp
        ? 'INSERT OR IGNORE INTO sign_ups (night_id, user_id) VALUES (?, ?)'
        : 'DELETE FROM sign_ups WHERE night_id = ? AND user_id = ?';
      return run(sql, id, userId).changes > 0;
    },
    isSignedUp: (id, userId) =>
      column('SELECT 1 FROM sign_ups WHERE night_id = ? AND user_id = ?', id, userId).length > 0,
    signUpCount,
    assignPings(id, mostInOne) {
      const sql = `UPDATE sign_ups SET ping = numbered.ping FROM (SELECT user_id,
          (row_number() OVER () - 1) / CAST(@mostInOne AS INTEGER) ping FROM sign_ups WHERE night_id = @id) numbered
        WHERE night_id = @id AND sign_ups.user_id = numbered.user_id`;
      return Math.ceil(run(sql, { id, mostInOne }).changes / mostInOne);
    },
    pingedBy: (id, ping) => column('SELECT user_id FROM sign_ups WHERE night_id = ? AND ping = ?', id, ping),
    signUpsOf: (userId) =>
      db
        .prepare<
          [string],
          { scope: string; startsAt: string }
        >(`SELECT scope, strftime('%FT%TZ', starts_at / 1000, 'unixepoch') startsAt
          FROM sign_ups JOIN scheduled_nights ON id = night_id WHERE user_id = ?`)
        .all(userId),
  };
}
