// The queries for sessions, their seats (the people in each), and the ids of requests that were already played.
import type { Database } from 'better-sqlite3';
import type { CloseReason } from '../games/game.ts';
import { hasTable } from './connection.ts';

export interface SessionRow {
  id: number;
  scope: string;
  /** Empty for a private session. */
  channelId: string;
  gameId: string;
  /** Empty for a shared session. */
  ownerId: string;
  status: 'running' | 'paused' | 'finished' | 'broken';
  version: number;
  clockMs: number;
  savedAt: number;
  actedAt: number;
  dueAt: number | null;
  startedAt: number;
  endedAt: number | null;
  closeReason: CloseReason | null;
  /** The session that this one is a round of. */
  roundOf: number | null;
  roundNumber: number | null;
  /** From 1 where the round is split into heats, and otherwise 0. */
  heat: number;
  /** Set for a duel. */
  challengeId: number | null;
  honours: string;
  dice: string;
  format: number;
  state: string;
}

export type SlotKey = Pick<SessionRow, 'scope' | 'channelId' | 'gameId' | 'ownerId'>;

/** Why a session's players may have no way to play on: a backup was restored, the bot kicked, or the thread locked. */
type Interruption = 'restore' | 'kick' | 'lock';

export interface SessionTable {
  get(id: number): SessionRow | undefined;
  /** Whether the session is live, and has not been saved since that version. */
  isLiveAt(id: number, version: number): boolean;
  /**
   * Rounds and duels may run beside the slot's own game. Those that this person has been in come first: running before
   * paused, and then the one that they played last. Of the rest, rounds come last, and other people's duels are left out.
   */
  liveIn(slot: SlotKey, userId: string): SessionRow[];
  /** Those of a slot that this person has been in, and that ended at that time or later. The last to end is first. */
  endedIn(slot: SlotKey, userId: string, since: number): SessionRow[];
  /** Live or not. */
  latestIn(slot: SlotKey): SessionRow | undefined;
  /** A person's newest session of their own, live or not. */
  latestOf(scope: string, gameId: string, ownerId: string): SessionRow | undefined;
  /** Gives the new id. A unique index refuses a second live session in one slot, other than a round or a duel. */
  insert(row: Omit<SessionRow, 'id'>): number;
  update(row: SessionRow): void;
  markBroken(id: number, now: number): void;
  remove(id: number): void;
  /** Fair between servers: every server's longest-waiting session comes before any server's second. */
  dueIds(uptimeMs: number, limit: number): number[];
  liveIdsInChannel(channelId: string): number[];
  /** The running sessions with boards in a channel: a round first, then a series, then the one that was last played. */
  foremostIn(
    channelId: string,
    gameIds: Record<'series' | 'leftOut', readonly string[]>,
    limit: number,
  ): { id: number; isInSeries: boolean }[];
  /** The channels and threads with live sessions, the one with the newest first. */
  liveChannels(scope: string): { channelId: string; games: number }[];
  /** Oldest first, so a series comes before its round. */
  liveIdsSeating(userId: string): number[];
  liveRoundsOf(sessionId: number): number[];
  /** Every session of the round that this one belongs to. */
  heatsOf(round: Pick<SessionRow, 'roundOf' | 'roundNumber'>): Pick<SessionRow, 'id' | 'endedAt'>[];
  /** The live sessions of any game but these. */
  liveIdsOutside(games: readonly { id: string }[]): number[];
  liveCount(): number;
  /** This and the next count live sessions that a player acted in after that time, on the uptime clock. */
  countHostedBy(userId: string, actedAfter: number): number;
  countPlayedIn(scope: string, actedAfter: number): number;
  markHost(sessionId: number, userId: string): void;
  touch(sessionId: number, userId: string, now: number): void;
  touchedAt(sessionId: number, userId: string): number | undefined;
  /** This and the next are for a server's live sessions, or only those in one channel. They give the ids that changed. */
  interrupt(cause: Interruption, scope: string, channelId?: string): number[];
  endInterruption(cause: Interruption, scope: string, channelId?: string): number[];
  interruptionOf(sessionId: number): Interruption | undefined;
  /** Ends any interruption, of a series and all its rounds too, if the person who moved had a seat there before. */
  noteResumed(session: Pick<SessionRow, 'id' | 'roundOf'>, userId: string): void;
  /** Gives the people whom a ping is for. The first time, it picks some of these who have had none in the session. */
  markPinged(sessionId: number, userIds: readonly string[], ping: number, most: number): string[];
  idsSeating(userId: string): number[];
  newestIdSeating(userId: string): number | undefined;
  wasPlayed(requestId: string): boolean;
  notePlayed(requestId: string, now: number): void;
}

