export const daily = `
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
