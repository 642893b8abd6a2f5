// Runs the bot's periodic chores from one timer.
import type { Batching } from '../db/transactions.ts';
import type { Logger } from '../runtime/log.ts';

const BEAT_MS = 50;
const RETRY_DELAY_MS = 1000;

export interface Chore {
  name: string;
  /** Left out, it runs at every beat. */
  everyMs?: number;
  /** Set if it only reads and writes the database. Consecutive such chores share a commit, also with presses. */
  saves?: boolean;
  /**
   * Set if it can write for seconds on end. It waits during a backup, since SQLite cannot empty its log while that
   * reads, and would afterwards copy all that had piled up in one long block.
   */
  isBulk?: boolean;
  /** Returns true to run again as soon as waiting presses have had their turn. */
  run(): unknown;
}

export interface Scheduler {
  /** Runs what is due now, and says whether more is waiting. */
  beat(): Promise<boolean>;
  stop(): void;
}

/** Deadlines are stored as data, so the scheduler only polls each chore for what is due. */
export function startScheduler(
  chores: readonly Chore[],
  now: () => number,
  log: Logger,
  batch?: Batching['batch'],
  isBackingUp?: () => boolean,
): Scheduler {
  const waits = new Map<Chore, { from: number; forMs: number }>();
  let isStopped = false;
  let timer = setTimeout(loop, 0);

  async function runChore(chore: Chore): Promise<boolean> {
    if (chore.isBulk && isBackingUp?.()) return false;
    const from = now();
    const wait = waits.get(chore);
    // If the clock was set back, the wait ends. Otherwise it could last for hours.
    if (wait && from >= wait.from && from < wait.from + wait.forMs) return false;
    try {
      const hasMore = (chore.saves && batch ? await batch(chore.run) : chore.run()) === true;
      waits.set(chore, { from, forMs: hasMore ? 0 : (chore.everyMs ?? 0) });
      return hasMore;
    } catch (error) {
      log.error({ chore: chore.name, error }, 'A chore failed, and will be tried again');
      waits.set(chore, { from, forMs: Math.max(RETRY_DELAY_MS, chore.everyMs ?? 0) });
      return false;
    }
  }

  async function beat(): Promise<boolean> {
    const runs: Promise<boolean>[] = [];
    for (const [index, chore] of chores.entries()) {
      // Wait for the earlier chores' commit, since this one may send what they saved to Discord.
      if (!chore.saves && chores[index - 1]?.saves) await Promise.all(runs);
      if (!isStopped) runs.push(runChore(chore));
    }
    return (await Promise.all(runs)).includes(true);
  }

  async function loop(): Promise<void> {
    const hasMore = await beat();
    if (!isStopped) timer = setTimeout(loop, hasMore ? 0 : BEAT_MS);
  }

  function stop(): void {
    isStopped = true;
    clearTimeout(timer);
  }

  return { beat, stop };
}
