import { setTimeout as sleep } from 'node:timers/promises';
import { AlreadyRunning, lockDatabase } from '../db/lock.ts';
import type { Store } from '../db/store.ts';
import { forgetPerson } from '../features/privacy/forgetting.ts';
import type { Game } from '../games/game.ts';
import { counted } from '../games/words.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import { checkUserId, existingDatabasePath, withStore } from './stored.ts';

/** Leaves the lock free for a running bot, which tries for it at growing intervals. */
const PAUSE_BETWEEN_CHUNKS_MS = 20;
const SCRUB_TRIES = 100;
const SCRUB_REST_MS = 100;
/** A running bot that has not begun the rebuild after so many tries is still logging in. */
const TRIES_LEFT_TO_BOT = 50;

function isBotRunning(path: string): boolean {
  try {
    lockDatabase(path)();
    return false;
  } catch (error) {
    if (error instanceof AlreadyRunning) return true;
    throw error;
  }
}

/** A running bot does the rebuild itself. Presses then wait for it, where they would fail against this process's lock. */
async function finishScrub({ personalData: { scrubber }, transaction }: Store, path: string): Promise<void> {
  transaction(scrubber.hurry);
  const ownFromTry = isBotRunning(path) ? TRIES_LEFT_TO_BOT : 0;
  for (let tries = 0; tries < ownFromTry + SCRUB_TRIES; tries++) {
    if (tries >= ownFromTry) scrubber.rebuild();
    if (!scrubber.isUrgent()) return;
    if (tries === ownFromTry) console.log(`Waiting for another program to stop reading ${path}…`);
    await sleep(SCRUB_REST_MS);
  }
  throw new PlainError(
    'Traces stay in the database’s files until it does. The bot keeps trying to remove them, now or from its next start. Without the bot, close that program and run this again.',
  );
}

export async function forget(userId: string, games: readonly Game[]): Promise<void> {
  checkUserId(userId);
  const path = existingDatabasePath();
  await withStore(path, games, async (store, referee) => {
    const gone = await forgetPerson(store, referee, userId, () => sleep(PAUSE_BETWEEN_CHUNKS_MS));
    console.log(
      `Removed ${userId} from ${counted(gone.games, 'game')}, and deleted ${counted(gone.results, 'result')}.`,
    );
    await finishScrub(store, path);
    await store.ledger.save().catch((error: unknown) => {
      throw new PlainError(
        `The deletion is not yet recorded beside the backups (${messageOf(error)}). Mend that, and the bot records it.`,
      );
    });
  });
}
