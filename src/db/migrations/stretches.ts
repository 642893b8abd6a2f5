export const stretches = `
  -- A server's results up to this id no longer count, nor what came of them. They are deleted a stretch at a time.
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
