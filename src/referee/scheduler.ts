import type { Batching } from '../db/transactions.ts';
import type { Logger } from '../runtime/log.ts';

const BEAT_MS = 50;
const REST_AFTER_FAILURE_MS = 1000;

export interface Chore {
  name: string;
  /** Left out, it runs at every beat. */
  everyMs?: number;
  /** Set where it only reads and writes the database. Neighbours that have it share a commit, with presses too. */
  saves?: boolean;
  /** Returns true to run again as soon as waiting presses have had their turn. */
  run(): unknown;
}

export interface Scheduler {
  /** Runs what is due now, and says whether more is waiting. */
  beat(): Promise<boolean>;
  stop(): void;
}

/** The one timer of the process. Deadlines are data, so it only asks each chore what has fallen due. */
export function startScheduler(
  chores: readonly Chore[],
  now: () => number,
  log: Logger,
  batch?: Batching['batch'],
): Scheduler {
  const rests = new Map<Chore, { from: number; forMs: number }>();
  let isStopped = false;
  let timer = setTimeout(loop, 0);

  async function runChore(chore: Chore): Promise<boolean> {
    const from = now();
    const rest = rests.get(chore);
    // A clock that was set back ends the rest, rather than making it hours long.
    if (rest && from >= rest.from && from < rest.from + rest.forMs) return false;
    try {
      const hasMore = (chore.saves && batch ? await batch(chore.run) : chore.run()) === true;
      rests.set(chore, { from, forMs: hasMore ? 0 : (chore.everyMs ?? 0) });
      return hasMore;
    } catch (error) {
      log.error({ chore: chore.name, error }, 'A chore failed, and will be tried again');
      rests.set(chore, { from, forMs: Math.max(REST_AFTER_FAILURE_MS, chore.everyMs ?? 0) });
      return false;
    }
  }

  async function beat(): Promise<boolean> {
    const runs: Promise<boolean>[] = [];
    for (const [index, chore] of chores.entries()) {
      // What comes next may show what those before it saved.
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
