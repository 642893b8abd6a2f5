import { copyFileSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Game } from '../games/game.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { copyDatabaseFile } from './backup.ts';
import { replacedPath } from './backup-folder.ts';
import { connect } from './connection.ts';
import { lockDatabase } from './lock.ts';
import { inspectDatabase, UnusableDatabase } from './open.ts';

export interface Restored {
  /** Where the replaced database is now, if there was one. */
  keptAt: string | undefined;
  /** People in the backup of whom the replaced database held nothing. Undefined if it could not be read. */
  returned: string[] | undefined;
}

function checkBackup(file: string, games: readonly Game[]): void {
  const refusal = (finding: string): PlainError => new PlainError(`${file} ${finding}, so nothing was restored.`);
  try {
    if (inspectDatabase(file, games).isEmpty) throw refusal('is empty');
  } catch (error) {
    if (error instanceof UnusableDatabase) throw refusal(error.finding);
    throw error;
  }
}

function peopleIn(path: string): Set<string> {
  const db = connect(path, { readonly: true });
  try {
    const column = (sql: string): string[] => db.prepare<[], string>(sql).pluck().all();
    // An older format lacks some of these.
    const tables = column("SELECT name FROM sqlite_schema WHERE name IN ('seats', 'players', 'results', 'reminders')");
    return new Set(tables.flatMap((table) => column(`SELECT DISTINCT user_id FROM ${table}`)));
  } finally {
    db.close();
  }
}

function isReadable(path: string, games: readonly Game[]): boolean {
  try {
    return !inspectDatabase(path, games).isEmpty;
  } catch {
    return false;
  }
}

function keep(path: string, keptAt: string): void {
  try {
    copyDatabaseFile(path, keptAt);
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error)))) throw error;
    // What SQLite cannot read is kept byte for byte, for whoever may salvage it.
    mkdirSync(dirname(keptAt), { recursive: true });
    for (const suffix of ['', '-wal']) if (existsSync(path + suffix)) copyFileSync(path + suffix, keptAt + suffix);
  }
}

/** The database is replaced in one rename, and only once both the backup's copy and its own are whole. */
export function restoreDatabase(file: string, databasePath: string, games: readonly Game[], now: number): Restored {
  const path = existsSync(databasePath) ? realpathSync(databasePath) : databasePath;
  if (realpathSync(file) === path) throw new PlainError(`${file} is the database itself. Name a backup of it.`);
  checkBackup(file, games);
  const unlock = lockDatabase(databasePath, 'Stop it first: nothing was restored.');
  try {
    const present = isReadable(path, games) ? peopleIn(path) : undefined;
    const returned = present && [...peopleIn(file)].filter((userId) => !present.has(userId));
    const keptAt = existsSync(path) ? replacedPath(databasePath, now) : undefined;
    if (keptAt) keep(path, keptAt);
    copyDatabaseFile(file, path);
    return { keptAt, returned };
  } catch (error) {
    throw new PlainError(
      `Cannot restore ${file} (${messageOf(error)}). Make room for two copies in ${dirname(databasePath)}, and try again.`,
    );
  } finally {
    unlock();
  }
}
