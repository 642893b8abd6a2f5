// What a restore must not undo: deletions, announcements, the champion's role, and what people have chosen. The ledger
// is a copy of those rows in a file beside the backups, so that it outlives the database.
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import pLimit from 'p-limit';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { codeOf, messageOf, PlainError } from '../runtime/plain-error.ts';
import { makeFolderFor, PRIVATE_FILE, planHandover } from '../runtime/private-files.ts';
import { inBackupFolder } from './backup-folder.ts';
import { adoptChoices, choicesIn, choicesSchema } from './choices.ts';
import { addDeletion, deletionsBeyond, deletionsIn, peopleDeletedBy } from './deletions.ts';
import { readMeta, writeMeta } from './meta.ts';
import { outboxTable } from './outbox.ts';
import { forgettingTable } from './personal-data.ts';
import { ANNOUNCEMENT, CHAMPION_STATUSES, championTable, syncRolesSoon } from './rituals.ts';
import { interruptRestoredSessions } from './sessions.ts';
import type { Transactions } from './transactions.ts';

const contentsSchema = z.object({
  format: z.literal(1),
  /** The database's `ledger_version`. A database with a lower one has been restored. */
  version: z.int(),
  deletions: z.array(z.object({ at: z.int(), key: z.string(), digest: z.string() })),
  rituals: z.array(z.object({ scope: z.string(), state: z.string() })),
  /** Those that are still to be posted. */
  announcements: z.array(
    z.object({ subject: z.string(), key: z.string(), triedAt: z.int().nullable(), data: z.unknown() }),
  ),
  champions: z.array(
    z.object({ scope: z.string(), userId: z.string(), roleId: z.string(), status: z.enum(CHAMPION_STATUSES) }),
  ),
  /** Absent from a ledger that was written before storage format 31. */
  choices: choicesSchema.optional(),
});
type LedgerContents = z.infer<typeof contentsSchema>;

export function ledgerPath(databasePath: string): string {
  return inBackupFolder(databasePath, 'ledger');
}

/** Undefined where there is no such file. */
export function readLedger(path: string): LedgerContents | undefined {
  try {
    return contentsSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    const [finding, cure] = codeOf(error)
      ? [messageOf(error), "Give it and its folder to the bot's user"]
      : ['it is damaged, or from a newer release', 'Put a good copy there, or move it away to have a new one made'];
    throw new PlainError(`Cannot read ${path}, which records who has deleted their data (${finding}). ${cure}.`);
  }
}

export async function writeLedger(databasePath: string, contents: LedgerContents): Promise<void> {
  const path = ledgerPath(databasePath);
  const handOver = planHandover(databasePath, [dirname(path), path]);
  makeFolderFor(path);
  await writeFileAtomic(path, JSON.stringify(contents), { mode: PRIVATE_FILE });
  handOver();
}

/** Undefined for a database that has nothing for a ledger, or whose format is older than the ledger. */
export function ledgerOf(db: Database): LedgerContents | undefined {
  const version = readMeta(db, 'ledger_version');
  if (version === undefined) return undefined;
  const rituals = db.prepare<[], LedgerContents['rituals'][number]>('SELECT scope, state FROM rituals').all();
  const announcements = outboxTable(db)
    .ofKind(ANNOUNCEMENT)
    .map(({ subject, key, triedAt, data }) => ({ subject, key, triedAt, data }));
  const champions = championTable(db).all();
  return { format: 1, version, deletions: deletionsIn(db), rituals, announcements, champions, choices: choicesIn(db) };
}

/** The newest ledger, with the deletions of all the others added. */
export function mergeLedgers(ledgers: readonly (LedgerContents | undefined)[]): LedgerContents | undefined {
  const [newest, ...others] = ledgers.filter((each) => each !== undefined).sort((a, b) => b.version - a.version);
  if (!newest) return undefined;
  const deletions = [...newest.deletions];
  for (const other of others) deletions.push(...deletionsBeyond(deletions, other.deletions));
  return { ...newest, deletions };
}

/** Copies the ledger's ritual state into the database. `turn_at` is set to 0, so that the ritual computes it again. */
function adoptRituals(db: Database, { rituals, announcements, champions }: LedgerContents): void {
  const outbox = outboxTable(db);
  for (const { scope, state } of rituals) {
    db.prepare('INSERT OR IGNORE INTO servers (scope) VALUES (?)').run(scope);
    db.prepare('INSERT OR REPLACE INTO rituals VALUES (?, 0, ?)').run(scope, state);
    db.prepare('DELETE FROM champions WHERE scope = ?').run(scope);
    for (const job of outbox.about(ANNOUNCEMENT, scope)) outbox.remove(job);
    syncRolesSoon(outbox, scope);
  }
  for (const job of announcements) outbox.add({ ...job, kind: ANNOUNCEMENT, dueAt: 0 });
  const table = championTable(db);
  for (const champion of champions) table.put(champion);
}

/** Returns how many people in the database had deleted their data, and are now queued for deletion again. */
function applyLedger(db: Database, ledger: LedgerContents): number {
  const isRestored = ledger.version > (readMeta(db, 'ledger_version') ?? 0);
  const later = deletionsBeyond(deletionsIn(db), ledger.deletions);
  const returnedIds = peopleDeletedBy(db, later);
  const forgettings = forgettingTable(db);
  for (const userId of returnedIds) forgettings.begin(userId);
  forgettings.deleteChoices();
  if (isRestored) {
    writeMeta(db, 'ledger_version', ledger.version);
    interruptRestoredSessions(db);
    // Some may have been revoked since the backup.
    db.exec('DELETE FROM watch_links');
    adoptRituals(db, ledger);
    if (ledger.choices) adoptChoices(db, ledger.choices);
  }
  for (const deletion of later) addDeletion(db, deletion);
  return returnedIds.length;
}

export interface Ledger {
  /**
   * Applies the file to a restored database, and returns how many deletions it queued again. Later calls do nothing.
   */
  catchUp(): number;
  /** Whether the database has changes that the file lacks. */
  isBehind(): boolean;
  /** Updates the file from the database. It never overwrites a file that it could not read. */
  save(): Promise<void>;
}

export function openLedger(db: Database, { transaction }: Transactions): Ledger {
  const oneAtATime = pLimit(1);
  let savedVersion: number | undefined;

  function catchUp(): number {
    if (savedVersion !== undefined) return 0;
    const ledger = readLedger(ledgerPath(db.name));
    const repeated = ledger ? transaction(() => applyLedger(db, ledger)) : 0;
    savedVersion = ledger?.version ?? 0;
    return repeated;
  }

  function isBehind(): boolean {
    const version = readMeta(db, 'ledger_version') ?? 0;
    return !db.memory && (version !== savedVersion || (version > 0 && !existsSync(ledgerPath(db.name))));
  }

  async function save(): Promise<void> {
    if (!isBehind()) return;
    catchUp();
    // One read transaction, since `goldhall forget` may write between two statements.
    const contents = db.transaction(ledgerOf)(db);
    if (contents) await writeLedger(db.name, contents);
    savedVersion = contents?.version ?? 0;
  }

  return { catchUp, isBehind, save: () => oneAtATime(save) };
}
