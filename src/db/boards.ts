import type { Database } from 'better-sqlite3';

/** What the bot may do in a channel, as the latest interaction there reported it. */
export interface Abilities {
  view: boolean;
  send: boolean;
  embed: boolean;
  attach: boolean;
}

/** Where a session is shown, and how to reach that message. */
export interface BoardRow {
  sessionId: number;
  messageId: string | null;
  /** The newest interaction token whose original message is the board. */
  token: string | null;
  tokenAt: number;
  abilities: Abilities;
  shownVersion: number;
}

export interface BoardTable {
  get(sessionId: number): BoardRow;
  save(board: BoardRow): void;
  /** Sessions saved later than their boards were drawn, as after a crash. */
  unshown(afterId: number, limit: number): { sessionId: number; version: number }[];
}

type Stored = Omit<BoardRow, 'abilities'> & { abilities: string | null };

export function boardTable(db: Database): BoardTable {
  const get = db.prepare<[number], Stored>(`SELECT id sessionId, message_id messageId, token,
      coalesce(token_at, 0) tokenAt, abilities, shown_version shownVersion
    FROM sessions LEFT JOIN boards ON session_id = id WHERE id = ?`);
  const save = db.prepare<Stored>(
    `INSERT OR REPLACE INTO boards (session_id, message_id, token, token_at, abilities)
    VALUES (@sessionId, @messageId, @token, @tokenAt, @abilities)`,
  );
  const markShown = db.prepare<[number, number]>('UPDATE sessions SET shown_version = ? WHERE id = ?');
  const unshown = db.prepare<[number, number], { sessionId: number; version: number }>(`SELECT id sessionId, version
    FROM sessions INDEXED BY sessions_unshown
    WHERE shown_version < version AND channel_id <> '' AND id > ? ORDER BY id LIMIT ?`);

  return {
    get(sessionId) {
      const row = get.get(sessionId);
      const abilities: Abilities = row?.abilities
        ? JSON.parse(row.abilities)
        : { view: true, send: true, embed: true, attach: true };
      return { sessionId, messageId: null, token: null, tokenAt: 0, shownVersion: 0, ...row, abilities };
    },
    save(board) {
      const sessionExists = markShown.run(board.shownVersion, board.sessionId).changes > 0;
      if (sessionExists) save.run({ ...board, abilities: JSON.stringify(board.abilities) });
    },
    unshown: (afterId, limit) => unshown.all(afterId, limit),
  };
}
