// The latest long spells in which nobody could play.
import type { Database } from 'better-sqlite3';
import { deleteMeta, readMeta, writeMeta } from './meta.ts';

/** An older one can no longer mend a streak. */
const MOST_KEPT = 10;

/** In Unix milliseconds. */
export interface Outage {
  beganAt: number;
  endedAt: number;
}

export interface OutageTable {
  add(outage: Outage): void;
  all(): Outage[];
  noteStart(now: number): void;
  noteCleanStop(): void;
  /** For a bot that is starting: when it was last up, unless it was asked to stop. */
  crashedAt(): number | undefined;
}

export function outageTable(db: Database): OutageTable {
  const all = db.prepare<[], Outage>('SELECT began_at beganAt, ended_at endedAt FROM outages');
  return {
    add(outage) {
      db.prepare('INSERT OR REPLACE INTO outages VALUES (@beganAt, @endedAt)').run(outage);
      db.exec(
        `DELETE FROM outages WHERE began_at NOT IN (SELECT began_at FROM outages ORDER BY began_at DESC LIMIT ${MOST_KEPT})`,
      );
    },
    all: () => all.all(),
    // An earlier time is kept, so that runs which each crash at once add up to one outage.
    noteStart: (now) => writeMeta(db, 'is_running', readMeta(db, 'is_running') ?? now),
    noteCleanStop: () => deleteMeta(db, 'is_running'),
    crashedAt() {
      const [startedAt, upAt] = [readMeta(db, 'is_running'), readMeta(db, 'up_at')];
      // For its first seconds, a run still has the `up_at` of the last one.
      return startedAt && upAt && Math.max(startedAt, upAt);
    },
  };
}
