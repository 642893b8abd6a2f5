// The versions of what is saved, and the upgrade of games' saved data. A file's format number, `user_version`, is the
// count of migrations applied plus the sum of the `formats` table. So any change to a saved form raises it, and an
// older release that checks only this number refuses the file too.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import type { Game } from '../games/game.ts';
import { formatOf, isUnchangedSince, readSaved, SAVED_PARTS, type SavedPart } from '../games/saved.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { hasTable } from './connection.ts';

interface StoredPart {
  game: Game;
  part: SavedPart;
  format: number;
}

interface StoredFormat {
  number: number;
  tables: number;
  /** Of the listed games only. Any other game's data and formats are left as they are, for when it comes back. */
  parts: StoredPart[];
}

interface Row {
  game: string;
  part: string;
  format: number;
}

function storedFormats(db: Database): Row[] {
  return hasTable(db, 'formats') ? db.prepare<[], Row>('SELECT game, part, format FROM formats').all() : [];
}

const total = (rows: Row[]): number => rows.reduce((sum, { format }) => sum + format, 0);

export function readFormat(db: Database, games: readonly Game[]): StoredFormat {
  const number = Number(db.pragma('user_version', { simple: true }));
  const rows = storedFormats(db);
  const parts = games.flatMap((game) =>
    SAVED_PARTS.map((part) => {
      const format = rows.find((row) => row.game === game.id && row.part === part)?.format ?? 0;
      return { game, part, format };
    }),
  );
  return { number, tables: number - total(rows), parts };
}

export function olderParts({ parts }: StoredFormat): StoredPart[] {
  return parts.filter(({ game, part, format }) => format < formatOf(game, part));
}

/** Describes what in the file is too new for this release, if anything is. */
export function whatIsNewer({ tables, parts }: StoredFormat, knownTables: number): string | undefined {
  if (tables > knownTables) return `its tables are in format ${tables}; this one reads up to ${knownTables}`;
  const newer = parts.find(({ game, part, format }) => format > formatOf(game, part));
  if (!newer) return undefined;
  const { game, part, format } = newer;
  return `it has ${game.id} ${part} in format ${format}; this one reads up to ${formatOf(game, part)}`;
}

/** Records that the tables and these parts are now up to date. */
export function saveFormat(db: Database, tables: number, parts: StoredPart[]): void {
  const note = db.prepare<[string, string, number]>('INSERT OR REPLACE INTO formats VALUES (?, ?, ?)');
  for (const { game, part } of parts) note.run(game.id, part, formatOf(game, part));
  db.pragma(`user_version = ${tables + total(storedFormats(db))}`);
}

/** Each session stores its own format. One that cannot be upgraded is left as it is, and is set aside when read. */
function upgradeStates(db: Database, { game }: StoredPart): void {
  db.function('upgraded_state', (format: number, json: string) => {
    try {
      return JSON.stringify(readSaved(game, 'state', format, json));
    } catch {
      return null;
    }
  });
  // A null breaks the column's NOT NULL, for which OR IGNORE skips the row.
  db.prepare(`UPDATE OR IGNORE sessions SET state = upgraded_state(format, state), format = @format
    WHERE game = @id AND format < @format`).run({ id: game.id, format: formatOf(game, 'state') });
}

function upgradeRecords(db: Database, { game, part, format }: StoredPart): void {
  // There may be millions of results, and nobody can play meanwhile.
  if (isUnchangedSince(game, part, format)) return;
  db.function('upgraded', (json: string) => JSON.stringify(readSaved(game, part, format, json)));
  if (part === 'facts') {
    db.prepare('UPDATE results SET facts = upgraded(facts) WHERE game = ?').run(game.id);
  } else if (part === 'career') {
    db.prepare(`UPDATE players SET careers = json_set(careers, @path, json(upgraded(careers -> @path)))
      WHERE careers -> @path IS NOT NULL`).run({ path: `$."${game.id}"` });
  } else {
    db.function('score_of', (json: string, place: number) => game.ranking.score(JSON.parse(json))[place]);
    db.prepare('UPDATE standings SET tally = upgraded(tally) WHERE board = ?').run(game.id);
    db.prepare('UPDATE standings SET score = score_of(tally, 0), tiebreak = score_of(tally, 1) WHERE board = ?').run(
      game.id,
    );
  }
}

/**
 * Call it in a transaction. A result, career or tally cannot be set aside as a session can, so one bad row fails the
 * whole upgrade.
 */
export function upgradePart(db: Database, stored: StoredPart): void {
  try {
    (stored.part === 'state' ? upgradeStates : upgradeRecords)(db, stored);
  } catch (error) {
    if (String(codeOf(error)).startsWith('SQLITE_')) throw error;
    const reason = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error);
    throw new PlainError(
      `Cannot upgrade the ${stored.game.id} ${stored.part} in the database ${db.name} (${reason}), so nothing was changed. Go back to the release that you ran before, and report this.`,
    );
  }
}
