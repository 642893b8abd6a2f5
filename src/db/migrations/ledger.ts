const RAISE_VERSION = "INSERT INTO meta VALUES ('ledger_version', 1) ON CONFLICT DO UPDATE SET value = value + 1";

const triggers = ['deletions', 'champions', 'rituals'].flatMap((table) =>
  ['INSERT', 'DELETE', table === 'rituals' ? 'UPDATE OF state' : 'UPDATE'].map(
    (event, index) => `CREATE TRIGGER ledger_${table}_${index} AFTER ${event} ON ${table} BEGIN ${RAISE_VERSION}; END;`,
  ),
);

export const ledger = `
  -- That somebody deleted their data. A backup lacks the rows of later deletions, which is how a restore knows them.
  CREATE TABLE deletions (
    at INTEGER NOT NULL, -- Unix milliseconds
    key TEXT NOT NULL, -- random, and usually the same in every row
    digest TEXT NOT NULL, -- of the person's id, under that key
    PRIMARY KEY (digest, at)
  ) STRICT, WITHOUT ROWID;

  ${triggers.join('\n')}
  INSERT INTO meta SELECT 'ledger_version', 1 WHERE EXISTS (SELECT 1 FROM rituals);

  -- Earlier releases could leave parts of deleted rows in the file.
  INSERT OR IGNORE INTO meta SELECT 'scrubs_owed', 1 WHERE EXISTS (SELECT 1 FROM sqlite_sequence);
`;