/**
 * How many due sessions `dueIds` compares. It exceeds one server's limit on live games, so no server hides the rest.
 */
const MAX_DUE_COMPARED = 2000;

const COLUMNS = `id, scope, channel_id channelId, game gameId, owner_id ownerId, status, version, clock_ms clockMs,
  saved_at savedAt, acted_at actedAt, due_at dueAt, started_at startedAt, ended_at endedAt, close_reason closeReason,
  round_of roundOf, round_number roundNumber, heat, challenge_id challengeId, honours, dice, format, state`;

const IN_SLOT = 'channel_id = @channelId AND scope = @scope AND game = @gameId AND owner_id = @ownerId';
const LIVE_IN_PLACE = 'sessions WHERE ended_at IS NULL AND scope = ? AND channel_id = ifnull(?, channel_id)';

/**
 * The games in a restored backup may have been finished another way since. A backup keeps its own storage format, and
 * one with no table for this leaves it to the migration that makes `interrupted_sessions`.
 */
export function interruptRestoredSessions(db: Database): void {
  const table = ['interrupted_sessions', 'restored_sessions'].find((each) => hasTable(db, each));
  if (table) db.exec(`REPLACE INTO ${table} (session_id) SELECT id FROM sessions WHERE ended_at IS NULL`);
  else db.exec("REPLACE INTO meta SELECT 'restored_up_to', id FROM sessions ORDER BY id DESC LIMIT 1");
}

