// A permanent record of who deleted their data, so that a restore can delete it again. It holds keyed hashes and no
// ids.
import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { hasTable } from './connection.ts';

interface Deletion {
  at: number;
  key: string;
  digest: string;
}

export function digestOf(key: string, userId: string): string {
  return createHmac('sha256', key).update(userId).digest('base64url');
}

export function addDeletion(db: Database, deletion: Deletion): void {
  db.prepare('INSERT OR IGNORE INTO deletions VALUES (@at, @key, @digest)').run(deletion);
}

/** Rows share a key, so that a restore hashes each person once rather than once for every deletion. */
export function recordDeletion(db: Database, userId: string, now: number): void {
  const key =
    db.prepare<[], string>('SELECT key FROM deletions').pluck().get() ?? randomBytes(32).toString('base64url');
  const digest = digestOf(key, userId);
  const lastAt = db.prepare<[string], number | null>('SELECT max(at) FROM deletions WHERE digest = ?').pluck();
  addDeletion(db, { key, digest, at: Math.max(now, (lastAt.get(digest) ?? 0) + 1) });
}

export function deletionsIn(db: Database): Deletion[] {
  return hasTable(db, 'deletions') ? db.prepare<[], Deletion>('SELECT at, key, digest FROM deletions').all() : [];
}

/** The deletions in `all` that are not in `known`. */
export function deletionsBeyond(known: readonly Deletion[], all: readonly Deletion[]): Deletion[] {
  const names = new Set(known.map(({ digest, at }) => `${digest} ${at}`));
  return all.filter(({ digest, at }) => !names.has(`${digest} ${at}`));
}

/** Wherever a person's id may be the only trace of them: a table's `user_id`, or the column after the dot. */
const ID_COLUMNS = [
  ...['seats', 'players', 'results', 'reminders', 'champions', 'sign_ups', 'bars', 'challenge_opt_outs'],
  ...['moderation_log', 'moderation_log.moderator_id', 'challenges.challenger_id', 'challenges.opponent_id'],
];

/** The id of everyone who has data in a database of any format. */
export function peopleStoredIn(db: Database): string[] {
  const idsIn = ([table, column = 'user_id']: string[]): string[] =>
    table && hasTable(db, table)
      ? db.prepare<[], string>(`SELECT DISTINCT ${column} FROM ${table} WHERE ${column} IS NOT NULL`).pluck().all()
      : [];
  const inDms = idsIn(['servers', 'scope']).flatMap((scope) => scope.match(/^dm:(.+)/)?.[1] ?? []);
  return [...new Set([...ID_COLUMNS.flatMap((name) => idsIn(name.split('.'))), ...inDms])];
}

/** The ids in a database that match one of these deletions. */
export function peopleDeletedBy(db: Database, deletions: readonly Deletion[]): string[] {
  if (deletions.length === 0) return [];
  const keys = [...new Set(deletions.map(({ key }) => key))];
  const digests = new Set(deletions.map(({ digest }) => digest));
  return peopleStoredIn(db).filter((userId) => keys.some((key) => digests.has(digestOf(key, userId))));
}

/** When the person last deleted their data, if that was after `since`. */
export function deletedAt(db: Database, userId: string, since: number): number | undefined {
  return db
    .prepare<[number], Deletion>('SELECT at, key, digest FROM deletions WHERE at > ? ORDER BY at DESC')
    .all(since)
    .find(({ key, digest }) => digest === digestOf(key, userId))?.at;
}
