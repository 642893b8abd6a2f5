import type { Database } from 'better-sqlite3';

/** A turn ping that may be in a channel. It names nobody. */
export interface PingRow {
  nonce: string;
  sessionId: number;
  channelId: string;
  turn: string;
  sentAt: number;
  /** Null until Discord has answered the post. */
  messageId: string | null;
}

export interface PingTable {
  /** Newest first. */
  all(): PingRow[];
  save(row: PingRow): void;
  remove(nonces: string[]): void;
}

export function pingTable(db: Database): PingTable {
  const all = db.prepare<[], PingRow>(`SELECT nonce, session_id sessionId, channel_id channelId, turn, sent_at sentAt,
    message_id messageId FROM pings ORDER BY sent_at DESC`);
  const save = db.prepare<PingRow>(
    'INSERT OR REPLACE INTO pings VALUES (@nonce, @sessionId, @channelId, @turn, @sentAt, @messageId)',
  );
  const remove = db.prepare<[string]>('DELETE FROM pings WHERE nonce IN (SELECT value FROM json_each(?))');

  return {
    all: () => all.all(),
    save: (row) => save.run(row),
    remove: (nonces) => remove.run(JSON.stringify(nonces)),
  };
}
