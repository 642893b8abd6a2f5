// Where sessions are shown: each shared board's message, and where private boards and shared results were last posted.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { MessageAddress } from './outbox.ts';

/** What the bot may do in a channel, as the latest interaction there reported it. */
export const abilitiesSchema = z.object({
  view: z.boolean(),
  send: z.boolean(),
  embed: z.boolean(),
  attach: z.boolean(),
});
export type Abilities = z.infer<typeof abilitiesSchema>;

/** Its `token` is the newest whose original message is the board. */
export interface BoardRow extends MessageAddress {
  sessionId: number;
  abilities: Abilities;
  /** Set while a post to the channel has not been confirmed. A retry sends the same nonce, so Discord posts it once. */
  nonce: string | null;
  shownVersion: number;
  /** Whether the message may show one of its game's deadlines. */
  showsTime: boolean;
}

/** Where a private board, or a panel that is posted once, was last shown. */
export interface Showing {
  channelId: string;
  /** The message's id or, where Discord has not told it, that of the interaction which it answered. */
  postId: string;
  /** Set while it is not known whether the post arrived. */
  isInDoubt?: boolean;
}

export interface BoardTable {
  get(sessionId: number): BoardRow;
  /** This and `saveShowing` do nothing for a session that has been deleted. */
  save(board: BoardRow): void;
  /** Sessions saved later than their boards were drawn, as after a crash. */
  unshown(afterId: number, limit: number): { sessionId: number; version: number }[];
  /** Sessions whose boards may show a deadline, less those that are to be redrawn anyway. */
  showingTime(afterId: number, limit: number): number[];
  /** With no `panel`, these mean a private session's board. */
  showing(sessionId: number, panel?: string): Showing | undefined;
  saveShowing(showing: Showing, sessionId: number, panel?: string): void;
  removeShowing(sessionId: number, panel: string): void;
}

type Stored = Omit<BoardRow, 'abilities' | 'showsTime'> & { showsTime: number | null; abilities: string | null };

/** Unreadable abilities count as all granted. The next press reports the real ones, and must not be blocked. */
const storedAbilities = abilitiesSchema.catch(() => ({ view: true, send: true, embed: true, attach: true }));

export function boardTable(db: Database): BoardTable {
  const get = db.prepare<[number], Stored>(`SELECT id sessionId, channel_id channelId, message_id messageId, token,
      coalesce(token_at, 0) tokenAt, iif(json_valid(abilities), abilities, NULL) abilities, nonce,
      shown_version shownVersion, shows_time showsTime
    FROM sessions LEFT JOIN boards ON session_id = id WHERE id = ?`);
  const save = db.prepare<Stored>(
    `INSERT OR REPLACE INTO boards (session_id, message_id, token, token_at, abilities, nonce, shows_time)
    VALUES (@sessionId, @messageId, @token, @tokenAt, @abilities, @nonce, @showsTime)`,
  );
  const markShown = db.prepare<[number, number]>('UPDATE sessions SET shown_version = ? WHERE id = ?');
  const unshown = db.prepare<[number, number], { sessionId: number; version: number }>(`SELECT id sessionId, version
    FROM sessions INDEXED BY sessions_unshown
    WHERE shown_version < version AND channel_id <> '' AND id > ? ORDER BY id LIMIT +?`);
  const showingTime = db
    .prepare<[number, number], number>(`SELECT id FROM boards INDEXED BY boards_showing_time
      CROSS JOIN sessions ON id = session_id
      WHERE shows_time = 1 AND session_id > ? AND shown_version >= version ORDER BY session_id LIMIT +?`)
    .pluck();
  const showing = db.prepare<[number, string], Omit<Showing, 'isInDoubt'> & { isInDoubt: number }>(
    'SELECT channel_id channelId, post_id postId, is_in_doubt isInDoubt FROM showings WHERE session_id = ? AND panel = ?',
  );
  const saveShowing = db.prepare('INSERT OR REPLACE INTO showings SELECT id, ?, ?, ?, ? FROM sessions WHERE id = ?');
  const removeShowing = db.prepare<[number, string]>('DELETE FROM showings WHERE session_id = ? AND panel = ?');

  return {
    get(sessionId) {
      const row = get.get(sessionId);
      const abilities = storedAbilities.parse(JSON.parse(row?.abilities ?? 'null'));
      const blank = {
        sessionId,
        channelId: '',
        messageId: null,
        token: null,
        tokenAt: 0,
        nonce: null,
        shownVersion: 0,
      };
      return { ...blank, ...row, abilities, showsTime: row?.showsTime === 1 };
    },
    save(board) {
      const sessionExists = markShown.run(board.shownVersion, board.sessionId).changes > 0;
      if (sessionExists)
        save.run({ ...board, showsTime: Number(board.showsTime), abilities: JSON.stringify(board.abilities) });
    },
    unshown: (afterId, limit) => unshown.all(afterId, limit),
    showingTime: (afterId, limit) => showingTime.all(afterId, limit),
    showing(sessionId, panel = '') {
      const row = showing.get(sessionId, panel);
      return row && { ...row, isInDoubt: row.isInDoubt === 1 };
    },
    saveShowing: ({ channelId, postId, isInDoubt = false }, sessionId, panel = '') =>
      saveShowing.run(panel, channelId, postId, Number(isInDoubt), sessionId),
    removeShowing: (sessionId, panel) => removeShowing.run(sessionId, panel),
  };
}
