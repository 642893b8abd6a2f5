import type { Logger } from '../runtime/log.ts';

const BEAT_MS = 50;
const REST_AFTER_FAILURE_MS = 1000;

export interface Chore {
  name: string;
  /** Left out, it runs at every beat. */
  everyMs?: number;
  /** Returns true to run again as soon as waiting presses have had their turn. */
  run(): unknown;
}

export interface Scheduler {
  /** Runs what is due now, and says whether more is waiting. */
  beat(): boolean;
  stop(): void;
}

/** The one timer of the process. Deadlines are data, so it only asks each chore what has fallen due. */
export function startScheduler(chores: readonly Chore[], now: () => number, log: Logger): Scheduler {
  const rests = new Map<Chore, { from: number; forMs: number }>();
  let timer = setTimeout(loop, 0);

  function runChore(chore: Chore): boolean {
    const from = now();
    const rest = rests.get(chore);
    // A clock that was set back ends the rest, rather than making it hours long.
    if (rest && from >= rest.from && from < rest.from + rest.forMs) return false;
    try {
      const hasMore = chore.run() === true;
      rests.set(chore, { from, forMs: hasMore ? 0 : (chore.everyMs ?? 0) });
      return hasMore;
    } catch (error) {
      log.error({ chore: chore.name, error }, 'A chore failed, and will be tried again');
      rests.set(chore, { from, forMs: Math.max(REST_AFTER_FAILURE_MS, chore.everyMs ?? 0) });
      return false;
    }
  }

  function beat(): boolean {
    return chores.map(runChore).includes(true);
  }

  function loop(): void {
    timer = setTimeout(loop, beat() ? 0 : BEAT_MS);
  }

  return { beat, stop: () => clearTimeout(timer) };
}
