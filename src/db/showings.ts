import type { Database } from 'better-sqlite3';

/** Where a private board, or a panel that is posted once, was last shown. */
export interface Showing {
  channelId: string;
  /** The message's id or, where Discord does not tell it, that of the interaction which it answered. */
  postId: string;
  /** That interaction's, while it is not known whether the post arrived. */
  token?: string | null;
}

/** With no `panel`, each means the board. */
export interface ShowingTable {
  get(sessionId: number, panel?: string): Showing | undefined;
  /** Does nothing for a session that has been deleted. */
  save(showing: Showing, sessionId: number, panel?: string): void;
  remove(sessionId: number, panel: string): void;
}

export function showingTable(db: Database): ShowingTable {
  const get = db.prepare<[number, string], Showing>(
    'SELECT channel_id channelId, post_id postId, token FROM showings WHERE session_id = ? AND panel = ?',
  );
  const save = db.prepare<Showing & { sessionId: number; panel: string }>(
    'INSERT OR REPLACE INTO showings SELECT id, @panel, @channelId, @postId, @token FROM sessions WHERE id = @sessionId',
  );
  const remove = db.prepare<[number, string]>('DELETE FROM showings WHERE session_id = ? AND panel = ?');
  return {
    get: (sessionId, panel = '') => get.get(sessionId, panel),
    save: (showing, sessionId, panel = '') => save.run({ token: null, ...showing, sessionId, panel }),
    remove: (sessionId, panel) => remove.run(sessionId, panel),
  };
}
