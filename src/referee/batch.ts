// Group commit. Moves that arrive together share a transaction, and so one wait for the disk: the slower the disk or
// the bigger the rush, the more share it. A lone move waits for nothing but the end of the event loop's turn.
import { isStorageError } from '../db/open.ts';
import type { Referee } from './referee.ts';

/** Keeps the first of a backlog from waiting for the last. */
const LARGEST_BATCH = 100;

/** Runs one call to the referee, in order of arrival, and gives its value only once it is safely on disk. */
export type Batch = <Value>(call: () => Value) => Promise<Value>;

interface Waiting {
  /** Makes the call, and gives the function that tells the caller. */
  run(): () => void;
  reject(error: unknown): void;
}

function attempt({ run, reject }: Waiting): () => void {
  try {
    return run();
  } catch (error) {
    // SQLite may have undone the whole transaction. Any other failure has undone only its own call.
    if (isStorageError(error)) throw error;
    return () => reject(error);
  }
}

export function createBatch(referee: Pick<Referee, 'together'>): Batch {
  const waiting: Waiting[] = [];

  function commit(): void {
    const batch = waiting.splice(0, LARGEST_BATCH);
    if (waiting.length > 0) setImmediate(commit);
    try {
      for (const tell of referee.together(() => batch.map(attempt))) tell();
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  return (call) =>
    new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const value = call();
        return () => resolve(value);
      };
      if (waiting.push({ run, reject }) === 1) setImmediate(commit);
    });
}
