// What people have chosen, as the ledger holds it: settings, bars, refusals of challenges, and scheduled nights with
// their sign-ups. A migration that renames or drops one of these columns must also upgrade the ledger.
import type { Database } from 'better-sqlite3';
import { z } from 'zod';
import { hasTable } from './connection.ts';
import { readMeta } from './meta.ts';

const rows = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape));
const [text, int] = [z.string(), z.int()];

/** By table and column. A table comes after those that it refers to. */
const tablesSchema = z.object({
  servers: rows({ scope: text, settings: text, zone_changes: text }),
  bars: rows({ scope: text, digest: text, key: text, user_id: text.nullable(), until: int.nullable() }),
  challenge_opt_outs: rows({ user_id: text }),
  scheduled_nights: rows({
    ...{ id: int, scope: text, status: text, starts_at: int, due_at: int },
    ...{ plan: text, invitation_id: text.nullable() },
  }),
  sign_ups: rows({ night_id: int, user_id: text }),
});
export const choicesSchema = tablesSchema.extend({ databaseId: int.optional() });
type Choices = z.infer<typeof choicesSchema>;

const TABLES = tablesSchema.keyof().options.map((table) => ({
  table,
  columns: Object.keys(tablesSchema.shape[table].element.shape),
}));
const HAS_SETTINGS = "WHERE settings <> '{}' OR zone_changes <> '[]'";

/** Undefined for a database whose format lacks one of the tables. */
export function choicesIn(db: Database): Choices | undefined {
  if (!TABLES.every(({ table }) => hasTable(db, table))) return undefined;
  const entries = TABLES.map(({ table, columns }) => [
    table,
    db.prepare(`SELECT ${columns} FROM ${table} ${table === 'servers' ? HAS_SETTINGS : ''}`).all(),
  ]);
  return { ...Object.fromEntries(entries), databaseId: readMeta(db, 'database_id') };
}

/** Replaces a restored database's choices, unless these were made in another one, such as a trial on a new host. */
export function adoptChoices(db: Database, choices: Choices): void {
  if (choices.databaseId !== readMeta(db, 'database_id')) return;
  // A server's row stays, since much refers to it. So does a night whose lobby is in the backup.
  db.exec(`UPDATE servers SET settings = '{}', zone_changes = '[]' ${HAS_SETTINGS};
    DELETE FROM bars;
    DELETE FROM challenge_opt_outs;
    DELETE FROM scheduled_nights WHERE status <> 'opened'`);
  const register = db.prepare('INSERT OR IGNORE INTO servers (scope) VALUES (@scope)');
  for (const row of [...choices.bars, ...choices.scheduled_nights]) register.run(row);
  for (const { table, columns } of TABLES) {
    const onConflict =
      table === 'servers' ? 'UPDATE SET settings = @settings, zone_changes = @zone_changes' : 'NOTHING';
    const values = columns.map((name) => `@${name}`);
    const insert = db.prepare(`INSERT INTO ${table} (${columns}) VALUES (${values}) ON CONFLICT DO ${onConflict}`);
    for (const row of choices[table]) insert.run(row);
  }
  // A night whose lobby or unsent invitation was lost takes that step again. Next week's night is scheduled already.
  db.exec(`UPDATE scheduled_nights SET status = 'invited', due_at = 0, plan = json_set(plan, '$.isWeekly', json('false'))
      WHERE status = 'opened' AND session_id IS NULL;
    UPDATE scheduled_nights SET status = 'planned', due_at = 0 WHERE status = 'invited' AND invitation_id IS NULL`);
}
