// Compiled against Node.js 24.19 or later, better-sqlite3 12 is reported to abort the process when a statement or a
// connection is garbage-collected. So every connection is made here, and nothing of it is ever left to the collector.
import Sqlite, { type Database, type Options, type PragmaOptions, type Statement } from 'better-sqlite3';

/** "Gold" in ASCII. It tells our files from other programs'. */
export const APPLICATION_ID = 0x476f6c64;

/** Keeps connections from the garbage collector. A process opens only a few, and closing one frees SQLite's memory. */
const kept: Database[] = [];

/**
 * Caches statements by their SQL. Callers with the same SQL share a statement, and so its `pluck` or `raw` mode.
 * A bound limit is written `LIMIT +?`, because SQLite compiles a statement with a bare `LIMIT ?` again at every run.
 */
export function connect(path: string, options?: Options): Database {
  const db = new Sqlite(path, options);
  const prepareAnew = db.prepare.bind(db);
  const statements = new Map<string, Statement>();

  function prepare(sql: string): Statement {
    const statement = statements.get(sql) ?? prepareAnew(sql);
    statements.set(sql, statement);
    return statement;
  }

  // The library's `pragma` prepares a new statement at every call, which would then be garbage-collected.
  function pragma(source: string, { simple = false }: PragmaOptions = {}): unknown {
    const statement = prepare(`PRAGMA ${source}`);
    if (statement.reader) return simple ? statement.pluck().get() : statement.pluck(false).all();
    statement.run();
    return simple ? undefined : [];
  }

  kept.push(db);
  return Object.assign(db, { prepare, pragma });
}

/** Opens an existing file for the length of one call. */
export function readingFile<Value>(path: string, read: (db: Database) => Value): Value {
  const db = connect(path, { readonly: true, fileMustExist: true });
  try {
    return read(db);
  } finally {
    db.close();
  }
}

/** For code that also reads the files of older formats. */
export function hasTable(db: Database, name: string): boolean {
  return db.prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?").get(name) !== undefined;
}
