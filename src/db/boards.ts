import type { Database } from 'better-sqlite3';
import { z } from 'zod';

/** What the bot may do in a channel, as the latest interaction there reported it. */
export interface Abilities {
  view: boolean;
  send: boolean;
  embed: boolean;
  attach: boolean;
}

const abilitiesSchema = z
  .object({ view: z.boolean(), send: z.boolean(), embed: z.boolean(), attach: z.boolean() })
  .catch(() => ({ view: true, send: true, embed: true, attach: true }));

/** Posts that were sent and never answered. Each may have made a message. */
const unconfirmedSchema = z
  .object({
    replies: z.array(z.object({ token: z.string(), tokenAt: z.number() })),
    /** Of a post by the channel route, which is owed until it is answered. */
    nonce: z.string().nullable(),
  })
  .catch(() => ({ replies: [], nonce: null }));

/** Where a session is shown, and how to reach that message. */
export interface BoardRow {
  sessionId: number;
  channelId: string;
  messageId: string | null;
  /** The newest interaction token whose original message is the board. */
  token: string | null;
  tokenAt: number;
  abilities: Abilities;
  unconfirmed: z.infer<typeof unconfirmedSchema>;
  shownVersion: number;
  /** Whether the frame may hold one of its game's deadlines. */
  showsTime: boolean;
}

export interface BoardTable {
  get(sessionId: number): BoardRow;
  save(board: BoardRow): void;
  /** Sessions saved later than their boards were drawn, as after a crash. */
  unshown(afterId: number, limit: number): { sessionId: number; version: number }[];
  /** Sessions whose boards may show a deadline, less those that are to be redrawn anyway. */
  showingTime(afterId: number, limit: number): number[];
}

type Stored = Omit<BoardRow, 'abilities' | 'unconfirmed' | 'showsTime'> & {
  showsTime: number | null;
  abilities: string | null;
  unconfirmed: string | null;
};

/** What cannot be read is learnt again from the next press, so it must not block that press. */
function readJson(json: string | null | undefined): unknown {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

export function boardTable(db: Database): BoardTable {
  const get = db.prepare<[number], Stored>(`SELECT id sessionId, channel_id channelId, message_id messageId, token,
      coalesce(token_at, 0) tokenAt, abilities, unconfirmed, shown_version shownVersion, shows_time showsTime
    FROM sessions LEFT JOIN boards ON session_id = id WHERE id = ?`);
  const save = db.prepare<Stored>(
    `INSERT OR REPLACE INTO boards (session_id, message_id, token, token_at, abilities, unconfirmed, shows_time)
    VALUES (@sessionId, @messageId, @token, @tokenAt, @abilities, @unconfirmed, @showsTime)`,
  );
  const markShown = db.prepare<[number, number]>('UPDATE sessions SET shown_version = ? WHERE id = ?');
  const unshown = db.prepare<[number, number], { sessionId: number; version: number }>(`SELECT id sessionId, version
    FROM sessions INDEXED BY sessions_unshown
    WHERE shown_version < version AND channel_id <> '' AND id > ? ORDER BY id LIMIT ?`);
  const showingTime = db
    .prepare<[number, number], number>(`SELECT id FROM boards INDEXED BY boards_showing_time
      CROSS JOIN sessions ON id = session_id
      WHERE shows_time = 1 AND session_id > ? AND shown_version >= version ORDER BY session_id LIMIT ?`)
    .pluck();

  return {
    get(sessionId) {
      const row = get.get(sessionId);
      const abilities = abilitiesSchema.parse(readJson(row?.abilities));
      const unconfirmed = unconfirmedSchema.parse(readJson(row?.unconfirmed));
      const blank = { sessionId, channelId: '', messageId: null, token: null, tokenAt: 0, shownVersion: 0 };
      return { ...blank, ...row, abilities, unconfirmed, showsTime: row?.showsTime === 1 };
    },
    save(board) {
      const sessionExists = markShown.run(board.shownVersion, board.sessionId).changes > 0;
      if (!sessionExists) return;
      save.run({
        ...board,
        showsTime: Number(board.showsTime),
        abilities: JSON.stringify(board.abilities),
        unconfirmed: JSON.stringify(board.unconfirmed),
      });
    },
    unshown: (afterId, limit) => unshown.all(afterId, limit),
    showingTime: (afterId, limit) => showingTime.all(afterId, limit),
  };
}
