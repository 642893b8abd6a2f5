import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/open.ts';
import { scrubber } from '../../src/db/scrub.ts';
import { scratchFolder } from '../support/folders.ts';

const OPEN_FILES = '/proc/self/fd';

/** SQLite begins their names with its own, written backwards. */
const temporaryFiles = () =>
  readdirSync(OPEN_FILES)
    .map((fd) => join(OPEN_FILES, fd))
    .filter((link) => existsSync(link) && readlinkSync(link).includes('etilqs'));

test.skipIf(!existsSync(OPEN_FILES))('a large commit copies nothing to a temporary file, even after a rebuild', () => {
  const db = openDatabase(join(scratchFolder(), 'goldhall.sqlite'), []);
  onTestFinished(() => void db.close());
  db.exec('CREATE TABLE filler AS SELECT randomblob(500000) bytes');
  const { schedule, rebuild } = scrubber(db);
  for (const _time of ['before', 'after']) {
    const before = temporaryFiles();
    db.exec('BEGIN; SAVEPOINT move; UPDATE filler SET bytes = randomblob(500000)');
    expect(temporaryFiles()).toEqual(before);
    db.exec('COMMIT');
    schedule();
    rebuild();
  }
});
