import type { Store } from '../db/store.ts';

/** A clock that runs only while people can reach the bot. Deadlines are set on it, so downtime costs nobody a turn. */
export interface Uptime {
  now(): number;
  setRunning(isRunning: boolean): void;
  save(): void;
}

export function createUptime(store: Store, unixNow: () => number): Uptime {
  let uptimeMs = store.uptimeMs();
  let readAt = unixNow();
  let running = true;

  function now(): number {
    const unixMs = unixNow();
    if (running) uptimeMs += Math.max(0, unixMs - readAt);
    readAt = unixMs;
    return Math.round(uptimeMs);
  }

  return {
    now,
    setRunning(isRunning) {
      now();
      running = isRunning;
    },
    save: () => store.transaction(() => store.saveUptimeMs(now())),
  };
}
