// Single numbers that belong to the database as a whole.
import type { Database } from 'better-sqlite3';

type MetaKey =
  | 'uptime_ms'
  /** Unix milliseconds: when people were last known to be able to play. */
  | 'up_at'
  /** There from a start until a stop that was asked for. */
  | 'is_running'
  /** Only in a restored backup from before storage format 32, until it is upgraded: the id of its newest session. */
  | 'restored_up_to'
  /** Only while the results from before an upgrade are being added to badges and monthly standings. */
  | 'credited_up_to'
  /** These three count deletions: all of them, those whose bytes have been removed, and those marked urgent. */
  | 'scrubs_owed'
  | 'scrubs_done'
  | 'scrubs_urgent'
  /** Random, and the same in its backups. A database from before storage format 31 has none. */
  | 'database_id'
  /** Triggers raise it at each change to what the ledger holds. */
  | 'ledger_version'
  /** Unix milliseconds. It is 0 again after a good backup. */
  | 'backup_failed_at'
  /** Only in a copy that Goldhall made automatically: the day of the newest daily backup at that time. */
  | 'copy_day';

export function readMeta(db: Database, key: MetaKey): number | undefined {
  return db.prepare<[string], number>('SELECT value FROM meta WHERE key = ?').pluck().get(key);
}

export function writeMeta(db: Database, key: MetaKey, value: number): void {
  db.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)').run(key, value);
}

export function deleteMeta(db: Database, key: MetaKey): void {
  db.prepare('DELETE FROM meta WHERE key = ?').run(key);
}
