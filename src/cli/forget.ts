import { setTimeout as sleep } from 'node:timers/promises';
import { explainStorageError, inspectDatabase, isStorageError, openDatabase } from '../db/open.ts';
import { createStore, type Store } from '../db/store.ts';
import { games } from '../games/list.ts';
import { counted } from '../games/words.ts';
import { forgetPerson } from '../referee/forgetting.ts';
import { Referee } from '../referee/referee.ts';
import { createLog } from '../runtime/log.ts';
import { PlainError } from '../runtime/plain-error.ts';
import { existingDatabasePath } from './stored.ts';

/** A busy bot holds the write lock most of the time, in short stretches. */
const LOCK_WAIT_MS = 30_000;
/** Leaves the lock free for a running bot, which tries for it at growing intervals. */
const STRETCH_REST_MS = 20;
const SCRUB_TRIES = 100;
const SCRUB_REST_MS = 100;
/** Fewer failures than this are the running bot's own writes. */
const SILENT_TRIES = 10;

async function finishScrub(store: Store, path: string): Promise<void> {
  for (let tries = 1; tries <= SCRUB_TRIES; tries++) {
    if (store.personalData.scrubber.settle()) return;
    if (tries === SILENT_TRIES) console.log(`Waiting for another program to stop reading ${path}…`);
    await sleep(SCRUB_REST_MS);
  }
  console.log(
    'Traces stay in the database’s files until it does. The bot keeps trying to remove them, now or from its next start. Without the bot, close that program and run this again.',
  );
}

export async function forget(userId: string): Promise<void> {
  if (!/^\d{17,20}$/.test(userId)) {
    throw new PlainError('A user id is 17 to 20 digits. In Discord, right-click the person and choose Copy User ID.');
  }
  const path = existingDatabasePath();
  // Upgrading here could pull the tables from under an older bot that still runs.
  if (inspectDatabase(path, games).isOlder) {
    throw new PlainError(`${path} is from an older release. Start the bot once to upgrade it, then try again.`);
  }
  const store = createStore(openDatabase(path, games), LOCK_WAIT_MS);
  try {
    const referee = new Referee({ store, games, now: Date.now, log: createLog('warn') });
    const gone = await forgetPerson(store, referee, userId, () => sleep(STRETCH_REST_MS));
    console.log(
      `Removed ${userId} from ${counted(gone.games, 'game')}, and deleted ${counted(gone.results, 'result')}.`,
    );
    await finishScrub(store, path);
  } catch (error) {
    throw isStorageError(error) ? explainStorageError(path, error) : error;
  } finally {
    store.db.close();
  }
}
