import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from './log.ts';

const USUAL_PATIENCE_MS = 1000;

/** Undoes what was set up, last first. A step that fails or hangs does not keep the others from running. */
export class Teardown {
  readonly #steps: { undo: () => unknown; patienceMs: number }[] = [];
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  add(undo: () => unknown, patienceMs: number = USUAL_PATIENCE_MS): void {
    this.#steps.push({ undo, patienceMs });
  }

  async run(): Promise<void> {
    for (const { undo, patienceMs } of this.#steps.splice(0).reverse()) {
      const done = new AbortController();
      try {
        await Promise.race([undo(), sleep(patienceMs, undefined, { signal: done.signal })]);
      } catch (error) {
        this.#log.warn({ error }, 'A step of shutting down failed');
      } finally {
        done.abort();
      }
    }
  }
}
