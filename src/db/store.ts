// The store: every table's queries and the transactions, over one connection.
import type { Database } from 'better-sqlite3';
import { type BoardTable, boardTable } from './boards.ts';
import { type DailyMarkTable, dailyMarkTable } from './daily-marks.ts';
import { type DuelTable, duelTable } from './duels.ts';
import { type HallOfChampionsTable, hallOfChampionsTable } from './hall-of-champions.ts';
import { type Ledger, openLedger } from './ledger.ts';
import { readMeta, writeMeta } from './meta.ts';
import { type ModerationTable, moderationTable } from './moderation.ts';
import { type OutageTable, outageTable } from './outages.ts';
import { type OutboxTable, outboxTable } from './outbox.ts';
import { type PersonalData, personalData } from './personal-data.ts';
import { type PlayerTable, playerTable } from './players.ts';
import { type RecordingTable, recordingTable } from './recordings.ts';
import { type ResetTable, resetTable } from './resets.ts';
import { type ResultTable, resultTable } from './results.ts';
import {
  type ChampionTable,
  championTable,
  type ReminderTable,
  type RitualTable,
  reminderTable,
  ritualTable,
} from './rituals.ts';
import { type ScheduledNightTable, scheduledNightTable } from './scheduled-nights.ts';
import { type ServerTable, serverTable } from './servers.ts';
import { type SessionTable, sessionTable } from './sessions.ts';
import { type StandingTable, standingTable } from './standings.ts';
import { type Batching, createBatching, createTransactions, type Transactions } from './transactions.ts';

/**
 * Waiting for a lock blocks the whole process, so the bot waits only as long as one chunk of `goldhall forget` takes.
 */
const BRIEF_LOCK_WAIT_MS = 250;

export interface Store extends Transactions, Batching {
  db: Database;
  sessions: SessionTable;
  recordings: RecordingTable;
  boards: BoardTable;
  servers: ServerTable;
  players: PlayerTable;
  results: ResultTable;
  standings: StandingTable;
  resets: ResetTable;
  dailyMarks: DailyMarkTable;
  rituals: RitualTable;
  reminders: ReminderTable;
  champions: ChampionTable;
  hallOfChampions: HallOfChampionsTable;
  outages: OutageTable;
  duels: DuelTable;
  scheduledNights: ScheduledNightTable;
  moderation: ModerationTable;
  personalData: PersonalData;
  outbox: OutboxTable;
  ledger: Ledger;
  uptimeMs(): number;
  saveUptimeMs(uptimeMs: number): void;
}

export function createStore(db: Database, lockWaitMs: number = BRIEF_LOCK_WAIT_MS): Store {
  const transactions = createTransactions(db, lockWaitMs);

  return {
    db,
    sessions: sessionTable(db),
    recordings: recordingTable(db),
    boards: boardTable(db),
    servers: serverTable(db),
    players: playerTable(db),
    results: resultTable(db),
    standings: standingTable(db),
    resets: resetTable(db),
    dailyMarks: dailyMarkTable(db),
    rituals: ritualTable(db),
    reminders: reminderTable(db),
    champions: championTable(db),
    hallOfChampions: hallOfChampionsTable(db),
    outages: outageTable(db),
    duels: duelTable(db),
    scheduledNights: scheduledNightTable(db),
    moderation: moderationTable(db),
    personalData: personalData(db),
    outbox: outboxTable(db),
    ledger: openLedger(db, transactions),
    uptimeMs: () => readMeta(db, 'uptime_ms') ?? 0,
    saveUptimeMs: (uptimeMs) => writeMeta(db, 'uptime_ms', uptimeMs),
    ...transactions,
    ...createBatching(transactions),
  };
}
