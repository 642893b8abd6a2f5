import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { copyDatabase } from './backup.ts';
import { migrations } from './migrations.ts';

/** "Gold" in ASCII. It tells our files from other programs'. */
const APPLICATION_ID = 0x476f6c64;
export const IN_MEMORY = ':memory:';

export function isStorageError(error: unknown): boolean {
  return String(codeOf(error)).startsWith('SQLITE_') && !String(codeOf(error)).startsWith('SQLITE_CONSTRAINT');
}

function damaged(path: string, detail: string): PlainError {
  return new PlainError(
    `The database ${path} is damaged (${detail}) and was left untouched. Restore a backup, or move the file away to start afresh.`,
  );
}

export function explainStorageError(path: string, error: unknown): PlainError {
  if (error instanceof PlainError) return error;
  const code = String(codeOf(error));
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(path, messageOf(error));
  if (code === 'ERR_DLOPEN_FAILED' || messageOf(error).includes('bindings file')) {
    return new PlainError(
      'The SQLite module is not built for this Node.js. Run `npm rebuild better-sqlite3` where Goldhall is installed, with install scripts allowed.',
    );
  }
  if (code.startsWith('SQLITE_BUSY')) {
    return new PlainError(`The database ${path} is locked by another program. Close that program and try again.`);
  }
  return new PlainError(
    `Cannot write to the database ${path} (${messageOf(error)}). Set DATABASE_PATH to a file in a folder that this user can write to, on a disk with free space.`,
  );
}

/** Checks a file without writing to it, and gives its format number. */
export function inspectDatabase(path: string, newestFormat: number = migrations.length): number {
  let db: Database | undefined;
  try {
    db = new Sqlite(path, { readonly: true, fileMustExist: true });
    const format = Number(db.pragma('user_version', { simple: true }));
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new PlainError(`${path} is another program's database, and was left untouched. Change DATABASE_PATH.`);
    }
    if (format > newestFormat) {
      throw new PlainError(
        `The database ${path} is from a newer release of Goldhall (format ${format}; this one reads up to ${newestFormat}) and was left untouched. Upgrade Goldhall, or restore a backup.`,
      );
    }
    const verdict = String(db.pragma('quick_check(1)', { simple: true }));
    if (verdict !== 'ok') throw damaged(path, verdict.replace(/\s+/g, ' '));
    return format;
  } catch (error) {
    throw explainStorageError(path, error);
  } finally {
    db?.close();
  }
}

function migrate(db: Database, format: number, steps: readonly string[]): void {
  if (format === steps.length) return;
  if (format > 0) copyDatabase(db, `${db.name}.format-${format}.backup`);
  db.transaction(() => {
    for (const step of steps.slice(format)) db.exec(step);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${steps.length}`);
  }).immediate();
}

/** Opens, and if need be creates or migrates, a database. One that is damaged or too new is refused untouched. */
export function openDatabase(path: string, steps: readonly string[] = migrations): Database {
  let db: Database | undefined;
  try {
    const exists = path !== IN_MEMORY && existsSync(path);
    if (exists) accessSync(path, constants.W_OK);
    else if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    const format = exists ? inspectDatabase(path, steps.length) : 0;
    db = new Sqlite(path);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // Overwrites what is deleted, so that a forgotten person does not linger in free pages.
    db.pragma('secure_delete = ON');
    migrate(db, format, steps);
    return db;
  } catch (error) {
    db?.close();
    throw explainStorageError(path, error);
  }
}
