// Work that must reach Discord exactly once. A feature adds a job in the transaction that makes it necessary, and
// `discord/outbox/runner.ts` carries it out.
import type { Database } from 'better-sqlite3';

export interface NewJob {
  kind: string;
  /** What the job is about, such as a server or a session. */
  subject: string;
  /** With the two above, it names the job. Adding a job that is there already changes nothing. */
  key: string;
  /** Unix milliseconds. */
  dueAt: number;
  /** Plain JSON, which the job's kind has a schema for. */
  data: unknown;
}

export interface StoredJob extends NewJob {
  id: number;
  /** Saved before a message is first posted: from then on it may be in its channel. */
  triedAt: number | null;
  /** Rises when the job is woken, so that a run which is under way does not end it. */
  wakes: number;
}

/** A message of the bot's, which can be reached by its id, by the token whose original message it is, or by both. */
export interface MessageAddress {
  channelId: string;
  messageId: string | null;
  token: string | null;
  tokenAt: number;
}

export const DELETION = 'deletion';
export const ALERT = 'alert';
/** About a session, under the token of a reply that is to become its board. */
export const BOARD_REPLY = 'boardReply';

export interface OutboxTable {
  add(job: NewJob & Partial<Pick<StoredJob, 'triedAt'>>): void;
  addDeletion(message: MessageAddress, dueAt?: number): void;
  /** For a job that makes Discord match what is stored: adds it, or has it run again if it is there. */
  syncSoon(kind: string, subject: string): void;
  /** Oldest first. */
  about(kind: string, subject: string): StoredJob[];
  ofKind(kind: string): StoredJob[];
  get(id: number): StoredJob | undefined;
  /** Longest wait first. With `inOrder`, only the oldest job about each subject. */
  due(kind: string, now: number, limit: number, inOrder: boolean): StoredJob[];
  update(job: Pick<StoredJob, 'id' | 'data' | 'triedAt'>): void;
  postpone(id: number, dueAt: number): void;
  /** Makes it due now. */
  wake(id: number): void;
  remove(job: Pick<NewJob, 'kind' | 'subject' | 'key'>): void;
}

type Row = Omit<StoredJob, 'data'> & { data: string };

const IS_OLDEST = `AND NOT EXISTS (SELECT 1 FROM outbox other
  WHERE other.kind = outbox.kind AND other.subject = outbox.subject AND other.id < outbox.id)`;

export function outboxTable(db: Database): OutboxTable {
  const run = (sql: string, ...values: unknown[]): void => void db.prepare(sql).run(...values);
  const select = (rest: string, ...values: unknown[]): StoredJob[] =>
    db
      .prepare<unknown[], Row>(
        `SELECT id, kind, subject, key, due_at dueAt, tried_at triedAt, wakes, data FROM outbox ${rest}`,
      )
      .all(...values)
      .map((row) => ({ ...row, data: JSON.parse(row.data) }));

  function add({ kind, subject, key, dueAt, triedAt = null, data }: Parameters<OutboxTable['add']>[0]): void {
    const sql = 'INSERT OR IGNORE INTO outbox (kind, subject, key, due_at, tried_at, data) VALUES (?, ?, ?, ?, ?, ?)';
    run(sql, kind, subject, key, dueAt, triedAt, JSON.stringify(data));
  }

  return {
    add,
    addDeletion: ({ channelId, messageId, token, tokenAt }, dueAt = 0) =>
      add({
        kind: DELETION,
        subject: channelId,
        key: messageId ?? token ?? '',
        dueAt,
        data: { messageId, token, tokenAt },
      }),
    syncSoon(kind, subject) {
      add({ kind, subject, key: '', dueAt: 0, data: {} });
      run('UPDATE outbox SET due_at = 0, wakes = wakes + 1 WHERE kind = ? AND subject = ?', kind, subject);
    },
    about: (kind, subject) => select('WHERE kind = ? AND subject = ? ORDER BY id', kind, subject),
    ofKind: (kind) => select('WHERE kind = ? ORDER BY id', kind),
    get: (id) => select('WHERE id = ?', id)[0],
    due: (kind, now, limit, inOrder) =>
      select(
        `WHERE kind = ? AND due_at <= ? ${inOrder ? IS_OLDEST : ''} ORDER BY due_at, id LIMIT +?`,
        kind,
        now,
        limit,
      ),
    update: ({ id, data, triedAt }) =>
      run('UPDATE outbox SET data = ?, tried_at = ? WHERE id = ?', JSON.stringify(data), triedAt, id),
    postpone: (id, dueAt) => run('UPDATE outbox SET due_at = ? WHERE id = ?', dueAt, id),
    wake: (id) => run('UPDATE outbox SET due_at = 0, wakes = wakes + 1 WHERE id = ?', id),
    remove: ({ kind, subject, key }) =>
      run('DELETE FROM outbox WHERE kind = ? AND subject = ? AND key = ?', kind, subject, key),
  };
}
