import type { Database } from 'better-sqlite3';
import { codeOf } from '../runtime/plain-error.ts';
import { type BoardTable, boardTable } from './boards.ts';
import { type ChampionTable, championTable } from './champions.ts';
import { type DailyMarkTable, dailyMarkTable } from './daily-marks.ts';
import { isStorageError } from './open.ts';
import { type PersonalData, personalData } from './personal-data.ts';
import { type PingTable, pingTable } from './pings.ts';
import { type PlayerTable, playerTable } from './players.ts';
import { type ReminderTable, reminderTable } from './reminders.ts';
import { type ResultTable, resultTable } from './results.ts';
import { type RitualTable, ritualTable } from './rituals.ts';
import { type ServerTable, serverTable } from './servers.ts';
import { type SessionTable, sessionTable } from './sessions.ts';
import { type ShowingTable, showingTable } from './showings.ts';
import { type StandingTable, standingTable } from './standings.ts';

/** Waiting for a lock stops the whole process, so the bot waits only long enough for a `forget` to pass. */
const BRIEF_LOCK_WAIT_MS = 250;

export interface Store {
  db: Database;
  sessions: SessionTable;
  boards: BoardTable;
  pings: PingTable;
  showings: ShowingTable;
  servers: ServerTable;
  players: PlayerTable;
  results: ResultTable;
  standings: StandingTable;
  dailyMarks: DailyMarkTable;
  rituals: RitualTable;
  reminders: ReminderTable;
  champions: ChampionTable;
  personalData: PersonalData;
  uptimeMs(): number;
  saveUptimeMs(uptimeMs: number): void;
  /** Whether a write has failed for want of space or of the lock, with none succeeding since. */
  isFailing(): boolean;
  /** All or nothing. `work` must not await. A nested call undoes only its own part. */
  transaction<Value>(work: () => Value): Value;
}

export function createStore(db: Database, lockWaitMs: number = BRIEF_LOCK_WAIT_MS): Store {
  const run = db.transaction((work: () => unknown) => work());
  const getUptime = db.prepare<[], number>("SELECT value FROM meta WHERE key = 'uptime_ms'").pluck();
  const setUptime = db.prepare<[number]>("INSERT OR REPLACE INTO meta VALUES ('uptime_ms', ?)");
  const countChanges = db.prepare<[], number>('SELECT total_changes()').pluck();
  let isFailing = false;
  let isLockedOut: boolean | undefined;

  // After one wait in vain the next writes fail at once, or the waits would add up past Discord's deadline.
  function noteLockedOut(value: boolean): void {
    if (isLockedOut !== value) db.pragma(`busy_timeout = ${value ? 0 : lockWaitMs}`);
    isLockedOut = value;
  }
  noteLockedOut(false);

  return {
    db,
    sessions: sessionTable(db),
    boards: boardTable(db),
    pings: pingTable(db),
    showings: showingTable(db),
    servers: serverTable(db),
    players: playerTable(db),
    results: resultTable(db),
    standings: standingTable(db),
    dailyMarks: dailyMarkTable(db),
    rituals: ritualTable(db),
    reminders: reminderTable(db),
    champions: championTable(db),
    personalData: personalData(db),
    uptimeMs: () => getUptime.get() ?? 0,
    saveUptimeMs: (uptimeMs) => setUptime.run(uptimeMs),
    isFailing: () => isFailing,
    transaction<Value>(work: () => Value): Value {
      try {
        const changesBefore = isFailing && countChanges.get();
        const value = run.immediate(work) as Value;
        // A transaction that only reads succeeds on a full disk too.
        if (isFailing && !db.inTransaction) isFailing = countChanges.get() === changesBefore;
        noteLockedOut(false);
        return value;
      } catch (error) {
        if (String(codeOf(error)).startsWith('SQLITE_BUSY')) noteLockedOut(true);
        isFailing ||= isStorageError(error);
        throw error;
      }
    },
  };
}
