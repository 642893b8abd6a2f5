import type { Database } from 'better-sqlite3';
import type { BoardRow } from './boards.ts';

/** A message to be deleted, by its token or its id. It names nobody. */
export type Takedown = { id: number } & Pick<BoardRow, 'channelId' | 'messageId' | 'token' | 'tokenAt'>;

export interface TakedownTable {
  /** The board's message, and any that an unanswered reply may have made. */
  add(board: BoardRow): void;
  after(id: number, limit: number): Takedown[];
  remove(id: number): void;
}

export function takedownTable(db: Database): TakedownTable {
  const add = db.prepare<Omit<Takedown, 'id'>>(
    'INSERT INTO takedowns VALUES (NULL, @channelId, @messageId, @token, @tokenAt)',
  );
  const after = db.prepare<[number, number], Takedown>(`SELECT id, channel_id channelId, message_id messageId, token,
    token_at tokenAt FROM takedowns WHERE id > ? ORDER BY id LIMIT ?`);
  const remove = db.prepare<[number]>('DELETE FROM takedowns WHERE id = ?');

  return {
    add({ channelId, messageId, token, tokenAt, unconfirmed }) {
      if (messageId !== null) add.run({ channelId, messageId, token, tokenAt });
      for (const reply of unconfirmed.replies) add.run({ channelId, messageId: null, ...reply });
    },
    after: (id, limit) => after.all(id, limit),
    remove: (id) => remove.run(id),
  };
}
