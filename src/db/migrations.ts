// Every change that the tables have had, oldest first. A released one is never edited.

const first = `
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

const formats = `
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

const rounds = `
  -- The session, such as a game night, that this one is a round of.
  ALTER TABLE sessions ADD COLUMN round_of INTEGER;
  ALTER TABLE sessions ADD COLUMN round_number INTEGER;
  CREATE UNIQUE INDEX one_of_each_round ON sessions (round_of, round_number) WHERE round_of IS NOT NULL;
`;

const points = `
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

const ritual = `
  -- Every change of the server's time zone, oldest first.
  ALTER TABLE servers ADD COLUMN zone_changes TEXT NOT NULL DEFAULT '[]';

  CREATE TABLE rituals (
    scope TEXT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    turn_at INTEGER NOT NULL, -- when the day ends; this and the next are Unix milliseconds
    work_at INTEGER, -- when to see to the posts and roles that are owed
    state TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX rituals_turning ON rituals (turn_at);
  CREATE INDEX rituals_working ON rituals (work_at) WHERE work_at IS NOT NULL;

  CREATE TABLE reminders (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    PRIMARY KEY (scope, user_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX reminders_of_user ON reminders (user_id);

  -- Discord tells only privileged bots who has a role, so this is the one record of whom to take it from.
  CREATE TABLE champions (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    role_id TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('owed', 'held', 'absent', 'leaving', 'stuck', 'lastTry')),
    PRIMARY KEY (scope, user_id, role_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX champions_of_user ON champions (user_id);

  CREATE INDEX results_of_day ON results (scope, game, day) WHERE ranked = 1;
`;

const daily = `
  -- Set while a post is under way, so that the next process can ask Discord whether it arrived.
  ALTER TABLE showings ADD COLUMN token TEXT;

  -- That somebody played a day's game and then deleted their data. Kept until that day is over.
  CREATE TABLE daily_marks (
    scope TEXT NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    key BLOB NOT NULL, -- random, and kept nowhere else
    digest BLOB NOT NULL, -- of the person's id, under that key
    PRIMARY KEY (scope, game, day, digest)
  ) STRICT, WITHOUT ROWID;
`;

const resets = `
  -- A server's results up to this id no longer count, nor what came of them. They are deleted a chunk at a time.
  CREATE TABLE resets (scope TEXT PRIMARY KEY, up_to INTEGER NOT NULL, is_swept INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE INDEX resets_unswept ON resets (scope) WHERE NOT is_swept;
  -- The server's up_to when this was counted.
  ALTER TABLE payouts ADD COLUMN since INTEGER NOT NULL DEFAULT 0;

  -- People whose deletion has begun. The row goes with the last of their data.
  CREATE TABLE forgettings (user_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

  -- For the limits on live games.
  ALTER TABLE seats ADD COLUMN is_host INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX seats_of_host ON seats (user_id) WHERE is_host;
  CREATE INDEX sessions_live ON sessions (scope) WHERE ended_at IS NULL;
`;

const commandLists = `
  -- Servers that were given a list of commands of their own. Discord cannot be asked which those are.
  CREATE TABLE command_lists (guild_id TEXT PRIMARY KEY) WITHOUT ROWID;
`;

const RAISE_VERSION = "INSERT INTO meta VALUES ('ledger_version', 1) ON CONFLICT DO UPDATE SET value = value + 1";
const ledgerTriggers = Object.entries({
  deletions: 'at',
  champions: 'status',
  rituals: 'state',
  outbox: 'tried_at, data',
})
  .flatMap(([table, columns]) =>
    Object.entries({ added: 'INSERT', changed: `UPDATE OF ${columns}`, removed: 'DELETE' }).map(([name, event]) => {
      const when = table === 'outbox' ? `WHEN ${name === 'added' ? 'NEW' : 'OLD'}.kind = 'announcement'` : '';
      return `CREATE TRIGGER ledger_${table}_${name} AFTER ${event} ON ${table} ${when} BEGIN ${RAISE_VERSION}; END;`;
    }),
  )
  .join('\n');

// A post that was tried is dated three minutes earlier. It went under another nonce, so it has to be looked for.
const outboxAndLedger = `
  CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    due_at INTEGER NOT NULL, -- this and the next are Unix milliseconds
    tried_at INTEGER,
    wakes INTEGER NOT NULL DEFAULT 0,
    data TEXT NOT NULL,
    UNIQUE (kind, subject, key)
  ) STRICT;
  CREATE INDEX outbox_due ON outbox (kind, due_at);

  INSERT OR IGNORE INTO outbox (kind, subject, key, due_at, tried_at, data)
    SELECT 'ping', session_id, turn, 0, sent_at - 180000,
      json_patch(json_object('channelId', channel_id), json_object('messageId', message_id)) FROM pings
    UNION ALL SELECT 'deletion', channel_id, coalesce(message_id, token, ''), 0, NULL,
      json_object('messageId', message_id, 'token', token, 'tokenAt', token_at) FROM takedowns
    UNION ALL SELECT 'share', session_id, token, 0, NULL,
      json_object('panel', panel, 'tokenAt', (CAST(post_id AS INTEGER) >> 22) + 1420070400000)
      FROM showings WHERE token IS NOT NULL
    UNION ALL SELECT 'boardReply', session_id, value ->> 'token', 0, NULL, json_object('tokenAt', value ->> 'tokenAt')
      FROM boards, json_each(iif(json_valid(unconfirmed), unconfirmed, '{}'), '$.replies')
    UNION ALL SELECT 'announcement', scope, concat_ws(' ', value ->> 'kind', value ->> 'day', value ->> 'after'), 0,
      CAST(value ->> '$.tried.at' AS INTEGER) - 180000,
      json_patch(json_remove(value, '$.tried'), json_object('lastPinged', value ->> '$.tried.lastPinged'))
      FROM rituals, json_each(state, '$.posts')
    UNION ALL SELECT 'roles', scope, '', 0, NULL, '{}' FROM rituals WHERE work_at IS NOT NULL;
  DROP TABLE pings;
  DROP TABLE takedowns;
  ALTER TABLE showings ADD COLUMN is_in_doubt INTEGER NOT NULL DEFAULT 0;
  UPDATE showings SET is_in_doubt = 1 WHERE token IS NOT NULL;
  ALTER TABLE showings DROP COLUMN token;
  -- Of a post by the channel route that has had no answer yet.
  ALTER TABLE boards ADD COLUMN nonce TEXT;
  UPDATE boards SET nonce = unconfirmed ->> 'nonce' WHERE json_valid(unconfirmed);
  ALTER TABLE boards DROP COLUMN unconfirmed;
  UPDATE rituals SET state = json_remove(state, '$.posts');
  DROP INDEX rituals_working;
  ALTER TABLE rituals DROP COLUMN work_at;

  -- That somebody deleted their data. A backup lacks the rows of later deletions, which is how a restore knows them.
  CREATE TABLE deletions (
    at INTEGER NOT NULL, -- Unix milliseconds
    key TEXT NOT NULL, -- random, and usually the same in every row
    digest TEXT NOT NULL, -- of the person's id, under that key
    PRIMARY KEY (digest, at)
  ) STRICT, WITHOUT ROWID;

  ${ledgerTriggers}
  INSERT INTO meta SELECT 'ledger_version', 1 WHERE EXISTS (SELECT 1 FROM rituals);

  -- Earlier releases could leave parts of deleted rows in the file.
  INSERT OR IGNORE INTO meta SELECT 'scrubs_owed', 1 WHERE EXISTS (SELECT 1 FROM sqlite_sequence WHERE seq > 0);
`;

const community = `
  -- From 1 where a round is split into heats. Rounds do not compete with a channel's own games for its slot.
  ALTER TABLE sessions ADD COLUMN heat INTEGER NOT NULL DEFAULT 0;
  DROP INDEX one_of_each_round;
  CREATE UNIQUE INDEX one_of_each_round ON sessions (round_of, round_number, heat) WHERE round_of IS NOT NULL;
  DROP INDEX one_live_session;
  CREATE UNIQUE INDEX one_live_session ON sessions (channel_id, scope, game, owner_id, ifnull(round_of, 0), heat)
    WHERE ended_at IS NULL;
  -- The number of the message that called an idle player back to a round.
  ALTER TABLE seats ADD COLUMN ping INTEGER;

  CREATE TABLE new_payouts (
    scope TEXT NOT NULL,
    day INTEGER NOT NULL,
    user_id TEXT NOT NULL,
    board TEXT NOT NULL, -- 'overall', or a game that pays no points and so has limits of its own
    source TEXT NOT NULL,
    times INTEGER NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (scope, day, user_id, board, source)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO new_payouts SELECT scope, day, user_id, 'overall', source, times, since FROM payouts;
  DROP TABLE payouts;
  ALTER TABLE new_payouts RENAME TO payouts;
  CREATE INDEX payouts_of_user ON payouts (user_id);
  CREATE INDEX payouts_of_source ON payouts (source);

  -- One row for each occurrence. A weekly night's next is added when its lobby opens.
  CREATE TABLE scheduled_nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    status TEXT NOT NULL CHECK (status IN ('planned', 'invited', 'opened', 'cancelled', 'skipped')),
    starts_at INTEGER NOT NULL, -- this and the next are Unix milliseconds
    due_at INTEGER NOT NULL,
    plan TEXT NOT NULL,
    invitation_id TEXT,
    session_id INTEGER
  ) STRICT;
  CREATE INDEX scheduled_nights_due ON scheduled_nights (due_at);
  CREATE INDEX scheduled_nights_of_scope ON scheduled_nights (scope, starts_at);

  CREATE TABLE sign_ups (
    night_id INTEGER NOT NULL REFERENCES scheduled_nights ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    ping INTEGER, -- the number of the message that calls them to the lobby
    PRIMARY KEY (night_id, user_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX sign_ups_of_user ON sign_ups (user_id);

  CREATE TABLE bars (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    digest TEXT NOT NULL, -- of the person's id, under the key
    key TEXT NOT NULL, -- random, and the same in all of a server's rows
    user_id TEXT, -- null once they have deleted their data
    until INTEGER, -- Unix milliseconds, or null for good
    PRIMARY KEY (scope, digest)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX bars_of_user ON bars (user_id);
  CREATE INDEX bars_ending ON bars (until);

  -- A person's results up to this id do not count. They are deleted once the removal can no longer be undone.
  CREATE TABLE score_removals (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    up_to INTEGER NOT NULL,
    at INTEGER NOT NULL, -- Unix milliseconds
    PRIMARY KEY (user_id, scope, up_to)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX score_removals_by_age ON score_removals (at);

  -- An id is null once that person has deleted their data.
  CREATE TABLE moderation_log (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    at INTEGER NOT NULL, -- Unix milliseconds
    deed TEXT NOT NULL,
    user_id TEXT,
    moderator_id TEXT
  ) STRICT;
  CREATE INDEX moderation_log_of_scope ON moderation_log (scope);
  CREATE INDEX moderation_log_of_user ON moderation_log (user_id);
  CREATE INDEX moderation_log_of_moderator ON moderation_log (moderator_id);
  CREATE INDEX moderation_log_by_age ON moderation_log (at);
`;

const recordings = `
  -- What changed in a game's public snapshot at each save. It names nobody.
  CREATE TABLE recordings (
    session_id INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    version INTEGER NOT NULL, -- the session's
    at INTEGER NOT NULL, -- on the uptime clock
    changes TEXT NOT NULL,
    PRIMARY KEY (session_id, version)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE watch_links (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE
  ) STRICT;
`;

const comingBack = `
  -- Set on a result that came after its day had closed: the newest day that was closed then.
  ALTER TABLE results ADD COLUMN closed_day INTEGER;

  -- The days on which somebody played a daily game, for the server's streak. They outlast a reset of the scores.
  CREATE TABLE played_days (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (scope, day)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO played_days SELECT DISTINCT scope, day FROM results INDEXED BY results_of_day
    WHERE ranked = 1 AND game = 'daily' AND scope IN (SELECT scope FROM servers);
  DROP INDEX results_of_day;

  -- The day on which they asked, or last finished a game. Null until the server's next morning.
  ALTER TABLE reminders ADD COLUMN active_day INTEGER;

  -- The latest long spells in which nobody could play, in Unix milliseconds.
  CREATE TABLE outages (began_at INTEGER PRIMARY KEY, ended_at INTEGER NOT NULL) STRICT;

  CREATE TABLE hall_of_champions (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('week', 'month')),
    first_day INTEGER NOT NULL,
    user_id TEXT, -- null once they have deleted their data
    points INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX hall_in_order ON hall_of_champions (scope, kind, first_day);
  CREATE INDEX hall_of_user ON hall_of_champions (user_id);

  -- By badge, how far the person has come.
  ALTER TABLE players ADD COLUMN badges TEXT NOT NULL DEFAULT '{}';

  -- Results after this id have yet to be added to badges and monthly standings. The row goes when none is left.
  INSERT INTO meta SELECT 'credited_up_to', 0 WHERE EXISTS (SELECT 1 FROM results);

  CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    game TEXT NOT NULL,
    challenger_id TEXT NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent_id TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'declined', 'accepted')),
    at INTEGER NOT NULL -- when it was made or answered, in Unix milliseconds
  ) STRICT;
  CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
  CREATE INDEX challenges_by_opponent ON challenges (opponent_id);
  CREATE INDEX challenges_of_scope ON challenges (scope);
  CREATE INDEX challenges_by_age ON challenges (at);

  CREATE TABLE duel_records (
    scope TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    rival_id TEXT NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, rival_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX duel_records_by_rival ON duel_records (rival_id);
  CREATE INDEX duel_records_of_scope ON duel_records (scope);

  CREATE TABLE challenge_opt_outs (user_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

  -- Set for a duel, which like a round does not compete for its channel's slot.
  ALTER TABLE sessions ADD COLUMN challenge_id INTEGER;
  CREATE UNIQUE INDEX sessions_of_challenge ON sessions (challenge_id) WHERE challenge_id IS NOT NULL;
  DROP INDEX one_live_session;
  CREATE UNIQUE INDEX one_live_session
    ON sessions (channel_id, scope, game, owner_id, ifnull(round_of, 0), heat, ifnull(challenge_id, 0))
    WHERE ended_at IS NULL;
`;

const choiceTriggers = Object.entries({
  servers_added: "INSERT ON servers WHEN NEW.settings <> '{}' OR NEW.zone_changes <> '[]'",
  servers_changed: 'UPDATE OF settings, zone_changes ON servers',
  servers_removed: "DELETE ON servers WHEN OLD.settings <> '{}' OR OLD.zone_changes <> '[]'",
  bars_added: 'INSERT ON bars',
  bars_changed: 'UPDATE ON bars',
  bars_removed: 'DELETE ON bars',
  opt_outs_added: 'INSERT ON challenge_opt_outs',
  opt_outs_removed: 'DELETE ON challenge_opt_outs',
  nights_added: 'INSERT ON scheduled_nights',
  nights_changed:
    'UPDATE ON scheduled_nights WHEN (OLD.status, OLD.invitation_id) IS NOT (NEW.status, NEW.invitation_id)',
  nights_removed: 'DELETE ON scheduled_nights',
  sign_ups_added: 'INSERT ON sign_ups',
  sign_ups_removed: 'DELETE ON sign_ups',
}).map(([name, event]) => `CREATE TRIGGER ledger_${name} AFTER ${event} BEGIN ${RAISE_VERSION}; END;`);

const choicesInLedger = `
  ${choiceTriggers.join('\n')}
  INSERT INTO meta SELECT 'database_id', abs(random() % 1000000000000) WHERE NOT EXISTS (SELECT 1 FROM servers);

  -- The server's day on which the removal was made. Existing rows get the day in the zone that is furthest ahead
  -- (UTC+14), or the day of the person's next result if that is earlier.
  ALTER TABLE score_removals ADD COLUMN day INTEGER NOT NULL DEFAULT 0;
  UPDATE score_removals AS removal SET day = (SELECT min(day) FROM (SELECT (removal.at / 3600000 + 14) / 24 day
    UNION ALL SELECT day FROM results WHERE user_id = removal.user_id AND scope = removal.scope AND id > removal.up_to));
`;

const restoredSessions = `
  -- Sessions that were live in a backup which was restored, until one of their players moves again.
  CREATE TABLE restored_sessions (session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE) STRICT;
`;

const interruptedSessions = `
  -- Live sessions whose players may have no way to play on. The cause is 'restore', 'kick' or 'lock'.
  ALTER TABLE restored_sessions RENAME TO interrupted_sessions;
  ALTER TABLE interrupted_sessions ADD cause TEXT NOT NULL DEFAULT 'restore';
  INSERT OR IGNORE INTO interrupted_sessions SELECT id, 'restore' FROM sessions
    WHERE ended_at IS NULL AND id <= (SELECT value FROM meta WHERE key = 'restored_up_to');
  DELETE FROM meta WHERE key = 'restored_up_to';
  INSERT OR IGNORE INTO interrupted_sessions
    SELECT id, 'kick' FROM sessions JOIN servers USING (scope) JOIN boards ON session_id = id
    WHERE ended_at IS NULL AND removed_at IS NOT NULL AND iif(json_valid(abilities), abilities ->> 'view', 0);
`;

/** Entry n brings tables in format n to n + 1. */
export const migrations: readonly string[] = [
  first,
  formats,
  rounds,
  points,
  ritual,
  daily,
  resets,
  commandLists,
  outboxAndLedger,
  community,
  recordings,
  comingBack,
  choicesInLedger,
  restoredSessions,
  interruptedSessions,
];
