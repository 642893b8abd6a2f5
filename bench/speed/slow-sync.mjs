// Loaded into a measured process, where it makes every sync of SQLite's hold the thread for 50 ms, as a slow disk does.
// SQLite's own calls cannot be reached portably, so this looks after each statement at what it did to the files.
import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

const SYNC_MS = 50;
/** A checkpoint syncs the log and then the database, and the next commit syncs the log's new header. */
const SYNCS_A_CHECKPOINT = 3;

const sample = new Sqlite(':memory:');
const statements = Object.getPrototypeOf(sample.prepare('SELECT 1'));
const { get } = statements;
const watched = new WeakMap();

function payForSyncs(db) {
  if (db.memory || db.inTransaction) return;
  const before = watched.get(db) ?? { count: db.prepare('SELECT total_changes()').pluck(), changes: 0 };
  const now = { ...before, changes: get.call(before.count), writtenAt: statSync(db.name).mtimeMs };
  watched.set(db, now);
  const syncs = Number(now.changes !== before.changes) + (now.writtenAt > before.writtenAt ? SYNCS_A_CHECKPOINT : 0);
  if (syncs > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, syncs * SYNC_MS);
}

for (const name of ['run', 'get', 'all']) {
  const original = statements[name];
  statements[name] = function (...values) {
    const result = original.apply(this, values);
    if (!this.readonly || /^(COMMIT|PRAGMA wal_checkpoint)/.test(this.source)) payForSyncs(this.database);
    return result;
  };
}
