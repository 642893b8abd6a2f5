// Transactions, the commits that several of them share, and what must wait for one.
import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { UnderWay } from '../runtime/under-way.ts';
import { isStorageError } from './open.ts';

export interface Transactions {
  /** All or nothing. `work` must not await. A nested call undoes only its own part. */
  transaction<Value>(work: () => Value): Value;
  /** Calls `then` once the transaction under way is on disk, and never if it is undone. It must not throw. */
  afterCommit(then: () => void): void;
  /** Whether a write has failed for want of space or of the lock, with none succeeding since. */
  isFailing(): boolean;
}

export interface Sharing {
  /** The transactions in `work` make one commit. It takes the lock only when the first begins. */
  inOneCommit(work: () => void): void;
}

export function createTransactions(db: Database, lockWaitMs: number): Transactions & Sharing {
  const inSavepoint = db.transaction((work: () => unknown) => work());
  const [begin, commit] = [db.prepare('BEGIN IMMEDIATE'), db.prepare('COMMIT')];
  const countChanges = db.prepare<[], number>('SELECT total_changes()').pluck();
  /** The commit being put together. */
  let open: { afterwards: (() => void)[]; failure?: unknown } | undefined;
  let isFailing = false;
  let isLockedOut: boolean | undefined;

  // After one wait in vain the next writes fail at once, or the waits would add up past Discord's deadline.
  function noteLockedOut(value: boolean): void {
    if (isLockedOut !== value) db.pragma(`busy_timeout = ${value ? 0 : lockWaitMs}`);
    isLockedOut = value;
  }
  noteLockedOut(false);

  function noteFailure(error: unknown): void {
    if (String(codeOf(error)).startsWith('SQLITE_BUSY')) noteLockedOut(true);
    isFailing ||= isStorageError(error);
  }

  function inOneCommit<Value>(work: () => Value): Value {
    const changesBefore = isFailing && countChanges.get();
    const shared: typeof open = { afterwards: [] };
    let value: Value;
    open = shared;
    try {
      value = work();
      if (shared.failure) throw shared.failure;
      if (db.inTransaction) {
        commit.run();
        // A transaction that only reads succeeds on a full disk too.
        if (isFailing) isFailing = countChanges.get() === changesBefore;
      }
    } catch (error) {
      noteFailure(error);
      if (db.inTransaction) db.exec('ROLLBACK');
      throw error;
    } finally {
      open = undefined;
    }
    for (const then of shared.afterwards) then();
    return value;
  }

  function transaction<Value>(work: () => Value): Value {
    const shared = open;
    if (!shared) return inOneCommit(() => transaction(work));
    if (shared.failure) throw shared.failure;
    const countBefore = shared.afterwards.length;
    let hasBegun = db.inTransaction;
    try {
      if (!hasBegun) begin.run();
      hasBegun = true;
      noteLockedOut(false);
      return inSavepoint(work) as Value;
    } catch (error) {
      shared.afterwards.length = countBefore;
      noteFailure(error);
      // SQLite may have undone the others' work too, so this counts even if the caller catches it.
      if (hasBegun && isStorageError(error)) shared.failure = error;
      throw error;
    }
  }

  return {
    transaction,
    inOneCommit,
    afterCommit: (then) => void (open ? open.afterwards.push(then) : then()),
    isFailing: () => isFailing,
  };
}

/** These keep the first of a backlog from waiting for the last. */
const LARGEST_BATCH = 100;
const LONGEST_BATCH_MS = 25;
/**
 * A sync holds the thread, and an answer needs many turns of the event loop. So after a slow one the next waits as long
 * again, rather than making every turn slow.
 */
const SLOW_SYNC_MS = 20;
const LONGEST_REST_MS = 100;

export interface Batching {
  /**
   * Makes the call soon, in order of arrival, and gives its value only once all that it wrote or read is on disk. The
   * call must neither await nor show anything. One that only reads takes no lock.
   */
  batch<Value>(call: () => Value): Promise<Value>;
  /** `batch` of one transaction. */
  write<Value>(work: () => Value): Promise<Value>;
  /** Waits until no call is waiting. */
  drain(): Promise<void>;
}

interface Waiting {
  /** Makes the call, and gives the function that tells the caller. */
  run(): () => void;
  reject(error: unknown): void;
}

function attempt({ run, reject }: Waiting): () => void {
  try {
    return run();
  } catch (error) {
    return () => reject(error);
  }
}

export function createBatching({ inOneCommit, transaction, isFailing }: Transactions & Sharing): Batching {
  const waiting: Waiting[] = [];
  const underWay = new UnderWay();
  let restUntil = 0;

  function schedule(): void {
    const restMs = restUntil - performance.now();
    if (restMs > 0) setTimeout(commit, restMs);
    else setImmediate(commit);
  }

  function commit(): void {
    const until = performance.now() + LONGEST_BATCH_MS;
    const tells: (() => void)[] = [];
    // While writes fail each call stands alone, so that those which only read are still answered.
    const share = isFailing() ? (work: () => void) => work() : inOneCommit;
    let workedUntil = Number.POSITIVE_INFINITY;
    try {
      share(() => {
        for (const call of waiting) {
          if (tells.push(attempt(call)) === LARGEST_BATCH || performance.now() >= until) break;
        }
        workedUntil = performance.now();
      });
      const syncMs = performance.now() - workedUntil;
      if (syncMs >= SLOW_SYNC_MS) restUntil = performance.now() + Math.min(syncMs, LONGEST_REST_MS);
      for (const tell of tells) tell();
    } catch (error) {
      for (const { reject } of waiting.slice(0, tells.length)) reject(error);
    }
    waiting.splice(0, tells.length);
    if (waiting.length > 0) setImmediate(commit);
  }

  function batch<Value>(call: () => Value): Promise<Value> {
    const done = new Promise<Value>((resolve, reject) => {
      const run = (): (() => void) => {
        const value = call();
        return () => resolve(value);
      };
      if (waiting.push({ run, reject }) === 1) schedule();
    });
    underWay.add(done.catch(() => {}));
    return done;
  }

  return { batch, write: (work) => batch(() => transaction(work)), drain: () => underWay.drain() };
}
