import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Game } from '../games/game.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { copyDatabase } from './backup.ts';
import { connect } from './connection.ts';
import { noteFormat, olderParts, readFormat, whatIsNewer } from './formats.ts';
import { migrations } from './migrations.ts';
import { upgradePart } from './upgrade.ts';

/** "Gold" in ASCII. It tells our files from other programs'. */
const APPLICATION_ID = 0x476f6c64;
export const IN_MEMORY = ':memory:';

export function isStorageError(error: unknown): boolean {
  return String(codeOf(error)).startsWith('SQLITE_') && !String(codeOf(error)).startsWith('SQLITE_CONSTRAINT');
}

/** `finding` follows the file's name, for a caller to whom the usual cure does not apply. */
export class UnusableDatabase extends PlainError {
  readonly finding: string;

  constructor(path: string, finding: string, cure: string) {
    super(`The database ${path} ${finding} and was left untouched. ${cure}`);
    this.finding = finding;
  }
}

function damaged(path: string, detail: string): PlainError {
  const cure = 'Put a backup in its place with `goldhall restore FILE`, or move the file away to start afresh.';
  return new UnusableDatabase(path, `is damaged (${detail})`, cure);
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

/** Checks a file without writing to it, and says whether opening it would upgrade it. */
export function inspectDatabase(
  path: string,
  games: readonly Game[],
  steps: readonly string[] = migrations,
): { isOlder: boolean; isEmpty: boolean } {
  let db: Database | undefined;
  try {
    db = connect(path, { readonly: true, fileMustExist: true });
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new UnusableDatabase(path, "is another program's", 'Change DATABASE_PATH.');
    }
    const format = readFormat(db, games);
    const newer = whatIsNewer(format, steps.length);
    if (newer) {
      const finding = `is from a newer release of Goldhall (${newer})`;
      throw new UnusableDatabase(path, finding, 'Upgrade Goldhall, or restore a backup.');
    }
    const verdict = String(db.pragma('quick_check(1)', { simple: true }));
    if (verdict !== 'ok') throw damaged(path, verdict.replace(/\s+/g, ' '));
    return { isEmpty, isOlder: format.tables < steps.length || olderParts(format).length > 0 };
  } catch (error) {
    throw explainStorageError(path, error);
  } finally {
    db?.close();
  }
}

function upgrade(db: Database, games: readonly Game[], steps: readonly string[]): void {
  const format = readFormat(db, games);
  if (format.number > 0) {
    const backupPath = `${db.name}.format-${format.number}.backup`;
    try {
      copyDatabase(db, backupPath);
    } catch (error) {
      throw new PlainError(
        `Cannot back up the database to ${backupPath} (${messageOf(error)}), so it was not upgraded. Make room for a copy there, and try again.`,
      );
    }
  }
  db.transaction(() => {
    for (const step of steps.slice(format.tables)) db.exec(step);
    const parts = olderParts(format);
    for (const part of parts) upgradePart(db, part);
    noteFormat(db, steps.length, parts);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  }).immediate();
  // The log has grown to the size of all that was rewritten.
  if (format.number > 0) db.pragma('wal_checkpoint(TRUNCATE)');
}

/** Opens, and if need be creates or upgrades, a database. One that is damaged or too new is refused untouched. */
export function openDatabase(path: string, games: readonly Game[], steps: readonly string[] = migrations): Database {
  let db: Database | undefined;
  try {
    const exists = path !== IN_MEMORY && existsSync(path);
    if (exists) accessSync(path, constants.W_OK);
    else if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    const isCurrent = exists && !inspectDatabase(path, games, steps).isOlder;
    db = connect(path);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // Overwrites what is deleted, so that a forgotten person does not linger in free pages.
    db.pragma('secure_delete = ON');
    if (!isCurrent) upgrade(db, games, steps);
    return db;
  } catch (error) {
    db?.close();
    throw explainStorageError(path, error);
  }
}
