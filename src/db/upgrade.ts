// Rewrites what a game has saved in today's form. Each part is one statement that calls the game's upgrades row by
// row, so a table of any size is never held in memory.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { formatOf, readSaved } from '../games/saved.ts';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import type { StoredPart } from './formats.ts';

/** Each session notes its own format. One that cannot be upgraded stays as it is, and is set aside when read. */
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

/** To be called in a transaction. A record cannot be set aside as a session can, so a bad one fails it all. */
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
