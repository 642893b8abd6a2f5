export const first = `
  CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  -- A scope is a server's id, or 'dm:' and a person's id.
  CREATE TABLE servers (
    scope TEXT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed_at INTEGER
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scope TEXT NOT NULL,
    channel_id TEXT NOT NULL, -- '' for a private session
    game TEXT NOT NULL,
    owner_id TEXT NOT NULL, -- '' for a shared session
    status TEXT NOT NULL CHECK (status IN ('running', 'paused', 'finished', 'broken')),
    version INTEGER NOT NULL,
    shown_version INTEGER NOT NULL DEFAULT 0,
    clock_ms INTEGER NOT NULL, -- the session's own clock when it was saved
    saved_at INTEGER NOT NULL, -- this and the next two are on the uptime clock
    acted_at INTEGER NOT NULL,
    due_at INTEGER,
    started_at INTEGER NOT NULL, -- this and the next are Unix milliseconds
    ended_at INTEGER,
    close_reason TEXT CHECK (close_reason IN ('expired', 'stopped')),
    honours TEXT NOT NULL,
    dice TEXT NOT NULL,
    format INTEGER NOT NULL,
    state TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX one_live_session ON sessions (channel_id, scope, game, owner_id) WHERE ended_at IS NULL;
  CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX sessions_unshown ON sessions (id) WHERE shown_version < version AND channel_id <> '';
  CREATE INDEX sessions_ended ON sessions (ended_at) WHERE ended_at IS NOT NULL;
  CREATE INDEX sessions_of_scope ON sessions (scope);

  -- Everyone whose id or name a session's state may hold.
  CREATE TABLE seats (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    touched_at INTEGER NOT NULL,
    PRIMARY KEY (session_id, user_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seats_of_user ON seats (user_id);

  CREATE TABLE boards (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    message_id TEXT,
    token TEXT,
    token_at INTEGER NOT NULL,
    abilities TEXT NOT NULL,
    unconfirmed TEXT NOT NULL DEFAULT '{}' -- posts still without an answer, so that a crash does not lose their messages
  ) STRICT;

  CREATE TABLE played_requests (id TEXT PRIMARY KEY, played_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE players (
    user_id TEXT NOT NULL,
    scope TEXT NOT NULL,
    name TEXT NOT NULL,
    secret BLOB NOT NULL,
    careers TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (user_id, scope)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX players_of_scope ON players (scope);

  CREATE TABLE results (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id INTEGER NOT NULL,
    scope TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id TEXT NOT NULL,
    day INTEGER NOT NULL,
    ending TEXT NOT NULL CHECK (ending IN ('won', 'lost', 'quit')),
    ranked INTEGER NOT NULL,
    people_beaten INTEGER NOT NULL,
    pushover INTEGER NOT NULL,
    facts TEXT NOT NULL,
    UNIQUE (session_id, user_id)
  ) STRICT;
  CREATE INDEX results_of_user ON results (user_id, scope);
  CREATE INDEX results_of_scope ON results (scope);

  -- Derived from results.
  CREATE TABLE standings (
    scope TEXT NOT NULL,
    user_id TEXT NOT NULL,
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    score REAL NOT NULL,
    tiebreak REAL NOT NULL,
    seniority INTEGER NOT NULL, -- minus the id of the result that set the score, so that higher is better throughout
    best REAL,
    tally TEXT NOT NULL,
    PRIMARY KEY (user_id, scope, board, period)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX standings_in_order ON standings (scope, board, period, score, tiebreak, seniority);
`;
