// What the board writer, the keeper and the messages they look after all work with.
import type { Store } from '../../db/store.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import type { Api } from '../connection/api.ts';
import type { Present } from '../messages/fallbacks.ts';

export interface BoardParts {
  api: Api;
  store: Store;
  referee: Referee;
  present: Present;
  metrics: Metrics;
  log: Logger;
  now(): number;
}

/** Work on boards that no interaction waits for. */
export class Background {
  readonly #work = new Set<Promise<unknown>>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  get size(): number {
    return this.#work.size;
  }

  add(work: Promise<unknown>, sessionId: number): void {
    const tracked = work
      .catch((error) => this.#log.warn({ sessionId, error }, 'A board could not be kept up'))
      .finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  /** Waits for the work under way, and for what it leads to. */
  async drain(): Promise<void> {
    while (this.#work.size > 0) await Promise.allSettled(this.#work);
  }
}
