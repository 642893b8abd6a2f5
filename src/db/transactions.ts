// Transactions, and group commit: calls that arrive together are batched into one commit, and so one disk sync.
import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { UnderWay } from '../runtime/under-way.ts';
import { isStorageError } from './open.ts';

/** A batch is limited, so that the first call of a backlog does not wait for the last. */
const LARGEST_BATCH = 100;
const LONGEST_BATCH_MS = 25;
/**
 * A disk sync blocks the thread, and answering an interaction takes many turns of the event loop. So after a slow sync
 * the next commit is delayed by as long as that took, which lets those turns run without a sync in each.
 */
const SLOW_SYNC_MS = 20;
const LONGEST_DELAY_MS = 100;

export interface Transactions {
  /** All or nothing. `work` must not await. A nested call undoes only its own part. */
  transaction<Value>(work: () => Value): Value;
  /** Calls `then` once the transaction under way is on disk, and never if it is undone. It must not throw. */
  afterCommit(then: () => void): void;
  /** Whether a write has failed for want of space or of the lock, with none succeeding since. */
  isFailing(): boolean;
}

interface GroupCommit {
  /** The transactions in `work` make one commit. It takes the lock only when the first begins. */
  inOneCommit(work: () => void): void;
}

export interface Batching {
  /**
   * Queues the call, and resolves with its value once all that it wrote or read is on disk. Calls run in order of
   * arrival. A call must not await or send anything. One that only reads takes no lock.
   */
  batch<Value>(call: () => Value): Promise<Value>;
  /** `batch` of one transaction. */
  write<Value>(work: () => Value): Promise<Value>;
  /** Waits until no call is waiting. */
  drain(): Promise<void>;
}

interface QueuedCall {
  /** Makes the call, and returns the function that settles the caller's promise. */
  run(): () => void;
  reject(error: unknown): void;
}

export function createTransactions(db: Database, lockWaitMs: number): Transactions & GroupCommit {
  const inSavepoint = db.transaction((work: () => unknown) => work());
  const [begin, commit] = [db.prepare('BEGIN IMMEDIATE'), db.prepare('COMMIT')];
  const countChanges = db.prepare<[], number>('SELECT total_changes()').pluck();
  /** The commit in progress, with the callbacks that wait for it. */
  let open: { afterwards: (() => void)[]; failure?: unknown } | undefined;
  let isFailing = false;
  let isLockedOut: boolean | undefined;

  // After one lock timeout, later writes fail at once. Otherwise their waits would add up past Discord's 3 s.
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
      // SQLite may have rolled back the whole transaction, so the shared commit fails even if the caller catches this.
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

function attempt({ run, reject }: QueuedCall): () => void {
  try {
    return run();
  } catch (error) {
    return () => reject(error);
  }
}

export function createBatching({ inOneCommit, transaction, isFailing }: Transactions & GroupCommit): Batching {
  const waiting: QueuedCall[] = [];
  const underWay = new UnderWay();
  let nextCommitAt = 0;

  function schedule(): void {
    const delayMs = nextCommitAt - performance.now();
    if (delayMs > 0) setTimeout(commit, delayMs);
    else setImmediate(commit);
  }

  function commit(): void {
    const until = performance.now() + LONGEST_BATCH_MS;
    const settlers: (() => void)[] = [];
    // While writes are failing each call gets its own commit, so that those which only read still succeed.
    const share = isFailing() ? (work: () => void) => work() : inOneCommit;
    let workedUntil = Number.POSITIVE_INFINITY;
    try {
      share(() => {
        for (const call of waiting) {
          if (settlers.push(attempt(call)) === LARGEST_BATCH || performance.now() >= until) break;
        }
        workedUntil = performance.now();
      });
      const syncMs = performance.now() - workedUntil;
      if (syncMs >= SLOW_SYNC_MS) nextCommitAt = performance.now() + Math.min(syncMs, LONGEST_DELAY_MS);
      for (const settle of settlers) settle();
    } catch (error) {
      for (const { reject } of waiting.slice(0, settlers.length)) reject(error);
    }
    waiting.splice(0, settlers.length);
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
