// A reply that is to become a board may arrive though its answer does not, as when the bot is killed. An outbox job,
// stored before the reply is sent, then asks Discord what became of it. Until it knows, no other board is posted.
import type { z } from 'zod';
import type { Abilities } from '../../db/boards.ts';
import { ignoreStorageError } from '../../db/open.ts';
import { BOARD_REPLY } from '../../db/outbox.ts';
import type { Store } from '../../db/store.ts';
import { isPrivateMessage } from '../messages/payload.ts';
import { deleteMessage, findReply, replySchema } from '../outbox/messages.ts';
import type { JobKind } from '../outbox/runner.ts';
import { newNonce } from '../rest/api.ts';
import { ANSWER_DEADLINE_MS } from '../rest/pipeline.ts';
import type { BoardParts, BoardRunner } from './runner.ts';
import { type Board, toRow, UNKNOWN_FRAME } from './state.ts';

const RETRY_MS = 2000;

/** For use in a batch. The abilities are stored too, for the post that a lost reply calls for. */
export function noteReplyPlanned({ store, now }: BoardParts, board: Board, abilities: Abilities, token: string): void {
  const tokenAt = now();
  const job = { kind: BOARD_REPLY, subject: String(board.sessionId), key: token, data: { tokenAt } };
  try {
    store.transaction(() => {
      store.boards.save(toRow({ ...board, abilities }));
      // Until its deadline, a reply that has made no message still may.
      store.outbox.add({ ...job, dueAt: tokenAt + ANSWER_DEADLINE_MS });
    });
  } catch (error) {
    // A full disk must not keep a board from being seen.
    ignoreStorageError(error);
  }
}

export function isReplyPlanned({ outbox }: Store, sessionId: number, token: string): boolean {
  return outbox.about(BOARD_REPLY, String(sessionId)).some(({ key }) => key === token);
}

/** Shares the commit of the message that has just been noted. If that fails, the job runs and finds the same. */
export function noteReplyEnded({ outbox, write }: Store, sessionId: number, token: string): void {
  write(() => outbox.remove({ kind: BOARD_REPLY, subject: String(sessionId), key: token })).catch(() => {});
}

export function boardReplies({ referee }: BoardParts, boards: BoardRunner): JobKind<z.infer<typeof replySchema>> {
  return {
    name: BOARD_REPLY,
    schema: replySchema,
    retryMs: RETRY_MS,
    async run(job) {
      const {
        key: token,
        data: { tokenAt },
      } = job;
      const sessionId = Number(job.subject);
      if (boards.get(sessionId).state.is === 'writing') return { againInMs: RETRY_MS };
      const found = await findReply(job);
      if (found === 'absent' || found === 'deleted' || (found !== 'unknown' && isPrivateMessage(found)))
        return undefined;
      const session = referee.get(sessionId);
      if (!session) {
        await deleteMessage(job.api, { channelId: '', messageId: null, token, tokenAt }, job.now());
        return undefined;
      }
      boards.note(sessionId, { type: 'saved', version: session.version });
      if (found === 'unknown') boards.note(sessionId, { type: 'replyUnknown', sentAt: tokenAt, nonce: newNonce() });
      else boards.note(sessionId, { type: 'found', message: { id: found.id, token, tokenAt }, shown: UNKNOWN_FRAME });
      await boards.whenSaved(sessionId);
      return undefined;
    },
  };
}
