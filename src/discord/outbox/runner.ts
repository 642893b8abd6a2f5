// Carries out the jobs in the outbox. A job stays there until its kind says that it is done or Discord refuses it for
// good, so any process can pick it up, and each kind's `run` must be safe to repeat.
import type { ZodType } from 'zod';
import type { StoredJob } from '../../db/outbox.ts';
import type { Store } from '../../db/store.ts';
import type { Logger } from '../../runtime/log.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import type { Api } from '../rest/api.ts';
import { type Failure, failureOf, retryAfterMs } from '../rest/errors.ts';
import type { Quota } from '../rest/global-limit.ts';

/** Of each kind in one beat. There is no cap on those under way, since one channel can keep its job waiting. */
const MOST_BEGUN = 20;
const RETRY_MS = 30_000;
/** A longer rate limit is tested this often, since one is sometimes lifted before its time. */
const LONGEST_RETRY_MS = 10 * 60_000;
/** For a job that cannot be done yet, as in a server that has removed the bot and may invite it back. */
export const RUN_LATER = { againInMs: RETRY_MS };

export interface OutboxParts {
  store: Store;
  api: Api;
  log: Logger;
  now(): number;
}

export interface Job<Data> extends OutboxParts, Pick<StoredJob, 'kind' | 'subject' | 'key' | 'triedAt'> {
  data: Data;
  /** Changes the job, and resolves once that is on disk. */
  save(change: { data?: Data; triedAt?: number | null }): Promise<void>;
  /** Counts more requests against the kind's quota. One is counted for each run. */
  spend(requests: number): void;
}

/** A job is done unless it asks to run again. `whenDone` runs in the transaction that removes it. */
export type Outcome = { againInMs: number } | { whenDone(): void } | undefined;

export interface JobKind<Data = unknown> {
  /** Stored in each job, so it never changes. */
  name: string;
  schema: ZodType<Data>;
  /** Its part of Discord's global limit. A kind that uses only interactions' tokens has none. */
  perSecond?: number;
  /** Whether jobs about one subject run one after another, oldest first. */
  isInOrder?: boolean;
  /** After a failure that may pass, unless Discord asks for a longer wait. */
  retryMs?: number;
  run(job: Job<Data>): Promise<Outcome>;
  /** Discord has refused it for good. This runs in the transaction that removes it. */
  whenRefused?(job: Job<Data>, failure: Failure): void;
}

export interface Outbox {
  /** Says whether it began anything. */
  runDue(): boolean;
  drain(): Promise<void>;
}

export function createOutbox(parts: OutboxParts, kinds: readonly JobKind[]): Outbox {
  const { store, api, log, now } = parts;
  const quotas = kinds.map(({ perSecond }) => (perSecond ? api.rest.globalLimit.quota(perSecond) : undefined));
  const runningIds = new Set<number>();
  const underWay = new UnderWay();
  /** Jobs whose outcome could not be saved. They are still due, and would otherwise run at every beat. */
  const heldUntil = new Map<number, number>();

  async function attempt(kind: JobKind, stored: StoredJob, quota: Quota | undefined): Promise<Outcome> {
    const { id, subject } = stored;
    const job: Job<unknown> = {
      ...parts,
      ...stored,
      save: (change) => store.write(() => store.outbox.update({ ...Object.assign(job, change), id })),
      spend: (requests) => quota?.spend(requests),
    };
    try {
      job.data = kind.schema.parse(stored.data);
      return await kind.run(job);
    } catch (error) {
      const failure = failureOf(error);
      const about = { job: kind.name, subject, error };
      if (failure === 'tryLater') {
        log.warn(about, 'A job was held up, and will be tried again');
        return { againInMs: Math.max(kind.retryMs ?? RETRY_MS, Math.min(retryAfterMs(error), LONGEST_RETRY_MS)) };
      }
      log[failure === 'bug' ? 'error' : 'info'](about, 'A job was refused');
      return failure === 'bug' ? undefined : { whenDone: () => kind.whenRefused?.(job, failure) };
    }
  }

  /** A job that its feature has removed or woken meanwhile is left as the feature left it. */
  function record(stored: StoredJob, outcome: Outcome): void {
    if (store.outbox.get(stored.id)?.wakes !== stored.wakes) return;
    if (outcome && 'againInMs' in outcome) {
      store.outbox.postpone(stored.id, now() + outcome.againInMs);
      return;
    }
    store.outbox.remove(stored);
    outcome?.whenDone();
  }

  async function carryOut(kind: JobKind, stored: StoredJob, quota: Quota | undefined): Promise<void> {
    runningIds.add(stored.id);
    try {
      const outcome = await attempt(kind, stored, quota);
      await store.write(() => record(stored, outcome));
    } catch (error) {
      heldUntil.set(stored.id, now() + (kind.retryMs ?? RETRY_MS));
      log.warn({ job: kind.name, error }, "A job's outcome could not be saved, so it will run again");
    } finally {
      runningIds.delete(stored.id);
    }
  }

  return {
    runDue() {
      for (const [id, until] of heldUntil) if (until <= now()) heldUntil.delete(id);
      const runningBefore = runningIds.size;
      for (const [index, kind] of kinds.entries()) {
        const quota = quotas[index];
        if (quota?.hasRoom() === false) continue;
        for (const stored of store.outbox.due(
          kind.name,
          now(),
          runningIds.size + heldUntil.size + MOST_BEGUN,
          kind.isInOrder === true,
        )) {
          if (runningIds.has(stored.id) || heldUntil.has(stored.id) || quota?.hasRoom() === false) continue;
          quota?.spend(1);
          underWay.add(carryOut(kind, stored, quota));
        }
      }
      return runningIds.size > runningBefore;
    },
    drain: () => underWay.drain(),
  };
}
