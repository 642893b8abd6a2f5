// Checks, opens and upgrades a database, and explains SQLite's errors to the operator.
import { accessSync, constants, existsSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Game } from '../games/game.ts';
import { createLog, type Logger } from '../runtime/log.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { createPrivateFile, makePrivate } from '../runtime/private-files.ts';
import { copyDatabase, damageIn } from './backup.ts';
import { listCopies, newestDailyDay, upgradeCopyPath } from './backup-folder.ts';
import { APPLICATION_ID, connect } from './connection.ts';
import { olderParts, readFormat, saveFormat, upgradePart, whatIsNewer } from './formats.ts';
import { migrations } from './migrations.ts';

export const IN_MEMORY = ':memory:';
/** Links can form a circle. */
const MOST_LINKS = 8;

function linkTargetOf(path: string): string | undefined {
  try {
    return resolve(realpathSync(dirname(path)), readlinkSync(path));
  } catch {
    return undefined;
  }
}

/** SQLite follows a symbolic link, and keeps its `-wal` and `-shm` files beside the target, which may be yet to be made. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  let file = path;
  for (let links = 0; links < MOST_LINKS; links++) file = linkTargetOf(file) ?? file;
  if (existsSync(dirname(file))) return file;
  for (let part = resolve(path); !existsSync(part) && part !== dirname(part); part = dirname(part)) {
    const target = linkTargetOf(part);
    if (target)
      throw new PlainError(`${part} is a link to ${target}, which is missing. Mount its disk, or mend the link.`);
  }
  return path;
}

/** Unlike `existsSync`, it is also true in a folder that this user may not enter. */
export function mayExist(path: string): boolean {
  try {
    accessSync(path);
    return true;
  } catch (error) {
    return codeOf(error) === 'EACCES';
  }
}

export function isStorageError(error: unknown): boolean {
  return String(codeOf(error)).startsWith('SQLITE_') && !String(codeOf(error)).startsWith('SQLITE_CONSTRAINT');
}

/** For a write that may be left out while the disk is full or the database locked. Any other error is thrown again. */
export function ignoreStorageError(error: unknown): void {
  if (!isStorageError(error)) throw error;
}

/** `finding` is the fault without the cure, such as "is damaged", for a caller that suggests another cure. */
export class UnusableDatabase extends PlainError {
  readonly finding: string;

  constructor(path: string, finding: string, cure: string) {
    super(`The database ${path} ${finding} and was left untouched. ${cure}`);
    this.finding = finding;
  }
}

function damaged(path: string, detail: string): PlainError {
  const cure =
    'Put a backup in its place with `goldhall restore FILE`, or move it and its backups elsewhere to start afresh.';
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
  // Another path would leave an existing database's games behind.
  const cure = mayExist(path)
    ? 'Give its folder, with the files in it, to this user, and check that the disk has free space.'
    : 'Set DATABASE_PATH to a file in a folder that this user can write to, on a disk with free space.';
  return new PlainError(`Cannot write to the database ${path} (${messageOf(error)}). ${cure}`, { cause: error });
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
    const damage = damageIn(db);
    if (damage) throw damaged(path, damage);
    return { isEmpty, isOlder: format.tables < steps.length || olderParts(format).length > 0 };
  } catch (error) {
    throw explainStorageError(path, error);
  } finally {
    db?.close();
  }
}

function makeSafetyCopy(db: Database, format: number): string {
  const file = upgradeCopyPath(db.name, format);
  try {
    copyDatabase(db, file, newestDailyDay(db.name));
    return file;
  } catch (error) {
    throw new PlainError(
      `Cannot back up the database to ${file} (${messageOf(error)}), so it was not upgraded. Make room for a copy there, and try again.`,
    );
  }
}

function upgrade(db: Database, games: readonly Game[], steps: readonly string[], log: Logger): void {
  const format = readFormat(db, games);
  const file = format.number > 0 ? makeSafetyCopy(db, format.number) : undefined;
  if (file) log.info({ file }, 'Made a safety copy of the database before upgrading it');
  try {
    db.transaction(() => {
      for (const step of steps.slice(format.tables)) db.exec(step);
      const parts = olderParts(format);
      for (const part of parts) upgradePart(db, part);
      saveFormat(db, steps.length, parts);
      db.pragma(`application_id = ${APPLICATION_ID}`);
    }).immediate();
  } catch (error) {
    if (!file) throw error;
    // A service that restarts again and again would otherwise fill the disk with copies.
    rmSync(file);
    log.info({ file }, 'Removed the safety copy, since the upgrade changed nothing');
    throw error;
  }
  if (!file) return;
  // The write-ahead log has grown to the size of everything that was rewritten.
  db.pragma('wal_checkpoint(TRUNCATE)');
  log.info({ from: format.number, to: readFormat(db, games).number }, 'Upgraded the database');
}

/** SQLite gives its side files the mode that the database has when it makes them. */
function keepPrivate(path: string, log: Logger): void {
  createPrivateFile(path);
  const own = ['', '-wal', '-shm', '-journal', '.lock'].map((suffix) => realPathOf(path) + suffix);
  const copies = listCopies(path).flatMap((copy) => (copy.kind === 'manual' ? [] : [copy.path, `${copy.path}-wal`]));
  makePrivate([...own, ...copies], log);
}

/** Opens, and if need be creates or upgrades, a database. One that is damaged or too new is refused untouched. */
export function openDatabase(
  path: string,
  games: readonly Game[],
  { steps = migrations, log = createLog('silent') }: { steps?: readonly string[]; log?: Logger } = {},
): Database {
  let db: Database | undefined;
  try {
    const exists = path !== IN_MEMORY && existsSync(path);
    if (exists) accessSync(path, constants.W_OK);
    const isCurrent = exists && !inspectDatabase(path, games, steps).isOlder;
    if (path !== IN_MEMORY) keepPrivate(path, log);
    db = connect(path);
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    // Overwrites most of what is deleted at once. `scrub.ts` sees to the rest.
    db.pragma('secure_delete = ON');
    if (!isCurrent) upgrade(db, games, steps, log);
    // Otherwise each busy commit copies its pages to a temporary file, in case one of its moves has to be undone. This
    // comes after the upgrade, which can touch more pages than fit in memory.
    db.pragma('temp_store = MEMORY');
    return db;
  } catch (error) {
    db?.close();
    throw explainStorageError(path, error);
  }
}
