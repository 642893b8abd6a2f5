export const rounds = `
  -- The session, such as a game night, that this one is a round of.
  ALTER TABLE sessions ADD COLUMN round_of INTEGER;
  ALTER TABLE sessions ADD COLUMN round_number INTEGER;
  CREATE UNIQUE INDEX one_of_each_round ON sessions (round_of, round_number) WHERE round_of IS NOT NULL;
`;
