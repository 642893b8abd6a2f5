export const formats = `
  -- What Discord last reported, so that a timer can word a board. Null is English.
  ALTER TABLE servers ADD COLUMN language TEXT;

  -- The format of each game's state, facts, tally and career. No row means 0.
  CREATE TABLE formats (
    game TEXT NOT NULL,
    part TEXT NOT NULL,
    format INTEGER NOT NULL,
    PRIMARY KEY (game, part)
  ) STRICT, WITHOUT ROWID;

  -- Whether the frame may hold a deadline, which moves when the games' clocks stand still.
  ALTER TABLE boards ADD COLUMN shows_time INTEGER NOT NULL DEFAULT 0;
  UPDATE boards SET shows_time = 1 WHERE session_id IN (SELECT id FROM sessions WHERE status = 'running');
  CREATE INDEX boards_showing_time ON boards (session_id) WHERE shows_time = 1;

  -- Turn pings still to be deleted. A row outlives its session, as its message does.
  CREATE TABLE pings (
    nonce TEXT PRIMARY KEY,
    session_id INTEGER NOT NULL,
    channel_id TEXT NOT NULL,
    turn TEXT NOT NULL,
    sent_at INTEGER NOT NULL,
    message_id TEXT
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX sessions_of_slot ON sessions (game, owner_id, channel_id, scope);

  CREATE TABLE showings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    panel TEXT NOT NULL, -- '' for a private session's board
    channel_id TEXT NOT NULL,
    post_id TEXT NOT NULL,
    PRIMARY KEY (session_id, panel)
  ) STRICT, WITHOUT ROWID;
`;
