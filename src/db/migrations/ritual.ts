export const ritual = `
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
