// What the bot has stored, read from outside its process.

import Sqlite from 'better-sqlite3';
import { type SessionTable, sessionTable } from '../../src/db/sessions.ts';
import type { ChutesTable } from '../../src/games/chutes/rules/state.ts';
import type { Raid } from '../../src/games/dungeon/rules/state.ts';
import type { Hunt } from '../../src/games/gold/rules/hunt.ts';
import type { Race as GoldRace } from '../../src/games/gold/rules/race/state.ts';
import type { Night } from '../../src/games/night/rules/state.ts';

interface Row {
  id: number;
  channelId: string;
  status: string;
  closeReason: string | null;
  roundOf: number | null;
  roundNumber: number | null;
}

export type StoredGame = Row &
  (
    | { game: 'gold' | 'daily'; state: Hunt }
    | { game: 'chutes'; state: ChutesTable }
    | { game: 'dungeon'; state: Raid }
    | { game: 'race' | 'duel'; state: GoldRace }
    | { game: 'night'; state: Night }
  );

export interface Stored {
  games: Map<number, StoredGame>;
  sessions: SessionTable;
  /** The games' clock, as last saved. */
  uptimeMs: number;
  db: Sqlite.Database;
}

/** One consistent moment. It is read-only, so recovering from a kill is left to the bot. */
export function readStored<Value>(path: string, read: (stored: Stored) => Value): Value {
  const db = new Sqlite(path, { readonly: true });
  try {
    return db.transaction(() => {
      const rows = db
        .prepare<[], { id: number; state: string }>(
          `SELECT id, channel_id channelId, game, status, close_reason closeReason, round_of roundOf,
            round_number roundNumber, state FROM sessions ORDER BY id`,
        )
        .all();
      const games = new Map(rows.map((row) => [row.id, { ...row, state: JSON.parse(row.state) } as StoredGame]));
      const uptimeMs = db.prepare<[], number>("SELECT value FROM meta WHERE key = 'uptime_ms'").pluck().get() ?? 0;
      return read({ games, sessions: sessionTable(db), uptimeMs, db });
    })();
  } finally {
    db.close();
  }
}
