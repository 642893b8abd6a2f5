// The queries for games' recordings, and for the links by which they are watched.
import { randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';

export interface RecordedChange {
  version: number;
  /** On the uptime clock, which all of a night's sessions share. */
  at: number;
  /** JSON. */
  changes: string;
}

export interface RecordingTable {
  append(sessionId: number, change: RecordedChange): void;
  /** Oldest first. */
  after(sessionId: number, version: number): RecordedChange[];
  /** The session and its rounds, oldest first. */
  versionsOf(sessionId: number): { id: number; version: number }[];
  /** Makes one the first time. */
  tokenFor(sessionId: number): string;
  /** The session that a link is for, unless it has been deleted. */
  linkedBy(token: string): { id: number; scope: string } | undefined;
  removeLinks(scope: string): void;
  /** A channel's live sessions and its newest finished ones: a night that is on, and then the last played first. */
  watchableIn(scope: string, channelId: string, seriesGameIds: readonly string[]): number[];
}

const TOKEN_BYTES = 16;
/** More games than begin and end in one channel during a night. */
const MOST_FINISHED = 200;

export function recordingTable(db: Database): RecordingTable {
  const append = db.prepare<[number, number, number, string]>('INSERT INTO recordings VALUES (?, ?, ?, ?)');
  const after = db.prepare<[number, number], RecordedChange>(
    'SELECT version, at, changes FROM recordings WHERE session_id = ? AND version > ? ORDER BY version',
  );
  const versions = db.prepare<[number, number], { id: number; version: number }>(
    'SELECT id, version FROM sessions WHERE id = ? OR round_of = ? ORDER BY id',
  );
  const link = db
    .prepare<[number, string], string>(
      'INSERT INTO watch_links VALUES (?, ?) ON CONFLICT (session_id) DO UPDATE SET token = token RETURNING token',
    )
    .pluck();
  const linked = db.prepare<[string], { id: number; scope: string }>(
    'SELECT id, scope FROM watch_links CROSS JOIN sessions ON id = session_id WHERE token = ?',
  );
  const watchableIn = db
    .prepare<{ scope: string; channelId: string; series: string }, number>(`SELECT id FROM (
        SELECT id, acted_at, game IN (SELECT value FROM json_each(@series)) isSeries
          FROM sessions INDEXED BY one_live_session WHERE channel_id = @channelId AND ended_at IS NULL AND round_of IS NULL
        UNION ALL SELECT * FROM (SELECT id, acted_at, 0 FROM sessions INDEXED BY sessions_of_scope
          WHERE scope = @scope AND channel_id = @channelId AND round_of IS NULL AND status = 'finished'
          ORDER BY id DESC LIMIT ${MOST_FINISHED}))
      ORDER BY isSeries DESC, acted_at DESC, id DESC`)
    .pluck();

  return {
    append: (sessionId, { version, at, changes }) => append.run(sessionId, version, Math.round(at), changes),
    after: (sessionId, version) => after.all(sessionId, version),
    versionsOf: (sessionId) => versions.all(sessionId, sessionId),
    tokenFor: (sessionId) => String(link.get(sessionId, randomBytes(TOKEN_BYTES).toString('hex'))),
    linkedBy: (token) => linked.get(token),
    removeLinks: (scope) =>
      db.prepare('DELETE FROM watch_links WHERE (SELECT scope FROM sessions WHERE id = session_id) = ?').run(scope),
    watchableIn: (scope, channelId, seriesGameIds) =>
      watchableIn.all({ scope, channelId, series: JSON.stringify(seriesGameIds) }),
  };
}
