export const rounds = `
  -- The session, such as a game night, that this one is a round of.
  ALTER TABLE sessions ADD COLUMN round_of INTEGER;
`;
