// Deletes the boards of games that went with a person's data. They wait as rows, since another process may add them.
import type { Takedown } from '../../db/takedowns.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { classify } from '../connection/failures.ts';
import { isAhead } from './pacing.ts';
import type { BoardParts } from './run.ts';
import { liveToken } from './state.ts';

const AT_ONCE = 5;
const RETRY_MS = 30_000;

export interface Takedowns {
  runDue(): void;
  drain(): Promise<void>;
}

export function createTakedowns({ api, gate, store, log, now }: BoardParts): Takedowns {
  const underWay = new UnderWay();
  let triedUpTo = 0;
  let retryAt: number | undefined;

  async function deleteMessage(row: Takedown): Promise<void> {
    const token = liveToken(row, now());
    try {
      if (token) await api.deleteOriginal(token);
      else if (row.messageId) await api.delete(row.channelId, row.messageId);
    } catch (error) {
      if (classify(error) === 'passing') throw error;
      if (token && classify(error) === 'tokenDead') return deleteMessage({ ...row, token: null });
      log.debug({ error }, 'A deleted game’s board could not be taken down');
    }
  }

  async function takeDown(row: Takedown): Promise<void> {
    try {
      await deleteMessage(row);
      await store.write(() => store.personalData.takedowns.remove(row.id));
    } catch (error) {
      log.debug({ error }, 'Taking down a board will be tried again');
      retryAt = now() + RETRY_MS;
    }
  }

  return {
    runDue() {
      if (underWay.size > 0 || !gate.hasRoom()) return;
      if (retryAt !== undefined && !isAhead(retryAt, now())) [triedUpTo, retryAt] = [0, undefined];
      for (const row of store.personalData.takedowns.after(triedUpTo, AT_ONCE)) {
        triedUpTo = row.id;
        underWay.add(takeDown(row));
      }
    },
    drain: () => underWay.drain(),
  };
}
