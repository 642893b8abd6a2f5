// Group commit. Writes that arrive together share a commit, and so one wait for the disk: the slower the disk or the
// bigger the rush, the more share it. A lone write waits for nothing but the end of the event loop's turn.
import { UnderWay } from '../runtime/under-way.ts';
import type { Sharing, Transactions } from './transactions.ts';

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
