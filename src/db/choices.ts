// What people have chosen, as the ledger holds it: settings, bars, refusals of challenges, and scheduled nights with
// their sign-ups. A migration that renames or drops one of these columns must also upgrade the ledger.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { hasTable } from './connection.ts';

const rows = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape));
const [text, int] = [z.string(), z.int()];

/** By table and column. A table comes after those that it refers to. */
export const choicesSchema = z.object({
  servers: rows({ scope: text, settings: text, zone_changes: text }),
  bars: rows({ scope: text, digest: text, key: text, user_id: text.nullable(), until: int.nullable() }),
  challenge_opt_outs: rows({ user_id: text }),
  scheduled_nights: rows({
    ...{ id: int, scope: text, status: text, starts_at: int, due_at: int, plan: text },
    ...{ invitation_id: text.nullable(), session_id: int.nullable() },
  }),
  sign_ups: rows({ night_id: int, user_id: text }),
});
type Choices = z.infer<typeof choicesSchema>;

const TABLES = choicesSchema.keyof().options.map((table) => ({
  table,
  columns: Object.keys(choicesSchema.shape[table].element.shape),
}));
const HAS_SETTINGS = "WHERE settings <> '{}' OR zone_changes <> '[]'";

/** Undefined for a database whose format lacks one of the tables. */
export function choicesIn(db: Database): Choices | undefined {
  if (!TABLES.every(({ table }) => hasTable(db, table))) return undefined;
  const entries = TABLES.map(({ table, columns }) => [
    table,
    db.prepare(`SELECT ${columns} FROM ${table} ${table === 'servers' ? HAS_SETTINGS : ''}`).all(),
  ]);
  return Object.fromEntries(entries);
}

export function adoptChoices(db: Database, choices: Choices): void {
  const register = db.prepare('INSERT OR IGNORE INTO servers (scope) VALUES (@scope)');
  for (const row of [...choices.servers, ...choices.bars, ...choices.scheduled_nights]) register.run(row);
  // A server's row is changed in place, since deleting it would delete all that refers to it.
  const update = db.prepare(
    'UPDATE servers SET settings = @settings, zone_changes = @zone_changes WHERE scope = @scope',
  );
  for (const server of choices.servers) update.run(server);
  for (const { table, columns } of TABLES.filter((each) => each.table !== 'servers')) {
    db.exec(`DELETE FROM ${table}`);
    const insert = db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${columns.map((name) => `@${name}`)})`);
    for (const row of choices[table]) insert.run(row);
  }
}
