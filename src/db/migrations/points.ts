export const points = `
  -- What a result paid is stored, so that a new formula changes no points already earned.
  ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE results ADD COLUMN place INTEGER;
  UPDATE results SET points = iif(ending = 'quit', -1, 2 + people_beaten)
    WHERE ranked AND (ending = 'quit' OR (ending = 'won' AND NOT pushover));

  -- Equal points share a rank.
  UPDATE standings SET tiebreak = 0 WHERE board = 'overall';

  -- How often a source has paid a person in one day. It goes when the day is over.
  CREATE TABLE payouts (
    scope TEXT NOT NULL,
    day INTEGER NOT NULL,
    user_id TEXT NOT NULL,
    source TEXT NOT NULL, -- an opponent's id, 'solo' or 'unknown'
    times INTEGER NOT NULL,
    PRIMARY KEY (scope, day, user_id, source)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX payouts_of_user ON payouts (user_id);
  CREATE INDEX payouts_of_source ON payouts (source);

  -- Boards of deleted games that are still to be taken out of their channels.
  CREATE TABLE takedowns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id TEXT NOT NULL,
    message_id TEXT,
    token TEXT,
    token_at INTEGER NOT NULL
  ) STRICT;
`;
