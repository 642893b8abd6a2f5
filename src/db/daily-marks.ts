// A daily mark records that someone who deleted their data has already had that day's ranked attempt. It holds a keyed
// hash and no id. The key is deleted with the mark, after which nothing links the person to it.
import { createHmac, randomBytes } from 'node:crypto';
import type { Database } from 'better-sqlite3';

interface MarkedDay {
  scope: string;
  gameId: string;
  day: number;
}

export interface DailyMarkTable {
  add(marked: MarkedDay, userId: string): void;
  /** For that day or a later one. */
  has(marked: MarkedDay, userId: string): boolean;
  days(): MarkedDay[];
  remove(marked: MarkedDay): void;
}

type Mark = { key: Buffer; digest: Buffer };

function digestOf(key: Buffer, userId: string): Buffer {
  return createHmac('sha256', key).update(userId).digest();
}

export function dailyMarkTable(db: Database): DailyMarkTable {
  const add = db.prepare<MarkedDay & Mark>('INSERT INTO daily_marks VALUES (@scope, @gameId, @day, @key, @digest)');
  const marks = db.prepare<MarkedDay, Mark>(
    'SELECT key, digest FROM daily_marks WHERE scope = @scope AND game = @gameId AND day >= @day',
  );
  const days = db.prepare<[], MarkedDay>('SELECT DISTINCT scope, game gameId, day FROM daily_marks');
  const remove = db.prepare<MarkedDay>(
    'DELETE FROM daily_marks WHERE scope = @scope AND game = @gameId AND day = @day',
  );
  return {
    add(marked, userId) {
      const key = randomBytes(32);
      add.run({ ...marked, key, digest: digestOf(key, userId) });
    },
    has: (marked, userId) => marks.all(marked).some(({ key, digest }) => digest.equals(digestOf(key, userId))),
    days: () => days.all(),
    remove: (marked) => remove.run(marked),
  };
}