export function sessionTable(db: Database): SessionTable {
  const numbers = <Args extends unknown[]>(sql: string) => db.prepare<Args, number>(sql).pluck();
  const get = db.prepare<[number], SessionRow>(`SELECT ${COLUMNS} FROM sessions WHERE id = ?`);
  const liveAt = numbers<[number, number]>('SELECT 1 FROM sessions WHERE id = ? AND version = ? AND ended_at IS NULL');
  const liveIn = numbers<[SlotKey & { userId: string }]>(`SELECT id FROM sessions INDEXED BY one_live_session
    LEFT JOIN seats ON session_id = id AND user_id = @userId
    WHERE ${IN_SLOT} AND ended_at IS NULL AND (challenge_id IS NULL OR user_id IS NOT NULL)
    ORDER BY user_id IS NULL, iif(user_id IS NULL, round_of IS NOT NULL, status = 'paused'), touched_at DESC, id DESC`);
  const endedIn = numbers<[SlotKey & { userId: string; since: number }]>(`SELECT id
    FROM sessions INDEXED BY sessions_ended CROSS JOIN seats ON session_id = id AND user_id = @userId
    WHERE ended_at >= @since AND ${IN_SLOT} ORDER BY ended_at DESC`);
  const latestIn = db.prepare<SlotKey, SessionRow>(`SELECT ${COLUMNS} FROM sessions INDEXED BY sessions_of_slot
    WHERE ${IN_SLOT} ORDER BY id DESC LIMIT 1`);
  const latestOf = db.prepare<[string, string, string], SessionRow>(`SELECT ${COLUMNS}
    FROM seats CROSS JOIN sessions ON id = session_id
    WHERE scope = ? AND game = ? AND user_id = ? AND owner_id = user_id ORDER BY session_id DESC LIMIT 1`);
  const insert = db.prepare<Omit<SessionRow, 'id'>>(`INSERT INTO sessions (scope, channel_id, game, owner_id, status,
      version, clock_ms, saved_at, acted_at, due_at, started_at, ended_at, close_reason, round_of, round_number,
      heat, challenge_id, honours, dice, format, state)
    VALUES (@scope, @channelId, @gameId, @ownerId, @status, @version, @clockMs, @savedAt, @actedAt, @dueAt, @startedAt,
      @endedAt, @closeReason, @roundOf, @roundNumber, @heat, @challengeId, @honours, @dice, @format, @state)`);
  const update = db.prepare<SessionRow>(`UPDATE sessions SET status = @status, version = @version, clock_ms = @clockMs,
    saved_at = @savedAt, acted_at = @actedAt, due_at = @dueAt, dice = @dice, format = @format, state = @state
    WHERE id = @id`);
  // A heat has no board, so none can be behind.
  const markShown = db.prepare<[number]>('UPDATE sessions SET shown_version = version WHERE id = ?');
  // Separate from `update`, so that an ordinary move rewrites fewer indexes.
  const end = db.prepare<SessionRow>(
    'UPDATE sessions SET ended_at = @endedAt, close_reason = @closeReason, honours = @honours WHERE id = @id',
  );
  const markBroken = db.prepare<[number, number]>(`UPDATE sessions
    SET status = 'broken', due_at = NULL, shown_version = version, ended_at = coalesce(ended_at, ?) WHERE id = ?`);
  const remove = db.prepare<[number]>('DELETE FROM sessions WHERE id = ?');
  const due = numbers<[number, number]>(`SELECT id
    FROM (SELECT id, scope, due_at FROM sessions WHERE due_at <= ? ORDER BY due_at LIMIT ${MAX_DUE_COMPARED})
    ORDER BY row_number() OVER (PARTITION BY scope ORDER BY due_at, id), due_at, id LIMIT +?`);
  const inChannel = numbers<[string]>('SELECT id FROM sessions WHERE channel_id = ? AND ended_at IS NULL ORDER BY id');
  const foremost = db.prepare<[string, string, string, number], { id: number; isInSeries: number }>(`SELECT id,
      round_of IS NOT NULL OR game IN (SELECT value FROM json_each(?)) isInSeries
    FROM sessions INDEXED BY one_live_session WHERE channel_id = ? AND ended_at IS NULL AND status = 'running' AND heat = 0
      AND game NOT IN (SELECT value FROM json_each(?))
    ORDER BY round_of IS NULL, isInSeries DESC, acted_at DESC LIMIT +?`);
  const liveChannels = db.prepare<[string], { channelId: string; games: number }>(`SELECT channel_id channelId,
    count(*) games FROM sessions WHERE scope = ? AND ended_at IS NULL AND channel_id <> ''
    GROUP BY channel_id ORDER BY max(id) DESC`);
  const liveSeating = numbers<[string]>(
    'SELECT id FROM seats CROSS JOIN sessions ON id = session_id WHERE user_id = ? AND ended_at IS NULL ORDER BY session_id',
  );
  const liveRounds = numbers<[number]>('SELECT id FROM sessions WHERE round_of = ? AND ended_at IS NULL');
  const heats = db.prepare<[number | null, number | null], Pick<SessionRow, 'id' | 'endedAt'>>(
    'SELECT id, ended_at endedAt FROM sessions WHERE round_of = ? AND round_number = ?',
  );
  const liveOutside = numbers<[string]>(`SELECT id FROM sessions INDEXED BY one_live_session
    WHERE ended_at IS NULL AND game NOT IN (SELECT value FROM json_each(?))`);
  const liveCount = numbers<[]>('SELECT count(*) FROM sessions INDEXED BY one_live_session WHERE ended_at IS NULL');
  const touch = db.prepare<[number, string, number]>(
    'INSERT INTO seats (session_id, user_id, touched_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET touched_at = excluded.touched_at',
  );
  const touchedAt = numbers<[number, string]>('SELECT touched_at FROM seats WHERE session_id = ? AND user_id = ?');
  const interrupt = numbers<[Interruption, string, string | null]>(
    `INSERT OR IGNORE INTO interrupted_sessions SELECT id, ? FROM ${LIVE_IN_PLACE} RETURNING session_id`,
  );
  const endInterruption = numbers<[Interruption, string, string | null]>(
    `DELETE FROM interrupted_sessions WHERE cause = ? AND session_id IN (SELECT id FROM ${LIVE_IN_PLACE})
    RETURNING session_id`,
  );
  const interrupted = db
    .prepare<[number], Interruption>('SELECT cause FROM interrupted_sessions WHERE session_id = ?')
    .pluck();
  const resume = db.prepare<{ id: number }>(`DELETE FROM interrupted_sessions
    WHERE session_id = @id OR session_id IN (SELECT id FROM sessions WHERE round_of = @id)`);
  const markPinged = db.prepare<{ sessionId: number; userIds: string; ping: number; most: number }>(`UPDATE seats
    SET ping = @ping WHERE session_id = @sessionId AND user_id IN (SELECT user_id FROM seats WHERE session_id = @sessionId
      AND ping IS NULL AND user_id IN (SELECT value FROM json_each(@userIds)) LIMIT +@most)`);
  const pinged = db
    .prepare<[number, number], string>('SELECT user_id FROM seats WHERE session_id = ? AND ping = ?')
    .pluck();
  const seating = numbers<[string]>('SELECT session_id FROM seats WHERE user_id = ? ORDER BY session_id');
  const newestSeating = numbers<[string]>(
    'SELECT session_id FROM seats WHERE user_id = ? ORDER BY session_id DESC LIMIT 1',
  );
  const hostedBy = numbers<[string, number]>(`SELECT count(*) FROM seats INDEXED BY seats_of_host
    CROSS JOIN sessions ON id = session_id WHERE user_id = ? AND is_host AND ended_at IS NULL AND acted_at > ?`);
  const playedIn = numbers<[string, number]>(
    'SELECT count(*) FROM sessions INDEXED BY sessions_live WHERE scope = ? AND ended_at IS NULL AND acted_at > ?',
  );
  const markHost = db.prepare<[number, string]>('UPDATE seats SET is_host = 1 WHERE session_id = ? AND user_id = ?');
  const wasPlayed = numbers<[string]>('SELECT 1 FROM played_requests WHERE id = ?');
  const notePlayed = db.prepare<[string, number]>('INSERT INTO played_requests VALUES (?, ?)');

  return {
    get: (id) => get.get(id),
    isLiveAt: (id, version) => liveAt.get(id, version) !== undefined,
    liveIn: (slot, userId) => liveIn.all({ ...slot, userId }).flatMap((id) => get.get(id) ?? []),
    endedIn: (slot, userId, since) => endedIn.all({ ...slot, userId, since }).flatMap((id) => get.get(id) ?? []),
    latestIn: (slot) => latestIn.get(slot),
    latestOf: (scope, gameId, ownerId) => latestOf.get(scope, gameId, ownerId),
    insert: (row) => Number(insert.run(row).lastInsertRowid),
    update(row) {
      update.run(row);
      if (row.heat > 0) markShown.run(row.id);
      if (row.endedAt !== null) end.run(row);
    },
    markBroken: (id, now) => markBroken.run(now, id),
    remove: (id) => remove.run(id),
    dueIds: (uptimeMs, limit) => due.all(uptimeMs, limit),
    liveIdsInChannel: (channelId) => inChannel.all(channelId),
    foremostIn: (channelId, { series, leftOut }, limit) =>
      foremost
        .all(JSON.stringify(series), channelId, JSON.stringify(leftOut), limit)
        .map(({ id, isInSeries }) => ({ id, isInSeries: isInSeries === 1 })),
    liveChannels: (scope) => liveChannels.all(scope),
    liveIdsSeating: (userId) => liveSeating.all(userId),
    liveRoundsOf: (sessionId) => liveRounds.all(sessionId),
    heatsOf: ({ roundOf, roundNumber }) => heats.all(roundOf, roundNumber),
    liveIdsOutside: (games) => liveOutside.all(JSON.stringify(games.map(({ id }) => id))),
    liveCount: () => liveCount.get() ?? 0,
    touch: (sessionId, userId, now) => touch.run(sessionId, userId, now),
    touchedAt: (sessionId, userId) => touchedAt.get(sessionId, userId),
    interrupt: (cause, scope, channelId) => interrupt.all(cause, scope, channelId ?? null),
    endInterruption: (cause, scope, channelId) => endInterruption.all(cause, scope, channelId ?? null),
    interruptionOf: (id) => interrupted.get(id),
    noteResumed(session, userId) {
      const id = session.roundOf ?? session.id;
      if (interrupted.get(id) !== undefined && touchedAt.get(id, userId) !== undefined) resume.run({ id });
    },
    markPinged(sessionId, userIds, ping, most) {
      const isPicked = pinged.get(sessionId, ping) !== undefined;
      if (!isPicked) markPinged.run({ sessionId, userIds: JSON.stringify(userIds), ping, most });
      return pinged.all(sessionId, ping);
    },
    idsSeating: (userId) => seating.all(userId),
    newestIdSeating: (userId) => newestSeating.get(userId),
    countHostedBy: (userId, actedAfter) => hostedBy.get(userId, actedAfter) ?? 0,
    countPlayedIn: (scope, actedAfter) => playedIn.get(scope, actedAfter) ?? 0,
    markHost: (sessionId, userId) => markHost.run(sessionId, userId),
    wasPlayed: (requestId) => wasPlayed.get(requestId) !== undefined,
    notePlayed: (requestId, now) => notePlayed.run(requestId, now),
  };
}
