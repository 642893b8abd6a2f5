// The chores that delete expired data, scrub it from the files, and keep the ledger saved.

import { runChunk } from '../../db/chunks.ts';
import type { Store } from '../../db/store.ts';
import { forgetTidiedNames } from '../../games/words.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Chore } from '../../referee/scheduler.ts';
import { isDmScope } from '../../referee/session.ts';
import { HOUR_MS } from '../../runtime/dates.ts';
import type { Logger } from '../../runtime/log.ts';
import { messageOf } from '../../runtime/plain-error.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { standingsPruner } from '../rankings/standings.ts';
import { recordChampions } from '../seasons/champions.ts';
import { resumeForgetting } from './forgetting.ts';
import { prune } from './pruning.ts';

/** A rebuild blocks every game, so one covers a whole day's deletions. This leaves time for a retry within 24 hours. */
const REBUILD_AFTER_MS = 22.5 * HOUR_MS;
const RETRY_LEDGER_MS = 60_000;
/** The ledger is written whole, so a large one waits this many times as long as it took before it is written again. */
const LEDGER_DELAY_FACTOR = 10;

export interface Upkeep {
  chores: Chore[];
  /**
   * Finishes every deletion, including those that a restore undid, and scrubs the files. Only for when nobody plays.
   */
  finish(): Promise<void>;
  /** Why the ledger could not be saved, if the latest try failed. */
  ledgerFailure(): string | undefined;
  drain(): Promise<void>;
}

function sweepResets({ resets, transaction }: Store): boolean {
  return resets.hasRowsToSweep() && transaction(() => runChunk(resets.sweep));
}

export function createUpkeep(store: Store, referee: Referee, log: Logger): Upkeep {
  const { ledger, personalData } = store;
  const { scrubber } = personalData;
  const saving = new UnderWay();
  let saveLedgerAt = 0;
  let ledgerFailure: string | undefined;
  let rebuildAt: number | undefined;
  let retryRebuildAt = 0;

  async function saveLedger(): Promise<void> {
    const beganAt = performance.now();
    try {
      const repeated = ledger.catchUp();
      if (repeated > 0) log.info({ people: repeated }, 'The database was restored, so later deletions are repeated');
      await ledger.save();
      ledgerFailure = undefined;
      saveLedgerAt = performance.now() + Math.min(1000, (performance.now() - beganAt) * LEDGER_DELAY_FACTOR);
    } catch (error) {
      ledgerFailure = messageOf(error);
      saveLedgerAt = performance.now() + RETRY_LEDGER_MS;
      log.error({ error }, 'The ledger could not be saved, and will be tried again in a minute');
    }
  }

  function saveLedgerIfDue(): void {
    if (saving.size === 0 && performance.now() >= saveLedgerAt && ledger.isBehind()) saving.add(saveLedger());
  }

  function rebuild(): void {
    if (!scrubber.isPending()) return;
    const beganAt = performance.now();
    try {
      scrubber.rebuild();
      const tookMs = Math.round(performance.now() - beganAt);
      if (!scrubber.isPending())
        log.info({ tookMs }, 'Rebuilt the database, so that no byte of deleted data is left in it');
    } catch (error) {
      retryRebuildAt = referee.now() + HOUR_MS;
      log.error(
        { error },
        'The database could not be rebuilt after a deletion. That needs free space of twice its size',
      );
    }
  }

  function scrub(): void {
    scrubber.emptyLog();
    const now = referee.now();
    rebuildAt = scrubber.isPending() ? (rebuildAt ?? now + REBUILD_AFTER_MS) : undefined;
    if (rebuildAt === undefined || now < retryRebuildAt || (now < rebuildAt && !scrubber.isUrgent())) return;
    rebuild();
    if (!scrubber.isPending()) rebuildAt = undefined;
  }

  return {
    chores: [
      { name: 'prune', everyMs: 10_000, saves: true, isBulk: true, run: () => prune(store, referee.now(), log) },
      {
        name: 'prune standings',
        everyMs: 30 * 60_000,
        saves: true,
        isBulk: true,
        run: standingsPruner(store, referee.now, (scope) => {
          recordChampions(store, scope, referee.now());
          // A DM's scope holds its person's id, and is stored with its language even if they only look.
          if (isDmScope(scope)) store.servers.removeIfUnused(scope);
        }),
      },
      { name: 'sweep up after resets', saves: true, isBulk: true, run: () => sweepResets(store) },
      {
        name: 'finish deleting people',
        everyMs: 1000,
        saves: true,
        isBulk: true,
        run: () => resumeForgetting(store, referee),
      },
      { name: 'save the ledger', run: saveLedgerIfDue },
      { name: 'remove the bytes of deleted data', run: scrub },
      // Clears the cache of names, since `goldhall forget` runs in another process and cannot.
      { name: 'forget names', everyMs: 60_000, run: forgetTidiedNames },
    ],
    async finish() {
      await saveLedger();
      while (resumeForgetting(store, referee));
      await ledger.save().catch(() => {});
      rebuild();
    },
    ledgerFailure: () => ledgerFailure,
    drain: () => saving.drain(),
  };
}
