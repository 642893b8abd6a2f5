// The latest long spells in which nobody could play.
import type { Database } from 'better-sqlite3';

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
  };
}
